export function Art() {
  return (
    <>
      <path d="M0 0h26l92 160H22zM320 0h-26l-92 160h96z" fill="#fffdf8" fill-opacity=".4" stroke="none" />
      <rect x="100" y="14" width="120" height="92" rx="18" fill="#3d2390" />
      <rect
        x="110"
        y="24"
        width="100"
        height="72"
        rx="10"
        pathLength="24"
        stroke="#ffd84d"
        stroke-width="6"
        stroke-dasharray="0 1"
      />
      <path d="M147 50c0-17 27-17 27-1 0 10-14 9-14 19M160 82v.1" stroke="#fffdf8" stroke-width="9" />
      <Buzzer at="translate(56 118) rotate(-10)" color="#ff7b84" />
      <Buzzer at="translate(160 138)" color="#ffd84d" />
      <Buzzer at="translate(264 118) rotate(10)" color="#5fdcf0" />
      <path d="M24 80l-8-9M48 70l-2-12M72 74l6-10M296 80l8-9M272 70l2-12M248 74l-6-10" />
    </>
  );
}

function Buzzer({ at, color }: { at: string; color: string }) {
  return (
    <g transform={at}>
      <path d="M-26 0c0-34 52-34 52 0z" fill={color} />
      <path d="M-15-9q3-8 11-9" stroke="#fffdf8" />
      <rect x="-35" width="70" height="15" rx="6" fill="#fffdf8" />
    </g>
  );
}
