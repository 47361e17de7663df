import type { Genre } from "../../generated/story";

interface Landscape {
  sky: string;
  horizon: string;
  light: string;
  /** Three layers of 400 by 100, from the back. */
  far: string;
  near: string;
  lamps: string;
  /** Lines in the sky: birds, stars, rain or bats. */
  air: string;
}

const RAIN = Array.from({ length: 34 }, (_, drop) => `M${drop * 12} ${((drop * 37) % 110) - 70}l-3 10`).join(
  "",
);
const STARS = Array.from(
  { length: 44 },
  (_, star) => `M${(star * 83) % 400} ${((star * star * 7) % 130) - 90}h.1`,
).join("");
const flock = (wings: string) => ["M70 0", "M104-18", "M128 6", "M276-30"].map((at) => at + wings).join("");

const SCENERY: Record<Genre, Landscape> = {
  fantasy: {
    sky: "#3f6fb5",
    horizon: "#ffc98a",
    light: "#fff0bd",
    far: "M-60 70L0 30l40 26 50-40 60 50 70-22 50 16 60-34 60 36 70-20v58H-60z",
    near: "M0 88h40l10-30 10 30h8l8-22 8 22h66V70l14-12 14 12v8h14V60l12-10 12 10v18h18V34l14-24 14 24v44h16V64l14-10 14 10v24h34l9-26 9 26h42v12H0z",
    lamps: "M244 38h8v12h-8zM201 64h6v7h-6zM289 68h6v7h-6zM161 74h6v7h-6zM248 10V-4l14 4-12 5v5z",
    air: flock("q5-5 9 1 4-6 9-1"),
  },
  space: {
    sky: "#1b1750",
    horizon: "#b057b8",
    light: "#ff9f7a",
    far: "M-60 100q260-84 520 0z",
    near: "M116 42a84 22 0 10168 0 84 22 0 10-168 0m16-2a68 13 0 11136 0 68 13 0 11-136 0M196-6h8v26h6v22h-6v38h-8V42h-6V20h6zM0 100V90q200-16 400 0v10z",
    lamps: "M156 55h7v3h-7zM182 58h7v3h-7zM214 58h7v3h-7zM240 55h7v3h-7zM197 26h6v8h-6zM197-10h6v4h-6z",
    air: STARS,
  },
  noir: {
    sky: "#2f3854",
    horizon: "#9aa3b8",
    light: "#f3ecd2",
    far: "M-60 36H40V10h30v42h40V0h34v50h130V14h40v36h40V6h46v40h60v54H-60z",
    near: "M0 84h70V62h44v22h40V44h34v30h16V24h12V10h6v14h12v56h20V52h42v32h104v16H0z",
    lamps: "M162 52h6v8h-6zM174 66h6v8h-6zM212 34h6v8h-6zM222 56h6v8h-6zM266 60h6v8h-6zM86 70h6v8h-6z",
    air: RAIN,
  },
  horror: {
    sky: "#22333b",
    horizon: "#7fa58a",
    light: "#dfeccb",
    far: "M-60 66q120-50 250-8t270-24v66H-60z",
    near: "M0 90l120-6V72h-6v-5h6v-7h5v7h6v5h-6v12l55-2V58l18-14V28l7-18 7 18v16l22 14v24l78 1 2-22a5 5 0 117 0l3 23 78 6v10H0z",
    lamps: "M201 60a4 4 0 018 0v11h-8z",
    air: flock("l4-4 3 4 2-2 2 2 3-4 4 4"),
  },
};

const TRAVELLER = "M-7 0l3-17q-3-9 4-10 7 1 4 10L9 0zM3-15l10-3v4";

interface SceneryProps {
  genre: Genre;
  /** How much of the story's time has passed, from 0 to 1. The sun or moon sinks with it. */
  lateness?: number;
  /** Where the hero stands, from -1 to 1. Without it there is no hero. */
  stride?: number;
}

/** A genre's landscape, which fills whatever box it is given from the ground up. */
export function Scenery({ genre, lateness = 0.8, stride }: SceneryProps) {
  const { sky, horizon, light, far, near, lamps, air } = SCENERY[genre];
  return (
    <svg
      class="scenery"
      style={{ background: `linear-gradient(${sky}, ${horizon})` }}
      viewBox="0 -100 400 210"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <g fill={light} style={{ translate: `0 ${lateness * 90}px` }}>
        <circle cx="326" cy="-30" r="36" opacity=".2" />
        <circle cx="326" cy="-30" r="24" />
      </g>
      <path d={air} fill="none" stroke={light} stroke-width="1.8" stroke-linecap="round" opacity=".7" />
      <path d={far} fill="#150d24" opacity=".35" style={{ translate: `${(stride ?? 0) * -50}px` }} />
      <path d={`${near}M0 99h400v11H0z`} fill="#150d24" />
      <path d={lamps} fill="#ffc83d" />
      {stride !== undefined && (
        <g style={{ translate: `${200 + stride * 140}px 106px` }}>
          <circle cx="13" cy="-11" r="11" fill="#ffc83d" opacity=".25" />
          <path d={TRAVELLER} fill="#f0533a" stroke="#fff4e4" stroke-width="1.2" stroke-linejoin="round" />
          <circle cx="13" cy="-11" r="3.2" fill="#ffc83d" />
        </g>
      )}
    </svg>
  );
}
