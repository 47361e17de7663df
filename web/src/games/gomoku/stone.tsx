const LOOKS = [
  { face: "#46325f", shine: "#7a6597", ink: "#ff8a66", mark: "M38 36l24 24m0-24L38 60" },
  { face: "#fffdf8", shine: "#e9dcc6", ink: "#2f7df0", mark: "M50 34a14 14 0 10.1 0" },
] as const;

/** A stone in a box of 100 by 100, marked as in the text face. */
export function StoneShape({ seat }: { seat: number }) {
  const { face, shine, ink, mark } = LOOKS[seat ? 1 : 0];
  return (
    <g fill="none" stroke-linecap="round">
      <circle cx="50" cy="54" r="44" fill="#2b1b3d" stroke="none" />
      <circle cx="50" cy="48" r="41" fill={face} stroke="#2b1b3d" stroke-width="6" />
      <path d={seat ? "M79 56a30 30 0 01-21 21" : "M21 40a30 30 0 0121-21"} stroke={shine} stroke-width="6" />
      <path d={mark} stroke={ink} stroke-width="9" />
    </g>
  );
}

export function Stone({ seat, ghost }: { seat: number; ghost?: boolean }) {
  return (
    <svg class={ghost ? "ghost" : "stone"} viewBox="0 0 100 100" aria-hidden="true">
      <StoneShape seat={seat} />
    </svg>
  );
}
