import { Animal, GREEN, STAR } from "./art";

export function Art() {
  return (
    <>
      <g transform="translate(108 26) scale(1.04)">
        <path d={STAR} transform="translate(0 4)" fill="#2b1b3d" />
        <path d={STAR} fill={GREEN} />
        <path d="M58 16 30 56h17l-5 28 28-40H53z" fill="#fffdf8" />
      </g>
      <g transform="translate(2 58) rotate(-10) scale(.95)">
        <Animal player={0} mood="glad" />
      </g>
      <g transform="translate(228 44) rotate(9) scale(.95)">
        <Animal player={1} mood="keen" />
      </g>
      <path d="M72 20l14 12M56 34l12 6M250 22l-12 12M266 34l-12 6" />
    </>
  );
}
