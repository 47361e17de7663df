/** Each is drawn round its own origin, about 50 units across, and takes its outline from the `svg`. */

import type { Crop } from "./farm";

const GREEN = "#6fd04f";
const LEAVES: Record<Crop, string> = {
  turnip: "M0 0C-11-8-11-26 0-26S11-8 0 0z",
  carrot: "M0 0v-12a4.5 4.5 0 0 1-5-7 4 4 0 0 1 1-7 4 4 0 0 1 8 0 4 4 0 0 1 1 7 4.5 4.5 0 0 1-5 7z",
  pumpkin: "M0-3C-12 3-19-9-11-13-15-21-8-23-5-21Q0-32 5-21C8-23 15-21 11-13 19-9 12 3 0-3z",
};

function Leaves({ crop, y, size, tilts }: { crop: Crop; y: number; size: number; tilts: number[] }) {
  return (
    <g stroke-width={2.6 / size}>
      {tilts.map((tilt) => (
        <path
          key={tilt}
          d={LEAVES[crop]}
          fill={tilt ? GREEN : "#9be564"}
          transform={`translate(0 ${y}) rotate(${tilt}) scale(${size})`}
        />
      ))}
    </g>
  );
}

function Gourd({ light, dark }: { light: string; dark: string }) {
  return (
    <>
      <path d="M-4-14l1-11 9 2-2 9z" fill="#4c9a3f" />
      <path d="M0-14C-36-26-38 32 0 24 38 32 36-26 0-14z" fill={dark} />
      <ellipse cy="5" rx="12" ry="20" fill={light} />
    </>
  );
}

export function Produce({ crop }: { crop: Crop }) {
  switch (crop) {
    case "turnip":
      return (
        <>
          <Leaves crop={crop} y={-8} size={0.8} tilts={[-40, 40, 0]} />
          <path d="M0 29C-4 20-20 20-20 5-20-17 20-17 20 5 20 20 4 20 0 29z" fill="#fff8ef" />
          <path d="M-20 5C-20-17 20-17 20 5Q0-1-20 5z" fill="#c86fe0" />
        </>
      );
    case "carrot":
      return (
        <g transform="rotate(22)">
          <Leaves crop={crop} y={-8} size={0.75} tilts={[-38, 38, 0]} />
          <path d="M-12-6C-12-14 12-14 12-6Q10 14 0 31-10 14-12-6z" fill="#ff8c3a" />
          <path d="M-10 1h7M9 8H3M-6 16h4" stroke-width="2" />
        </g>
      );
    case "pumpkin":
      return <Gourd light="#ffb13d" dark="#f98a24" />;
  }
}

const Mound = () => <path d="M-15 6Q0-9 15 6z" fill="#a56f42" stroke-width="2.6" />;

/** Its origin is where it leaves the ground. */
export function Growth({ crop, stage }: { crop: Crop; stage: 1 | 2 | 3 }) {
  if (stage === 1)
    return (
      <>
        <path d="M0 0v-7" />
        <Leaves crop={crop} y={-6} size={0.8} tilts={crop === "pumpkin" ? [12] : [-45, 45]} />
        <Mound />
      </>
    );
  if (stage === 3)
    return (
      <>
        <g transform="translate(0 -20) scale(1.25)" stroke-width="2.5">
          <Produce crop={crop} />
        </g>
        <path
          d="M-34-58l3 8 8 3-8 3-3 8-3-8-8-3 8-3zM35-8l2 6 6 2-6 2-2 6-2-6-6-2 6-2z"
          fill="#fff3a0"
          stroke-width="2"
        />
      </>
    );
  if (crop === "pumpkin")
    return (
      <>
        <Leaves crop={crop} y={-8} size={1.15} tilts={[-70, 70, 0]} />
        <g transform="translate(0 -5) scale(.48)" stroke-width="5.4">
          <Gourd light="#e6f59a" dark="#b5dd6a" />
        </g>
      </>
    );
  return (
    <>
      <Leaves crop={crop} y={-4} size={1.2} tilts={[-48, 48, 0]} />
      <path d="M-9 2C-9-12 9-12 9 2z" fill={crop === "turnip" ? "#c86fe0" : "#ff8c3a"} stroke-width="2.6" />
      <path d="M-16 7Q0-5 16 7z" fill="#a56f42" stroke-width="2.6" />
    </>
  );
}
