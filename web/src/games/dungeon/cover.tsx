import { Hero, MONSTERS, THINGS } from "./art";

export function Art() {
  return (
    <>
      <path d="M-400 134H720v40H-400z" fill="#8571a8" />
      <path d="M30 134l-8 26M100 134l-4 26M170 134v26M240 134l5 26M300 134l9 26" stroke-width="3" />
      <g transform="translate(200 24) scale(1.2)" stroke-width="3.5">
        <THINGS.door />
      </g>
      <g transform="translate(12 26) scale(1.25)" stroke-width="3.5">
        <Hero lit sword />
      </g>
      <g transform="translate(146 14) rotate(8) scale(.6)" stroke-width="5">
        <THINGS.treasure />
      </g>
      <g transform="translate(140 68) scale(.88)">
        <MONSTERS.goblin />
      </g>
    </>
  );
}
