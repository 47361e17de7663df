import type { Face } from "../../generated/memory";
import { BackShape, FaceShape } from "./faces";

function Card({ x, y, tilt, face }: { x: number; y: number; tilt: number; face?: Face }) {
  return (
    <g transform={`translate(${x} ${y}) rotate(${tilt}) scale(${face ? 0.9 : 0.7}) translate(-50 -50)`}>
      <rect y="6" width="100" height="100" rx="17" fill="#2b1b3d" />
      <rect width="100" height="100" rx="17" fill={face ? "#fffdf8" : "#ee5fa2"} />
      <g transform={face && "translate(8 8) scale(.84)"}>
        {face ? <FaceShape face={face} /> : <BackShape />}
      </g>
    </g>
  );
}

export function Art() {
  return (
    <>
      <Card x={50} y={92} tilt={-17} />
      <Card x={270} y={68} tilt={15} />
      <Card x={118} y={76} tilt={-8} face="cat" />
      <Card x={204} y={84} tilt={8} face="cat" />
      <path
        d="M172 10l4 11 11 4-11 4-4 11-4-11-11-4 11-4zM280 120l3 8 8 3-8 3-3 8-3-8-8-3 8-3z"
        fill="#ffc83d"
        stroke-width="3"
      />
    </>
  );
}
