import type { Genre } from "../../generated/story";

const SCENERY: Record<Genre, { sky: string; light: string; far: string; near: string; lamps: string }> = {
  fantasy: {
    sky: "#3f6f8f",
    light: "#ffe2a0",
    far: "M0 70q50-26 110-6t130-8 160 6v38H0z",
    near: "M0 88h150V70l14-12 14 12v8h14V60l12-10 12 10v18h18V34l14-24 14 24v44h16V64l14-10 14 10v24h94v12H0z",
    lamps: "M244 38h8v12h-8zM201 64h6v7h-6zM289 68h6v7h-6zM161 74h6v7h-6z",
  },
  space: {
    sky: "#27225c",
    light: "#ff9f7a",
    far: "M0 100q200-84 400 0z",
    near: "M130 52a84 22 0 10168 0 84 22 0 10-168 0m16-2a68 13 0 11136 0 68 13 0 11-136 0M210 18h8v66h-8z",
    lamps:
      "M170 65h7v3h-7zM196 68h7v3h-7zM228 68h7v3h-7zM254 65h7v3h-7zM40 20h2v2h-2zM96 38h2v2h-2zM150 14h2v2h-2z",
  },
  noir: {
    sky: "#4b5266",
    light: "#f3ecd2",
    far: "M0 56h40V40h30v22h40V30h34v30h130V44h40v16h40V36h46v64H0z",
    near: "M0 84h70V62h44v22h40V44h34v30h16V24h12V10h6v14h12v56h20V52h42v32h104v16H0z",
    lamps: "M162 52h6v8h-6zM174 66h6v8h-6zM212 34h6v8h-6zM222 56h6v8h-6zM266 60h6v8h-6zM86 70h6v8h-6z",
  },
  horror: {
    sky: "#3c4f48",
    light: "#dfeccb",
    far: "M0 76q90-30 190-8t210-14v46H0z",
    near: "M0 90l120-6V72h-6v-5h6v-7h5v7h6v5h-6v12l55-2V58l18-14V28l7-18 7 18v16l22 14v24l78 1 2-22a5 5 0 117 0l3 23 78 6v10H0z",
    lamps: "M201 60a4 4 0 018 0v11h-8z",
  },
};

/** A genre's skyline, which fills whatever box it is given. */
export function Scenery({ genre }: { genre: Genre }) {
  const { sky, light, far, near, lamps } = SCENERY[genre];
  return (
    <svg class="scenery" viewBox="0 0 400 100" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <path d="M0 0h400v100H0z" fill={sky} />
      <circle cx="316" cy="44" r="24" fill={light} />
      <path d={far} fill="#150d24" opacity=".35" />
      <path d={near} fill="#150d24" />
      <path d={lamps} fill="#ffc83d" />
    </svg>
  );
}
