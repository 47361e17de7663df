const TICKS = Array.from({ length: 9 }, (_, index) => `M${104 + 14 * index} 114v${index % 2 ? 8 : 14}`).join(
  "",
);

export function Art() {
  return (
    <>
      <rect x="-4" y="114" width="328" height="32" fill="#fffdf8" />
      <path d={TICKS} stroke-width="3" />
      <path d="M-400 114H90v32h-490zM230 114h490v32H230z" fill="#5f47a1" />
      <path d="M42 122l9 8-9 8m20-16l9 8-9 8M278 122l-9 8 9 8m-20-16l-9 8 9 8" stroke="#fffdf8" />
      <g transform="rotate(-6 160 56)">
        <rect x="118" y="21" width="84" height="78" rx="16" fill="#2b1b3d" />
        <rect x="118" y="16" width="84" height="78" rx="16" fill="#fffdf8" />
        <path d="M146 44c0-18 29-18 29-1 0 11-14 10-14 21m0 15v.1" stroke="#f0533a" stroke-width="10" />
      </g>
      <path d="M60 24l26 28H71v34H49V52H34z" fill="#ffc83d" transform="rotate(-8 60 56)" />
      <path d="M260 90l26-28h-15V28h-22v34h-15z" fill="#d9c8ff" transform="rotate(8 260 56)" />
    </>
  );
}
