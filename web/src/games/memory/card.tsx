import { useEffect, useState } from "preact/hooks";
import type { Face } from "../../generated/memory";
import { BackShape, FaceShape } from "./faces";

/** As long as the turn in the style sheet. */
const TURN_TIME = 400;

const TOKENS = [
  { fill: "#ffc83d", path: "M12 3a9 9 0 10.1 0z" },
  { fill: "#4ea8ff", path: "M4 4h16v16H4z" },
  { fill: "#57c46b", path: "M12 3l10 17H2z" },
  { fill: "#b9a5ff", path: "M12 2l10 10-10 10L2 12z" },
];

/** `owner` is the seat whose token it carries. */
export function Card({ face, owner }: { face: Face | null; owner: number | null }) {
  // A card that turns back keeps its face only until that side is out of sight.
  const [fading, setFading] = useState(face);
  useEffect(() => {
    const timer = setTimeout(() => setFading(face), face ? 0 : TURN_TIME);
    return () => clearTimeout(timer);
  }, [face]);
  const drawn = face ?? fading;
  return (
    <span class={`flipper ${face ? "up" : ""}`}>
      <span class="back">
        <svg viewBox="0 0 100 100" aria-hidden="true">
          <BackShape />
        </svg>
      </span>
      <span class="front">
        <svg viewBox="-8 -8 116 116" aria-hidden="true">
          {drawn && <FaceShape face={drawn} />}
        </svg>
        {owner !== null && <Token seat={owner} />}
      </span>
    </span>
  );
}

export function Token({ seat }: { seat: number }) {
  return (
    <svg class="token" viewBox="0 0 24 24" aria-hidden="true">
      <path d={TOKENS[seat]?.path} fill={TOKENS[seat]?.fill} />
    </svg>
  );
}
