const CREAM = "#fffdf8";

function Puller({ shirt, skin, isWinning }: { shirt: string; skin: string; isWinning?: boolean }) {
  return (
    <>
      <path d="M2 106l-26 24M8 108l-6 22" stroke-width="13" />
      <path d="M2 106l-26 24M8 108l-6 22" stroke="#54407a" stroke-width="6" />
      <path d="M-36 134a9 7 0 0 1 18 0zM-10 134a9 7 0 0 1 18 0z" fill={CREAM} stroke-width="3" />
      <g transform={`translate(4 106) rotate(${isWinning ? 28 : 6})`}>
        <ellipse cy="-17" rx="18" ry="24" fill={shirt} />
        <circle cy="-56" r="23" fill={skin} />
        {isWinning ? (
          <path d="M-22-66l-2-16 11 2 4-10 9 6 11-6 2 10 11-2-2 16z" fill="#c8552b" stroke-width="3" />
        ) : (
          <path
            d="M-22-68q2-19 22-19t22 19zM-4-93a6 6 0 1 0 12 0 6 6 0 1 0-12 0"
            fill={shirt}
            stroke-width="3"
          />
        )}
        <path d="M-22-72h44l1 8h-46z" fill={isWinning ? shirt : CREAM} stroke-width="3" />
        <path
          d={
            isWinning
              ? "M-17-58l7 3-7 3M6-58l-7 3 7 3M-14-46H3v7h-17z"
              : "M-18-55a5 5 0 1 0 10 0 5 5 0 1 0-10 0M-2-55a5 5 0 1 0 10 0 5 5 0 1 0-10 0M-14-55h1M2-55h1M-9-40q4-7 8 0z"
          }
          fill={CREAM}
          stroke-width="2.5"
        />
      </g>
    </>
  );
}

export function Art() {
  const teams = [
    { place: "matrix(-1 0 0 1 72 0)", shirt: "#ff7a6b", skin: "#ffd2a8", isWinning: true },
    { place: "translate(246)", shirt: "#66b3ff", skin: "#c98a58" },
  ];
  const rope = "M8 116q6-24 40-26h224q34 2 40 26";
  return (
    <>
      <path d="M-400 120H720v60H-400z" fill="#8fd672" />
      <path d="M112 140c0-12 30-12 50-12s50 2 48 13-30 11-50 11-48-1-48-12z" fill="#6b4026" />
      {teams.map(({ place, ...team }) => (
        <g key={place} transform={place}>
          <Puller {...team} />
        </g>
      ))}
      <path d={rope} stroke-width="12" />
      <path d={rope} stroke="#f0cb85" stroke-width="6" />
      <path d="M136 90h30l-15 34z" fill="#ffd83d" />
      {teams.map(({ place, skin }) => (
        <g key={place} transform={place}>
          <path d="M10 84l-32 6" stroke-width="13" />
          <path d="M10 84l-32 6" stroke={skin} stroke-width="7" />
          <circle cx="-24" cy="90" r="7" fill={skin} stroke-width="3" />
        </g>
      ))}
      <path d="M176 54h-40m10-10-10 10 10 10" stroke-width="5" />
    </>
  );
}
