export function Art() {
  return (
    <>
      <path d="M62 52v92h84q14 10 28 0h84V52z" fill="#5f47a1" />
      <path d="M160 50q-40-22-88-10v92q48-10 88 8z" fill="#fffdf8" />
      <path d="M160 50q40-22 88-10v92q-48-10-88 8z" fill="#fffdf8" />
      <path d="M88 62q28-4 56 6M88 98q28-4 56 6M176 68q28-10 56-6" stroke-width="5" />
      <path d="M88 80q28-4 56 6M88 115q16-2 32 1M176 86q14-5 28-6" stroke="#f0533a" stroke-width="5" />
      <path d="M222 84q2-56 62-70 2 52-62 70z" fill="#ffc83d" />
      <path d="M208 104l50-62" />
      <path d="M38 22l5 12 12 5-12 5-5 12-5-12-12-5 12-5z" fill="#ff9fcf" />
      <path d="M286 98l3 8 8 3-8 3-3 8-3-8-8-3 8-3z" fill="#8fe3f5" stroke-width="3" />
    </>
  );
}
