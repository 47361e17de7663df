import type { JSX } from "preact";
import type { Newcomer } from "./farm";
import { Sun } from "./sprites";

/** Like the newcomers, it stands on its origin. */
export const Barn = () => (
  <>
    <path d="M-34 0v-34l10-20L0-64l24 10 10 20V0z" fill="#ee5d50" />
    <path d="M-40-30l13-27L0-69l27 12 13 27-7 3-12-24L0-60l-21 9-12 24z" fill="#fff8ef" />
    <path d="M-15 0v-27h30V0z" fill="#fff8ef" />
    <path d="M-15-27L15 0M15-27L-15 0" stroke-width="2" />
    <circle cy="-42" r="6" fill="#ffe066" />
  </>
);

const Tree = ({ x }: { x: number }) => (
  <g transform={`translate(${x})`}>
    <path d="M-5 0v-24H5V0z" fill="#a56f42" />
    <path d="M-14-20a13 13 0 0 1-5-24 19 19 0 0 1 38 0 13 13 0 0 1-5 24z" fill="#4fb85a" />
    <path d="M-10-34h.1M4-48h.1M12-30h.1" stroke="#ff6f61" stroke-width="7" />
  </g>
);

const FIGURES: Record<Newcomer, [x: number, draw: () => JSX.Element]> = {
  hen: [
    -56,
    () => (
      <g class="pecking" stroke-width="2.4">
        <path d="M-2 0v-6M4 0v-6" />
        <path d="M-13-27q0-9 5-5 5-3 4 5zM-14-25l-6 3 6 3z" fill="#ff6f61" />
        <path d="M-14-20c-2-12 12-12 12-1q8 2 15-7C20 0-14 2-14-20z" fill="#fff" />
        <path d="M-9-23h.1M-1-14q4 4 8-1" />
      </g>
    ),
  ],
  scarecrow: [
    -108,
    () => (
      <g stroke-width="2.4">
        <path d="M0 0v-14M-23-31h46" />
        <path d="M-18-36h36v9H8l2 15h-20l2-15h-10z" fill="#6fa8ff" />
        <circle cy="-43" r="9" fill="#ffe3b0" />
        <path d="M-15-47l8-4 2-9H5l2 9 8 4z" fill="#ffc83d" />
        <path d="M-3-42h.1M3-42h.1" />
      </g>
    ),
  ],
  sheep: [
    72,
    () => (
      <g stroke-width="2.4">
        <path d="M-8 0v-8M9 0v-8" stroke-width="4" />
        <path
          d="M-12-9a8 8 0 0 1 0-16 7 7 0 0 1 12-4 7 7 0 0 1 12 4 8 8 0 0 1 0 16 8 8 0 0 1-12 1 8 8 0 0 1-12-1z"
          fill="#fff"
        />
        <ellipse cx="-17" cy="-22" rx="7" ry="8" fill="#665578" />
        <path d="M-19-24h.1" stroke="#fff" />
      </g>
    ),
  ],
  windmill: [
    132,
    () => (
      <>
        <path d="M-16 0l6-44 10-9 10 9 6 44z" fill="#fff1dc" />
        <path d="M-5 0v-9a5 5 0 0 1 10 0v9z" fill="#a56f42" stroke-width="2" />
        <g transform="translate(0 -42)" stroke-width="2.4">
          <path
            class="turning"
            d="M0 0v-29h10v21H0V0h29v10H8V0H0v29h-10V8H0V0h-29v-10h21V0z"
            fill="#ffb866"
          />
        </g>
      </>
    ),
  ],
};

export function Homestead({ newcomers }: { newcomers: Newcomer[] }) {
  return (
    <>
      <Barn />
      {newcomers.map((one) => {
        const [x, Figure] = FIGURES[one];
        return (
          <g key={one} transform={`translate(${x})`}>
            <g class="newcomer">
              <Figure />
            </g>
          </g>
        );
      })}
    </>
  );
}

const CLOUD = "a9 9 0 0 1 3-17 14 14 0 0 1 26-4 11 11 0 0 1 13 21z";

/** The horizon. It is wider than any screen, and what matters is in its middle. */
export function Scenery({ newcomers }: { newcomers: Newcomer[] }) {
  return (
    <svg class="sprite scenery" viewBox="-900 -100 1800 100" aria-hidden="true">
      <g transform="translate(-168 -52)">
        <g class="sun">
          <Sun />
        </g>
      </g>
      <path
        class="clouds"
        d={`M-330-62${CLOUD}M52-66${CLOUD}M300-58${CLOUD}M-600-56${CLOUD}`}
        stroke="none"
      />
      <path
        class="hills"
        d="M-900 9v-40q150-40 300 0t300-6q90-22 190 14Q0-60 150-26q130-44 280-6t470-10V9z"
      />
      <g transform="translate(0 -7)">
        <path d="M-900-9H900" stroke-width="7" />
        <path d="M-900-9H900" stroke="#fff1dc" />
        <path d={`M-900 0${"v-17l3.5-4 3.5 4V0zm30 0".repeat(60)}`} fill="#fff1dc" stroke-width="2" />
        {[-520, -290, -238, 215, 390].map((x) => (
          <Tree key={x} x={x} />
        ))}
      </g>
      <path class="meadow" d="M-910-7H910V9H-910z" />
      <g transform="translate(0 -3)">
        <Homestead newcomers={newcomers} />
      </g>
    </svg>
  );
}
