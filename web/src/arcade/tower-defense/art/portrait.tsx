import { Shapes } from "./shapes";
import { NECK, type TowerArt } from "./towers";

/** A whole tower in SVG, with its head turned by `degrees`. */
export function TowerShapes({ art, degrees = -15 }: { art: TowerArt; degrees?: number }) {
  return (
    <>
      <Shapes of={art.stand} />
      {art.head && <Shapes of={art.head} transform={`translate(0 ${-NECK}) rotate(${degrees})`} />}
    </>
  );
}

export function TowerPicture({ art }: { art: TowerArt }) {
  return (
    <svg class="picture" viewBox="-31 -32 62 62" aria-hidden="true">
      <TowerShapes art={art} />
    </svg>
  );
}
