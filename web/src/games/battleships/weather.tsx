import "./weather.css";

/** On the corners between squares, where they hide no mark. */
const WAVES = [11, 14, 18, 26, 32, 39, 45, 51, 57, 63, 69, 76, 81, 84, 92, 98]
  .map((corner) => `M${(corner % 10) * 10 - 3} ${Math.floor(corner / 10) * 10}q1.5 1.6 3 0 1.5 1.6 3 0`)
  .join("");
const CLOUD = "M-18 8a7 7 0 011-14 10 10 0 0118-5 8 8 0 0113 6 6.5 6.5 0 013 13z";
const CLOUDS = [
  [25, 20, 1.1],
  [74, 30, 1.25],
  [36, 54, 1.4],
  [77, 70, 1],
  [27, 85, 1],
];

export function Waves() {
  return (
    <svg class="weather waves" viewBox="0 0 100 100" aria-hidden="true">
      <path d={WAVES} />
    </svg>
  );
}

/** Over a fleet that is being hidden from the viewer. It lifts when the firing starts. */
export function Fog({ isLifted }: { isLifted: boolean }) {
  return (
    <svg class={`weather fog ${isLifted ? "lifted" : ""}`} viewBox="0 0 100 100" aria-hidden="true">
      {CLOUDS.map(([x, y, size]) => (
        <path key={y} d={CLOUD} transform={`translate(${x} ${y}) scale(${size})`} />
      ))}
    </svg>
  );
}

/** On the sea that is under fire. It sweeps a few times and rests, to spare a phone's battery. */
export function Radar() {
  return <div class="weather radar" />;
}
