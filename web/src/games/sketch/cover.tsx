export function Art() {
  return (
    <>
      <g transform="rotate(-5 150 84)">
        <rect x="76" y="27" width="150" height="118" rx="10" fill="#2b1b3d" />
        <rect x="76" y="22" width="150" height="118" rx="10" fill="#fffdf8" />
        <path d="M113 72l-2-31 24 15q14-4 28 0l24-15-2 31q14 46-36 47t-36-47z" fill="#ffc83d" />
        <path d="M135 80v5M163 80v5M139 100q5 7 10-1 5 8 10 1M121 94l-22-3M122 102l-20 6M177 94l22-3M176 102l20 6" />
        <path d="M145 93h8l-4 5z" fill="#2b1b3d" stroke-width="3" />
      </g>
      <g transform="rotate(38 214 128)">
        <path d="M203 48h22v58h-22z" fill="#6fb1ff" />
        <path d="M203 48v-9q0-7 7-7h8q7 0 7 7v9z" fill="#ff9fcf" />
        <path d="M203 106l11 22 11-22z" fill="#ffe3bd" />
        <path d="M211 122l3 6 3-6M214 56v42" />
      </g>
      <path d="M22 26h40q10 0 10 10v16q0 9-8 10l6 12-18-12H22q-10 0-10-10V36q0-10 10-10z" fill="#fffdf8" />
      <path d="M35 39q2-7 9-6t4 9q-6 3-6 6M42 55v.1" />
      <circle cx="282" cy="118" r="21" fill="#62dd95" />
      <path d="M272 118l7 8 13-16" stroke-width="5" />
    </>
  );
}
