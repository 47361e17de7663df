interface BlockProps {
  x: number;
  y: number;
  size: number;
  tilt: number;
  fill: string;
  value: string;
}

function Block({ x, y, size, tilt, fill, value }: BlockProps) {
  const face = { x: -size / 2, width: size, height: size, rx: size / 6 };
  const fontSize = Math.min(size * 0.6, (size * 1.2) / value.length);
  return (
    <g transform={`translate(${x} ${y}) rotate(${tilt})`}>
      <rect {...face} y={5 - size / 2} fill="#2b1b3d" />
      <rect {...face} y={-size / 2} fill={fill} />
      <text
        y={fontSize * 0.36}
        fill="#2b1b3d"
        stroke="none"
        font-size={fontSize}
        font-weight="900"
        text-anchor="middle"
      >
        {value}
      </text>
    </g>
  );
}

export function Art() {
  return (
    <>
      <path d="M14 42h20M8 56h24M18 70h18M290 98h20M288 112h26M286 126h16" stroke-width="3" />
      <Block x={68} y={52} size={46} tilt={-10} fill="#fff8ea" value="2" />
      <Block x={76} y={116} size={44} tilt={7} fill="#ff7d6b" value="32" />
      <Block x={252} y={108} size={50} tilt={9} fill="#86b8ff" value="256" />
      <Block x={160} y={78} size={98} tilt={-5} fill="#fff09a" value="2048" />
      <path d="M250 20l5 13 13 5-13 5-5 13-5-13-13-5 13-5z" fill="#fffdf8" stroke-width="3" />
    </>
  );
}
