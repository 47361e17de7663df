const TILES = [
  { x: 50, y: 40, letter: "M7-7a10 10 0 1 0 0 14" },
  { x: 92, y: 40, letter: "M-8 10l8-20 8 20M-5 5H5" },
  { x: 134, y: 40, letter: "M-8-10H8M0-10v20", isShared: true },
  { x: 186, y: 108, letter: "M-8-10H8M0-10v20", isShared: true },
  { x: 228, y: 108, letter: "M0-10a8 10 0 1 0 .1 0z" },
  { x: 270, y: 108, letter: "M-6 10v-20h6a6 6 0 0 1 0 12h-6" },
];
const LINKS = "M141 55l13 13M168 81l12 12";

export function Art() {
  return (
    <>
      {TILES.map(({ x, y, letter, isShared }, index) => (
        <g key={x} transform={`translate(${x} ${y}) rotate(${index % 2 ? 4 : -4})`}>
          <rect x="-19" y="-19" width="38" height="44" rx="9" fill="#2b1b3d" />
          <rect x="-19" y="-22" width="38" height="44" rx="9" fill={isShared ? "#ffc83d" : "#fffdf8"} />
          <path d={letter} stroke-width="5" />
        </g>
      ))}
      <g transform="rotate(44 161 74)">
        <rect x="146" y="65" width="30" height="18" rx="9" stroke-width="10" />
        <rect x="146" y="65" width="30" height="18" rx="9" stroke="#d9c8ff" />
      </g>
      <path d={LINKS} stroke-width="10" />
      <path d={LINKS} stroke="#d9c8ff" />
      <path d="M256 62c-36-24-12-48 0-28c12-20 36 4 0 28z" fill="#f0533a" transform="rotate(10 256 44)" />
      <path d="M66 92l5 12 12 5-12 5-5 12-5-12-12-5 12-5z" fill="#fffdf8" />
    </>
  );
}
