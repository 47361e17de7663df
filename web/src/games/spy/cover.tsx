import { Agent, Pin, Roofs } from "./art";

export function Art() {
  return (
    <>
      <circle cx="160" cy="78" r="68" fill="#fff4d0" />
      {[-320, 0, 320].map((x) => (
        <g key={x} transform={`translate(${x} 101)`}>
          <Roofs color="#3b2d63" />
        </g>
      ))}
      <g transform="translate(91 22) scale(1.15)">
        <Agent />
      </g>
      <g transform="translate(22 36) rotate(-12)">
        <Pin />
      </g>
      <g transform="translate(246 20) rotate(10)">
        <path d="M10 0h34q10 0 10 10v28q0 10-10 10H22L8 60V48q-8-1-8-10V10Q0 0 10 0z" fill="#fff" />
        <path d="M19 17q0-8 8-8t8 7q0 5-8 9v3m0 10v.1" stroke-width="5" />
      </g>
    </>
  );
}
