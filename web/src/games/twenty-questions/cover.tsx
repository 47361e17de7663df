export function Art() {
  return (
    <>
      <path d="M122 146l10-30h56l10 30z" fill="#ffc83d" />
      <circle cx="160" cy="70" r="54" fill="#4b3585" />
      <path d="M122 58a40 40 0 0122-26" stroke="#fffdf8" stroke-width="5" />
      <path d="M146 56c0-19 30-19 30-1 0 12-15 11-15 23m0 16v.1" stroke="#ffc83d" stroke-width="10" />
      <g transform="rotate(-8 56 56)">
        <path
          d="M36 28h40a12 12 0 0112 12v24l10 16-22-4H36a12 12 0 01-12-12V40a12 12 0 0112-12z"
          fill="#8ff0b8"
        />
        <path d="M42 53l10 10 18-21" stroke-width="7" />
      </g>
      <g transform="rotate(8 264 76)">
        <path
          d="M284 48h-40a12 12 0 00-12 12v24l-10 16 22-4h40a12 12 0 0012-12V60a12 12 0 00-12-12z"
          fill="#ffa3ae"
        />
        <path d="M254 62l20 20m0-20l-20 20" stroke-width="7" />
      </g>
      <path
        d="M70 104l4 10 10 4-10 4-4 10-4-10-10-4 10-4zM244 12l3 8 8 3-8 3-3 8-3-8-8-3 8-3z"
        fill="#fffdf8"
        stroke-width="3"
      />
    </>
  );
}
