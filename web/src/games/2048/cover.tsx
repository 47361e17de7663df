import { FruitArt } from "./fruit";

interface BlockProps {
  x: number;
  y: number;
  size: number;
  tilt: number;
  fill: string;
  value: number;
}

function Block({ x, y, size, tilt, fill, value }: BlockProps) {
  const face = { x: -50, width: 100, height: 100, rx: 17, "stroke-width": 350 / size };
  return (
    <g transform={`translate(${x} ${y}) rotate(${tilt}) scale(${size / 100})`}>
      <rect {...face} y="-44" fill="#2b1b3d" />
      <rect {...face} y="-50" fill={fill} />
      <g transform="translate(-29 -46) scale(.58)">
        <FruitArt value={value} />
      </g>
      <text y="39" fill="#2b1b3d" stroke="none" font-size="30" font-weight="900" text-anchor="middle">
        {value}
      </text>
    </g>
  );
}

export function Art() {
  return (
    <>
      <path d="M12 32h18M6 46h22M16 60h16M294 98h18M292 112h22M290 126h14" stroke-width="3" />
      <Block x={66} y={44} size={54} tilt={-10} fill="#ffe3e8" value={4} />
      <Block x={70} y={114} size={56} tilt={7} fill="#8fd3ff" value={32} />
      <Block x={254} y={106} size={62} tilt={9} fill="#56d6cf" value={512} />
      <Block x={160} y={78} size={104} tilt={-5} fill="#c9a4ff" value={2048} />
      <path d="M250 20l5 13 13 5-13 5-5 13-5-13-13-5 13-5z" fill="#fffdf8" stroke-width="3" />
    </>
  );
}
