const STAR = "M0-19l5.6 11.8 12.9 1.7-9.4 9 2.3 12.8L0 10.1l-11.4 6.2 2.3-12.8-9.4-9 12.9-1.7z";
const HEART = "M0 17C-26 0-18-17-8-16q6 .5 8 6 2-5.5 8-6C18-17 26 0 0 17z";

const LOOKS = [
  { face: "#f0483a", stamp: "#a81f26", shine: "#ff9b85", emblem: HEART },
  { face: "#ffcf3d", stamp: "#b97700", shine: "#fff3bd", emblem: STAR },
] as const;

/** Around the origin, with a radius of 44. Its emblem tells the sides apart where colour does not. */
export function Disc({ seat }: { seat: number | null }) {
  const { face, stamp, shine, emblem } = LOOKS[seat === 1 ? 1 : 0];
  return (
    <g stroke-width="4" stroke-linecap="round" stroke-linejoin="round">
      <circle r="44" fill={face} stroke="#2b1b3d" stroke-width="5" />
      <circle r="29" fill="none" stroke={stamp} opacity="0.35" />
      <path d="M-32-14a35 35 0 0119-18.5" fill="none" stroke={shine} />
      <path d={emblem} fill={stamp} stroke="none" />
    </g>
  );
}
