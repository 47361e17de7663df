import { BURST, HandArt } from "./hand";

export function Art() {
  return (
    <>
      <polygon points={BURST} transform="translate(160 70) scale(.6)" fill="#ffe98a" stroke-width="6" />
      <g transform="translate(-10 14) rotate(-6) scale(.74)">
        <HandArt hand="scissors" seat={0} />
      </g>
      <g transform="translate(330 14) scale(-1 1) rotate(-6) scale(.74)">
        <HandArt hand="paper" seat={1} />
      </g>
      <g transform="translate(103 184) rotate(-90) scale(.68)">
        <HandArt hand="rock" seat={0} />
      </g>
    </>
  );
}
