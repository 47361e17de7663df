const CROSSES = "M112 32l20 20m0-20l-20 20M150 70l20 20m0-20l-20 20M188 108l20 20m0-20l-20 20";
const NOUGHTS = "M209 42a11 11 0 100 .1M133 80a11 11 0 100 .1M171 118a11 11 0 100 .1";

export function Art() {
  return (
    <>
      <g transform="rotate(-7 160 80)">
        <rect x="96" y="21" width="128" height="128" rx="18" fill="#2b1b3d" />
        <rect x="96" y="16" width="128" height="128" rx="18" fill="#fffdf8" />
        <path d="M141 28v104M179 28v104M108 61h104M108 99h104" stroke-width="3" />
        <path d={CROSSES} stroke="#f0533a" stroke-width="7" />
        <path d={NOUGHTS} stroke="#2f7df0" stroke-width="6" />
      </g>
      <path d="M34 44l26 34m4-30L30 74" stroke-width="17" />
      <path d="M34 44l26 34m4-30L30 74" stroke="#ff8a66" stroke-width="10" />
      <circle cx="272" cy="108" r="19" stroke-width="17" />
      <circle cx="272" cy="108" r="19" stroke="#8ec2ff" stroke-width="10" />
      <path
        d="M266 28l4 11 11 4-11 4-4 11-4-11-11-4 11-4zM56 110l3 8 8 3-8 3-3 8-3-8-8-3 8-3z"
        fill="#ffc83d"
        stroke-width="3"
      />
    </>
  );
}
