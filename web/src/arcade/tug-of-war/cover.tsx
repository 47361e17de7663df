export const Art = () => <path d="M40 80h240" />;
