import { bodyOf, FACES, handOf, type Mood } from "./looks";
import { Shapes } from "./portrait";

function Wrestler({
  seat,
  mood,
  hands,
  transform,
}: {
  seat: number;
  mood: Mood;
  hands: string[];
  transform: string;
}) {
  return (
    <g transform={transform}>
      <Shapes layers={[...bodyOf(seat), ...FACES[mood]]} />
      {hands.map((place) => (
        <Shapes key={place} layers={handOf(seat)} transform={`translate(${place})`} />
      ))}
    </g>
  );
}

export function Art() {
  return (
    <>
      <path d="M36 110v12a120 30 0 0 0 240 0v-12" fill="#c9814a" />
      <ellipse cx="156" cy="110" rx="120" ry="30" fill="#ffe9bd" />
      <ellipse cx="156" cy="109" rx="104" ry="22" stroke="#dba55a" stroke-dasharray="12 8" />
      <path d="M42 58h26M30 74h32M46 90h18" />
      <Wrestler
        seat={0}
        mood="fierce"
        hands={["45 -16", "44 8"]}
        transform="translate(118 80) rotate(12) scale(1 .94)"
      />
      <Wrestler
        seat={1}
        mood="scared"
        hands={["-40 -28", "42 -24"]}
        transform="translate(238 66) rotate(24) scale(.9)"
      />
      <path
        d="M180 22l5 13 13-5-6 13 11 8-14 1-1 14-9-11-12 7 5-13-12-8 14-3z"
        fill="#ffd23d"
        stroke-width="3"
      />
      <path d="M290 42q10 12 1 14t-1-14zM274 16q10 12 1 14t-1-14z" fill="#8fd8f5" stroke-width="2.5" />
    </>
  );
}
