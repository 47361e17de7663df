import { FaceArt } from "./art";

export function Art() {
  return (
    <>
      <path d="M24 118q-2-40 22-66M296 44q2 38-18 62" stroke-dasharray="1 11" stroke-width="5" />
      <g transform="translate(166 50) rotate(14) scale(.92)">
        <circle cx="52" cy="54" r="48" fill="#2b1b3d" />
        <FaceArt face="tails" />
      </g>
      <g transform="translate(54 32) rotate(-12) scale(1.16)">
        <circle cx="50" cy="54" r="48" fill="#2b1b3d" />
        <FaceArt face="heads" />
      </g>
      <path
        d="M232 14l4 11 11 4-11 4-4 11-4-11-11-4 11-4zM50 122l3 8 8 3-8 3-3 8-3-8-8-3 8-3z"
        fill="#fffdf8"
        stroke-width="3"
      />
    </>
  );
}
