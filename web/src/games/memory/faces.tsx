import type { JSX } from "preact";
import type { Face } from "../../generated/memory";

const INK = "#2b1b3d";
const PALE = "#fffdf8";

const Eyes = ({ path }: { path: string }) => <path d={path} stroke-width="6.5" />;

/** Each on a square of 100 units, and told apart by outline as well as by colour. */
const DRAWINGS: Record<Face, () => JSX.Element> = {
  apple: () => (
    <>
      <path d="M50 33C28 20 11 38 17 60s20 32 33 25c13 7 27-3 33-25S72 20 50 33z" fill="#f0533a" />
      <path d="M50 34q0-13-7-20" />
      <path d="M52 24q4-15 22-12-4 16-22 12z" fill="#6cc95a" />
      <path d="M28 52q0-9 7-11" stroke={PALE} />
    </>
  ),
  cactus: () => (
    <>
      <path
        d="M39 70V58Q17 58 17 36a7 7 0 0114 0q0 8 8 8V21a11 11 0 0122 0v16q8 0 8-9a7 7 0 0114 0q0 23-22 23v19z"
        fill="#57c46b"
      />
      <path d="M50 23v7m0 10v7m0 10v3" stroke-width="3" />
      <path d="M29 69h42l-6 22H35z" fill="#ff8a66" />
    </>
  ),
  cat: () => (
    <>
      <path d="M17 48l1-32 21 14q11-3 22 0l21-14 1 32q10 38-33 38T17 48z" fill="#ffab5e" />
      <Eyes path="M36 52v3M64 52v3" />
      <path
        d="M50 63v4q-5 7-10 2m10-2q5 7 10 2M26 64L7 61m20 10l-17 5m64-12l19-3M73 71l17 5M50 30v9"
        stroke-width="3"
      />
    </>
  ),
  fish: () => (
    <>
      <path d="M36 30q10-19 26-9l-3 14M68 50l23-20q-6 20 0 40z" fill="#ffc83d" />
      <path d="M8 52q13-25 36-24t30 22Q66 75 44 75T8 52z" fill="#4ea8ff" />
      <Eyes path="M26 47h.1" />
      <path d="M38 39q7 13 0 25M53 46q4 5 0 11" stroke-width="3" />
    </>
  ),
  moon: () => (
    <>
      <path d="M49 11a39 39 0 1039 51C56 72 33 42 49 11z" fill="#b9a5ff" />
      <path d="M23 51q5 6 11 1M37 69q6 6 13 3" stroke-width="3" />
      <path d="M73 20l4 10 10 4-10 4-4 10-4-10-10-4 10-4z" fill="#ffc83d" stroke-width="3" />
    </>
  ),
  rocket: () => (
    <g transform="rotate(40 50 50)">
      <path d="M41 74q-1 15 9 24 10-9 9-24z" fill="#ffc83d" />
      <path d="M35 48Q19 58 21 80l17-8h24l17 8q2-22-14-32z" fill="#f0533a" />
      <path d="M50 1q28 26 13 73H37Q22 27 50 1z" fill="#e4ecf7" />
      <circle cx="50" cy="36" r="8" fill="#4ea8ff" />
    </g>
  ),
  star: () => (
    <>
      <path d="M50 9l14 26 28 5-20 21 4 28-26-13-26 13 4-28L8 40l28-5z" fill="#ffc83d" />
      <Eyes path="M41 49v1M59 49v1" />
      <path d="M43 60q7 6 14 0" stroke-width="3" />
    </>
  ),
  umbrella: () => (
    <>
      <path d="M50 9v70a9 9 0 01-18 0" stroke-width="5.5" />
      <path d="M9 55C10 3 90 3 91 55q-14-11-27 0-14-11-28 0-13-11-27 0z" fill="#35c9b8" />
      <path d="M50 16Q34 28 36 55q14-11 28 0 2-27-14-39z" fill={PALE} />
    </>
  ),
};

export function FaceShape({ face }: { face: Face }) {
  const Drawing = DRAWINGS[face];
  return (
    <g fill="none" stroke={INK} stroke-width="4" stroke-linecap="round" stroke-linejoin="round">
      <Drawing />
    </g>
  );
}

export function BackShape() {
  return (
    <g stroke={INK} stroke-width="3.5" stroke-linejoin="round">
      <rect x="7" y="7" width="86" height="86" rx="11" fill="none" stroke={PALE} stroke-width="3" />
      <path d="M50 22q4 24 28 28-24 4-28 28-4-24-28-28 24-4 28-28z" fill={PALE} />
      <path d="M24 24h.1M76 24h.1M24 76h.1M76 76h.1" stroke={PALE} stroke-width="8" stroke-linecap="round" />
    </g>
  );
}
