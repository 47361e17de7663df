/** Each drawing fills 200x200, and takes its outline from the `<svg>` around it. */

const INK = "#2b1b3d";
const WHITE = "#fffdf8";
/** By heat. */
const SHELLS = ["#4d4178", "#7b3a72", "#d12f45"];
const FUSE = "M127 46c6-20 22-2 32-10s4-12 12-15";
const SPARK = "M0-20l5 11 11-6-4 12 11 5-12 4 4 12-11-7-6 11-3-12-13 2 8-10-10-7 13-2-1-12 7 6z";
const CLOUD =
  "M44 66a28 28 0 0 1 38-30a30 30 0 0 1 52 4a27 27 0 0 1 36 34a28 28 0 0 1-2 52a28 28 0 0 1-40 32a32 32 0 0 1-54 0a28 28 0 0 1-40-34a30 30 0 0 1 10-58z";
const BLAST =
  "M100 2l17 34 38-22-3 42 44-2-26 36 28 28-38 12 16 44-44-14-14 38-24-32-36 26-2-42-46-2 26-34-32-30 42-10-16-46 44 16z";

/** It dozes until it is lit, which is a `heat` of null. The fuse is always this long. */
export function BombArt({ heat }: { heat: number | null }) {
  const shell = SHELLS[heat ?? 0];
  return (
    <>
      <path d="M80 178v15H54q-2-15 16-15zM114 178v15h26q2-15-16-15z" fill="#ffc83d" />
      <path d={FUSE} stroke-width="12" />
      <path d={FUSE} stroke="#f2d7a6" stroke-width="5" />
      <rect x="104" y="42" width="36" height="26" rx="7" fill="#c9c2dc" transform="rotate(23 122 55)" />
      <circle cx="97" cy="119" r="65" fill={shell} />
      <path d="M157 102a62 62 0 0 1-104 61a72 72 0 0 0 104-61z" fill={INK} stroke="none" opacity=".3" />
      <path d="M46 100a55 55 0 0 1 17-25M73 69h.1" stroke={WHITE} stroke-width="7" opacity=".6" />
      {heat === null ? <Dozing /> : [<Cheeky key="0" />, <Worried key="1" />, <Frantic key="2" />][heat]}
      {heat !== null && (
        <g transform="translate(172 22)">
          <path class="embers" d="M-22-14l-5-3M16-20l3-4M24 13l4 3" stroke="#ffe27a" />
          <g class="spark">
            <path d={SPARK} fill="#ffc83d" stroke-width="3" />
            <circle cx="1" cy="1" r="5" fill={WHITE} stroke="none" />
          </g>
        </g>
      )}
    </>
  );
}

function Dozing() {
  return (
    <>
      <path d="M62 114q13 13 26 0M106 114q13 13 26 0" stroke={WHITE} stroke-width="6" />
      <ellipse cx="97" cy="146" rx="7" ry="8" fill="#ff8fa3" />
      <path class="snore" d="M24 52h13l-13 15h13M8 22h19L8 43h19" stroke={WHITE} stroke-width="5" />
    </>
  );
}

function Eyes({ size, pupil }: { size: number; pupil: number }) {
  return (
    <g>
      <ellipse cx="76" cy="110" rx={size} ry={size + 3} fill={WHITE} />
      <ellipse cx="118" cy="110" rx={size} ry={size + 3} fill={WHITE} />
      <path class="pupils" d="M78 112h.1M116 112h.1" stroke-width={pupil} />
    </g>
  );
}

function Cheeky() {
  return (
    <>
      <Eyes size={15} pupil={15} />
      <path d="M62 88l28 10M106 92q12-13 27-5" stroke-width="8" />
      <path d="M68 140q30 8 60-4c-2 34-54 36-60 4z" fill={WHITE} />
      <path d="M88 143v17M108 142v17" stroke-width="3" />
    </>
  );
}

function Worried() {
  return (
    <>
      <Eyes size={17} pupil={12} />
      <path d="M60 89l25-9M134 89l-25-9" stroke-width="7" />
      <rect x="69" y="139" width="56" height="22" rx="11" fill={WHITE} />
      <path d="M70 150h54M84 140v20M97 140v20M110 140v20" stroke-width="2.5" />
      <path class="sweat" d="M148 84c14 18 8 25 0 25s-14-7 0-25z" fill="#8fe3f5" stroke-width="3" />
    </>
  );
}

function Frantic() {
  return (
    <>
      <Eyes size={20} pupil={8} />
      <path d="M58 84l24-11M136 84l-24-11" stroke-width="7" />
      <path d="M72 166c-2-38 52-38 50 0q0 8-25 8t-25-8z" fill={INK} />
      <path d="M81 169q16-20 32 0q-16 5-32 0z" fill="#ff8fa3" stroke="none" />
      <path
        class="sweat"
        d="M166 78c14 18 8 25 0 25s-14-7 0-25zM26 70c14 18 8 25 0 25s-14-7 0-25z"
        fill="#8fe3f5"
        stroke-width="3"
      />
    </>
  );
}

/** What is left of the bomb: a cloud with its dazed eyes. */
export function PuffArt() {
  return (
    <>
      <path class="blast" d={BLAST} fill="#ffc83d" />
      <g class="cloud">
        <g transform="translate(100 100) scale(.86) translate(-100 -100)">
          <path d={CLOUD} fill={WHITE} stroke-width="4.6" />
          <path
            d="M44 132q4 18 24 16M86 160q16 12 32-2M150 80q12 10 8 26"
            stroke="#d9cfe8"
            stroke-width="6"
          />
          <path d="M72 56l16 16M88 56L72 72M112 56l16 16M128 56l-16 16" stroke-width="6" />
        </g>
      </g>
      <g class="scraps" stroke-width="3">
        <path d="M14 30l16-10 4 15zM176 150l16 6-12 14zM168 22l14 4-8 13z" fill={SHELLS[0]} />
        <circle cx="24" cy="170" r="10" fill={WHITE} />
        <circle cx="9" cy="186" r="5" fill={WHITE} />
      </g>
    </>
  );
}
