import { BombArt } from "./art";

export function Art() {
  return (
    <>
      <path
        d="M28 34h62a12 12 0 0 1 12 12v24a12 12 0 0 1-12 12l8 16-28-16H28a12 12 0 0 1-12-12V46a12 12 0 0 1 12-12z"
        fill="#fffdf8"
      />
      <path d="M28 68l8-21 8 21M31 62h10M54 47v21h6a5 5 0 0 0 0-11h-5h4a5 5 0 0 0 0-10zM90 51a10 10 0 1 0 0 13" />
      <path d="M62 118h34M78 134h26" stroke-width="5" />
      <g transform="translate(108 -6) rotate(8) scale(.73)" stroke-width="5">
        <BombArt heat={0} />
      </g>
      <path d="M240 94h30V78l34 28-34 28v-16h-30z" fill="#ffc83d" transform="rotate(-8 270 106)" />
      <path d="M282 26l4 11 11 4-11 4-4 11-4-11-11-4 11-4z" fill="#fffdf8" stroke-width="3" />
    </>
  );
}
