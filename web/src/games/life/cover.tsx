const SQUARE = 38;
/** A glider, as column, row and colour. */
const GLIDER: [number, number, string][] = [
  [1, 0, "#ffd45e"],
  [2, 1, "#6fe3a5"],
  [0, 2, "#ffd45e"],
  [1, 2, "#6fe3a5"],
  [2, 2, "#6fe3a5"],
];

function Creature({ x, y, color, size = 1 }: { x: number; y: number; color: string; size?: number }) {
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`} stroke-width="2.5">
      <rect x="-16" y="-16" width="32" height="32" rx="13" fill={color} />
      <path d="M-6-4v2M6-4v2" stroke-width="4.5" />
      <path d="M-4 6q4 4 8 0" />
    </g>
  );
}

export function Art() {
  return (
    <>
      <g transform="rotate(-6 160 80)">
        <rect x="96" y="21" width="128" height="128" rx="18" fill="#2b1b3d" />
        <rect x="96" y="16" width="128" height="128" rx="18" fill="#43315c" />
        <path d="M122 42h.1M198 42h.1M122 80h.1M160 80h.1" stroke="#6d5a8c" stroke-width="9" />
        {GLIDER.map(([column, row, color]) => (
          <Creature key={`${column} ${row}`} x={122 + column * SQUARE} y={42 + row * SQUARE} color={color} />
        ))}
      </g>
      <Creature x={46} y={52} color="#ffd45e" size={1.4} />
      <Creature x={62} y={116} color="#fffdf8" size={0.8} />
      <Creature x={272} y={108} color="#ff9d80" size={1.5} />
      <path d="M246 30h.1M266 42h.1M286 34h.1" stroke="#fffdf8" stroke-width="10" />
    </>
  );
}
