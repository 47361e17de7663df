import { Burst, ShipShape, Sight, Splash } from "./art";

const WAVE = "q6-7 12 0t12 0t12 0";

export function Art() {
  return (
    <>
      <path d={`M14 30${WAVE}M262 140${WAVE}M20 138${WAVE}M150 146${WAVE}M132 18${WAVE}`} stroke="#fffdf8" />
      <g transform="translate(30 74) rotate(-12) scale(.54)">
        <ShipShape ship={0} />
      </g>
      <g transform="translate(306 112) scale(-.4 .4) rotate(-8 150 50) translate(0 -60)">
        <ShipShape ship={2} />
      </g>
      <g transform="translate(128 28) scale(.66)">
        <Burst />
      </g>
      <g transform="translate(252 14) scale(.52)">
        <Sight />
      </g>
      <g transform="translate(98 114) scale(.38)">
        <Splash />
      </g>
    </>
  );
}
