/** Figures on a square of 100, to be put in an `<svg>` that gives them their ink outline. */

import type { JSX } from "preact";
import type { Species, Thing } from "../../generated/dungeon";

const INK = "#2b1b3d";

function Eyes({ x, y, apart, size = 6 }: { x: number; y: number; apart: number; size?: number }) {
  return (
    <>
      {[x - apart, x + apart].map((cx) => (
        <g key={cx}>
          <circle cx={cx} cy={y} r={size} fill="#fff" stroke-width="2.5" />
          <circle cx={cx - 1} cy={y + 1} r={size / 2.2} fill={INK} stroke="none" />
        </g>
      ))}
    </>
  );
}

export const Flame = () => (
  <>
    <path d="M52 8q4 18 18 30 16 16 8 36-7 18-28 18T22 72q-4-16 10-32 3 8 8 10-2-24 12-42z" fill="#ff8a3d" />
    <path d="M51 52q16 14 12 26-3 8-13 8t-12-9q-2-11 13-25z" fill="#ffe36e" stroke="none" />
  </>
);

export const Heart = () => <path d="M50 88C-8 50 14 0 50 30 86 0 108 50 50 88z" fill="#ff5d73" />;

export const Coin = () => (
  <>
    <circle cx="50" cy="50" r="38" fill="#ffc83d" />
    <path d="M50 34v32" />
  </>
);

export const Tomb = () => (
  <>
    <path d="M26 84V42a24 24 0 0148 0v42z" fill="#c9c2d8" />
    <path d="M38 44h24M40 55h20M18 85h64" />
    <path d="M36 22q-12-2-16 4 14 6 36 0 8-2 2-6L46 6z" fill="#5b7cfa" stroke-width="3" />
  </>
);

interface HeroProps {
  lit?: boolean;
  sword?: boolean;
  shield?: boolean;
}

export function Hero({ lit, sword, shield }: HeroProps) {
  return (
    <>
      {sword && <path d="M19 68L9 36l2-9 7 6 9 33zM14 70l18-6M23 68l3 9" fill="#e8eefc" stroke-width="3" />}
      <path d="M36 56l-9 33q23 6 46 0l-9-33z" fill="#5b7cfa" />
      <path d="M76 76l6-27" stroke-width="6" />
      {lit && (
        <g class="flame" transform="translate(69 21) scale(.3)" stroke-width="9">
          <Flame />
        </g>
      )}
      <circle cx="77" cy="69" r="5" fill="#ffd3ad" stroke-width="3" />
      <circle cx="50" cy="46" r="16" fill="#ffd3ad" />
      <path d="M34 50q7 5 16 2 9 3 16-2 0 19-16 29-16-10-16-29z" fill="#fff" stroke-width="3" />
      <circle cx="51" cy="51" r="4" fill="#ffab8f" stroke-width="2.5" />
      <path d="M43 44v1M58 44v1" />
      <path d="M35 31Q42 8 58 4q7 3 9 9l-8 1 6 17q11 2 10 6-25 3-50 0-1-4 10-6z" fill="#5b7cfa" />
      <path d="M50 17l2 5 5 1-4 3 1 5-4-3-4 3 1-5-4-3 5-1z" fill="#ffe36e" stroke="none" />
      {shield && <path d="M19 66l12-4 12 4q0 17-12 23-12-6-12-23z" fill="#f0533a" stroke-width="3" />}
    </>
  );
}

