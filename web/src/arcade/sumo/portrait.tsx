import { useId } from "preact/hooks";
import { BODY, bodyOf, FACES, type Layer, type Mood } from "./looks";

export function Shapes({ layers, transform }: { layers: Layer[]; transform?: string }) {
  const clip = useId();
  return (
    <g transform={transform} stroke="#2b1b3d" stroke-linecap="round" stroke-linejoin="round">
      <clipPath id={clip}>
        <path d={BODY} />
      </clipPath>
      {layers.map(({ d, fill = "none", line = 0, isClipped }, place) => (
        <path
          key={place}
          d={d}
          fill={fill}
          stroke-width={line}
          clip-path={isClipped ? `url(#${clip})` : undefined}
        />
      ))}
    </g>
  );
}

export function Portrait({ seat, mood = "calm" }: { seat: number; mood?: Mood }) {
  return (
    <svg class="sumo-portrait" viewBox="-45 -59 90 103" aria-hidden="true">
      <Shapes layers={[...bodyOf(seat), ...FACES[mood]]} />
    </svg>
  );
}
