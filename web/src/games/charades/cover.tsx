import { Figure } from "./mime";

export function Art() {
  return (
    <>
      <path d="M136 -4h48l62 168H74z" fill="#fffdf8" stroke="none" opacity=".55" />
      <g transform="translate(77 -6) scale(.83)">
        <Figure team={0} pose="wall" />
      </g>
      <g transform="rotate(-10 52 60)">
        <path
          d="M30 30h44q10 0 10 10v34q0 10-10 10l6 14-22-14H30q-10 0-10-10V40q0-10 10-10z"
          fill="#ffc83d"
        />
        <path d="M42 50q1-9 10-9t10 8q0 5-5 8t-5 7M52 74v.1" stroke-width="6" />
      </g>
      <g transform="rotate(10 268 84)">
        <path
          d="M290 52h-44q-10 0-10 10v34q0 10 10 10l-6 14 22-14h28q10 0 10-10V62q0-10-10-10z"
          fill="#8ec2ff"
        />
        <path d="M254 80l10 10 19-22" stroke-width="7" />
      </g>
      <path
        d="M252 12l3 9 9 3-9 3-3 9-3-9-9-3 9-3zM44 118l3 8 8 3-8 3-3 8-3-8-8-3 8-3z"
        fill="#fffdf8"
        stroke-width="3"
      />
    </>
  );
}