export const MONSTERS: Record<Species, () => JSX.Element> = {
  slime: () => (
    <>
      <path d="M20 80q-8-4-1-14 2-30 24-36 5-2 8-9 4 7 9 10 19 9 21 35 7 10-1 14-30 6-60 0z" fill="#5fe0c0" />
      <path d="M30 50q3-8 10-11" stroke="#fff" />
      <Eyes x={51} y={56} apart={11} size={7} />
      <path d="M44 69q7 6 14 0" stroke-width="3" />
    </>
  ),
  goblin: () => (
    <>
      <path d="M36 62l-5 24h38l-5-24z" fill="#b5713f" />
      <path d="M30 36L6 28q4 22 24 24M70 36l24-8q-4 22-24 24" fill="#9bdc5c" />
      <path d="M27 44q0-25 23-25t23 25q0 24-23 24T27 44zM46 19l3-8 5 8" fill="#9bdc5c" />
      <Eyes x={50} y={41} apart={10} />
      <path d="M33 31l13 5M67 31l-13 5" stroke-width="3" />
      <path d="M37 53h26q-3 9-13 9t-13-9zM45 53v7M55 53v7" fill="#fff" stroke-width="2.5" />
    </>
  ),
  troll: () => (
    <>
      <path d="M80 72l-3-44q1-14 10-13 10 2 7 16z" fill="#b5713f" />
      <path d="M33 24L25 8q14 1 18 11M61 24l8-16Q55 9 51 19" fill="#fff3d6" stroke-width="3" />
      <path d="M16 86q-7-28 5-40 2-29 26-29t26 29q12 12 5 40z" fill="#8fa5d6" />
      <circle cx="81" cy="68" r="8" fill="#8fa5d6" />
      <Eyes x={47} y={37} apart={10} size={5} />
      <path d="M30 29l17 4 17-4M29 64q18-6 36 0" />
      <ellipse cx="47" cy="47" rx="8" ry="6" fill="#d98fb0" stroke-width="3" />
      <path d="M31 63l1-12 7 11zM63 63l-1-12-7 11z" fill="#fff" stroke-width="2.5" />
    </>
  ),
  dragon: () => (
    <>
      <path d="M32 62Q8 70 4 26q14 2 28 18M68 62q24 8 28-36-14 2-28 18" fill="#ffab5e" />
      <path d="M32 56l-6 31h48l-6-31z" fill="#f0533a" />
      <path d="M33 26L28 5l16 13M67 26l5-21-16 13" fill="#fff3d6" stroke-width="3" />
      <path d="M27 42q0-26 23-26t23 26q0 14-23 14T27 42z" fill="#f0533a" />
      <path d="M37 66l4 9 4-8M63 66l-4 9-4-8" fill="#fff" stroke-width="2.5" />
      <rect x="29" y="44" width="42" height="23" rx="11" fill="#ff8a66" />
      <Eyes x={50} y={35} apart={11} />
      <path d="M32 25l13 6M68 25l-13 6M42 53v3M58 53v3" />
    </>
  ),
  wraith: () => (
    <>
      <path
        d="M22 88V56L9 46q7-5 14-2 1-33 27-33t27 33q7-3 14 2L78 56v32L67 79l-8 10-9-10-9 10-8-10z"
        fill="#e9e2ff"
      />
      <path d="M33 32l13 7q-2 9-9 7t-4-14zM67 32l-13 7q2 9 9 7t4-14z" fill="#f0335a" stroke-width="3" />
      <path d="M39 57l6 3 5-4 5 4 6-3q-1 13-11 13T39 57z" fill={INK} stroke-width="2" />
    </>
  ),
};

export const THINGS: Record<Thing, () => JSX.Element | null> = {
  floor: () => null,
  wall: () => (
    <>
      <rect x="2" y="2" width="96" height="96" rx="10" fill="#8571a8" />
      <path d="M10 10h30M40 42h26M12 73h24" stroke="#a998c9" />
      <path d="M2 34h96M2 66h96M50 2v32M30 34v32M76 34v32M50 66v32" stroke-width="3" />
    </>
  ),
  door: () => (
    <>
      <path d="M13 91V45a37 37 0 0174 0v46z" fill="#b9aed0" />
      <path d="M50 8v12M23 19l8 9M77 19l-8 9M13 50h12M87 50H75M13 71h12M87 71H75" stroke-width="3" />
      <path d="M25 91V46a25 25 0 0150 0v45z" fill="#ffe98a" />
      <path d="M25 91V46q0-22 22-25 14 2 16 20v56z" fill="#c97b3c" />
      <path d="M38 27v65M51 25v69" stroke-width="2" />
      <circle cx="55" cy="62" r="4" fill="#ffc83d" stroke-width="2.5" />
    </>
  ),
  treasure: () => (
    <>
      <path d="M33 27h34l14 19-31 35-31-35z" fill="#4fd1f2" />
      <path d="M39 46l11-17 11 17-11 32z" fill="#c4f4ff" stroke="none" />
      <path d="M19 46h62M33 27l6 19 11 35 11-35 6-19M39 46l11-19 11 19" stroke-width="2.5" />
      <path d="M80 10l3 8 8 3-8 3-3 8-3-8-8-3 8-3z" fill="#fff" stroke-width="2" />
    </>
  ),
  potion: () => (
    <>
      <path d="M43 14h14v13H43z" fill="#c97b3c" stroke-width="3" />
      <path d="M41 26h18v14a24 24 0 11-18 0z" fill="#fff" />
      <path d="M27 58q12-5 23 0t23 0a23.5 23.5 0 11-46 0z" fill="#ff5d73" stroke-width="3" />
      <path d="M50 66v12M44 72h12" stroke="#fff" />
    </>
  ),
  sword: () => (
    <g transform="rotate(45 50 50)">
      <path d="M42 64V16l8-11 8 11v48z" fill="#e8eefc" />
      <path d="M50 22v36" stroke-width="2" />
      <path d="M46 70h8v16h-8z" fill="#c97b3c" stroke-width="3" />
      <rect x="31" y="62" width="38" height="9" rx="4" fill="#ffc83d" stroke-width="3" />
      <circle cx="50" cy="89" r="6" fill="#ffc83d" stroke-width="3" />
    </g>
  ),
  shield: () => (
    <>
      <path d="M21 25q17 0 29-10 12 10 29 10 2 46-29 62-31-16-29-62z" fill="#f0533a" />
      <path d="M50 32l5 11 12 2-9 8 2 12-10-6-10 6 2-12-9-8 12-2z" fill="#ffe36e" stroke-width="2.5" />
    </>
  ),
};

export function Figure({ class: name = "", children }: { class?: string; children: JSX.Element }) {
  return (
    <svg class={`figure ${name}`} viewBox="0 0 100 100" aria-hidden="true">
      {children}
    </svg>
  );
}
