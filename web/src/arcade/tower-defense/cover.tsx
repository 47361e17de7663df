import { enemyArt } from "./art/enemies";
import { BASES } from "./art/land";
import { TowerShapes } from "./art/portrait";
import { Shapes } from "./art/shapes";
import { TOWERS } from "./art/towers";

const PATH = "M-400 118H112q26 0 38-22t40-22h530";
const { single, area, slow } = TOWERS.garden;

export function Art() {
  return (
    <>
      <path d={PATH} stroke-width="52" />
      <path d={PATH} stroke="#e6bd82" stroke-width="44" />
      <Shapes of={enemyArt("slugs")} transform="translate(34 118) scale(1.1)" />
      <Shapes of={enemyArt("slugs", "plain", -1)} transform="translate(108 116) rotate(-10) scale(1.1)" />
      <Shapes of={enemyArt("beetles")} transform="translate(188 75) rotate(-10) scale(1.05)" />
      <Shapes of={BASES.gate} transform="translate(272 62) scale(1.3)" />
      <g transform="translate(56 50) scale(1.35)">
        <TowerShapes art={single} degrees={42} />
      </g>
      <Shapes of={single.shot} transform="translate(97 78) scale(1.2)" />
      <g transform="translate(206 126) scale(1.1)">
        <TowerShapes art={area} />
      </g>
      <Shapes of={area.shot} transform="translate(168 124) rotate(20) scale(-1.3 1.3)" />
      <g transform="translate(134 34)">
        <TowerShapes art={slow} />
      </g>
    </>
  );
}
