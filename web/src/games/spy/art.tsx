const INK = "#120b22";
const LAMP = "#ffd98a";

const OUTLINE = {
  stroke: INK,
  "stroke-width": 3,
  "stroke-linecap": "round",
  "stroke-linejoin": "round",
} as const;

const Collar = () => (
  <>
    <path d="M50 93h20l-10 22z" fill="#3b2d63" />
    <path d="M27 74l24 18 9 24-26-12 5-7-15-4zM93 74L69 92l-9 24 26-12-5-7 15-4z" fill="#e6bd7f" />
  </>
);

const Disguise = () => (
  <g class="disguise">
    <path d="M34 56h52l-3 11q-10 7-18 0l-3-6h-4l-3 6q-8 7-18 0z" fill={INK} />
    <path class="glint" d="M43 65l4-5M71 65l4-5" stroke="#8fd0e8" stroke-width="2.5" />
    <g class="hat">
      <path d="M32 42l6-27q2-7 10-5l12 4 12-4q8-2 10 5l6 27z" fill="#5b4a94" />
      <path d="M34 31q26 7 52 0l2 11H32z" fill="#ff8f9c" />
      <path d="M10 44q8-7 22-4 28 5 56 0 14-3 22 4-14 10-50 10T10 44z" fill="#6f5cb0" />
    </g>
  </g>
);

/** Hat, dark glasses and a turned-up collar, in a box of 120 by 120. */
export function Agent() {
  return (
    <g {...OUTLINE}>
      <path d="M10 124q2-25 26-30h48q24 5 26 30z" fill="#c99a5b" />
      <path d="M34 46v18q0 30 26 30t26-30V46z" fill="#ffdcb8" />
      <Collar />
      <path d="M54 81q8 3 14-3" fill="none" />
      <Disguise />
    </g>
  );
}

/** Eyebrows and a mouth. None looks guiltier than another. */
const EXPRESSIONS = [
  "M42 50l12-2M66 48l12 3M52 80q8 5 16 0",
  "M42 47q6-4 12 0M66 51h12M54 81h12",
  "M42 51l12-4M78 51l-12-4M60 78a3 3 0 10.1 0",
  "M42 49h12M66 47q6-4 12 0M52 81q4-4 8 0t8 0",
];

/** A player in the line-up, whom a vote dresses as the spy. The coat runs on below the box. */
export function Suspect({ seat, color, isAccused }: { seat: number; color?: string; isAccused: boolean }) {
  return (
    <svg class="suspect" viewBox="0 4 120 136" preserveAspectRatio="xMidYMax" aria-hidden="true">
      <g {...OUTLINE}>
        <path d="M8 160v-32q2-29 28-34h48q26 5 28 34v32z" fill="#c99a5b" />
        <path d="M28 122v38M92 122v38M60 116v44" stroke-width="2" />
        <path d="M50 124h.1M70 124h.1M50 135h.1M70 135h.1" stroke-width="5" />
        <path d="M34 56a26 26 0 0152 0v8q0 30-26 30T34 64z" fill={color} />
        <Collar />
        <path
          d="M42 62a7 6 0 1014 0 7 6 0 10-14 0M64 62a7 6 0 1014 0 7 6 0 10-14 0"
          fill="#fff"
          stroke-width="2"
        />
        <path
          class="pupils"
          d="M49 62h.1M71 62h.1"
          stroke-width="6"
          style={{ animationDelay: `${-seat * 1.3}s` }}
        />
        <path d={EXPRESSIONS[seat % EXPRESSIONS.length]} fill="none" />
        {isAccused && <Disguise />}
      </g>
    </svg>
  );
}

export function Pin() {
  return (
    <g stroke={INK} stroke-width="3" stroke-linejoin="round">
      <path d="M24 58Q5 36 5 23a19 19 0 0138 0q0 13-19 35z" fill="#ff8f9c" />
      <circle cx="24" cy="23" r="7" fill="#fff4e4" />
    </g>
  );
}

/** Roofs, 320 wide, that stand on y = 60. */
export function Roofs({ color }: { color: string }) {
  return (
    <g stroke="none">
      <path
        d="M0 60V30h16V18h20v20h10l12-12 12 12h6V12h8V4h3v8h9v30h14V28h22v16h12V34a12 12 0 0124 0v12h14V24h24v14h8l9-9 9 9h6V20l9-18 9 18v22h12V26h22v8h14V16h16v44z"
        fill={color}
      />
      <path
        d="M21 24h3v4h-3zm7 9h3v4h-3zm53-15h3v4h-3zm7 11h3v4h-3zm29 5h3v4h-3zm37 1h4v7h-4zm34-5h3v4h-3zm9 9h3v4h-3zm48-15h4v5h-4zm29 8h3v4h-3zm36-9h3v4h-3zM56 40h4v5h-4z"
        fill={LAMP}
        opacity=".6"
      />
    </g>
  );
}

/** The town at night, behind every screen. */
export function Skyline() {
  return (
    <svg class="skyline" viewBox="0 0 960 60" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      {[0, 319.5, 639].map((x) => (
        <g key={x} transform={`translate(${x})`}>
          <Roofs color={INK} />
        </g>
      ))}
    </svg>
  );
}

/** The spy in a spotlight: a shadow at first, and in the end behind bars or tipping the hat. */
export function Portrait({ mood }: { mood: "unknown" | "known" | "caught" | "escaped" }) {
  return (
    <span class={`portrait ${mood}`} aria-hidden="true">
      <svg viewBox="-8 -10 136 130" aria-hidden="true">
        <g class="figure">
          <Agent />
        </g>
        {mood === "unknown" && (
          <path
            d="M50 62q0-10 10-10t10 9q0 6-10 11v5m0 11v.1"
            fill="none"
            stroke={LAMP}
            stroke-width="6"
            stroke-linecap="round"
            stroke-linejoin="round"
          />
        )}
        {mood === "caught" && (
          <path
            class="bars"
            d="M9-14h6v140H9zm32 0h6v140h-6zm32 0h6v140h-6zm32 0h6v140h-6zM-10 98h140v6H-10z"
            fill="#b9c4d6"
            stroke={INK}
            stroke-width="2"
          />
        )}
      </svg>
    </span>
  );
}
