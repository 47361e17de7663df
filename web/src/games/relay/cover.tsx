import { Runner } from "./art";

export function Art() {
  return (
    <>
      <g transform="rotate(-7 56 76)">
        <rect x="14" y="38" width="86" height="84" rx="6" fill="#2b1b3d" />
        <rect x="14" y="34" width="86" height="84" rx="6" fill="#fffdf8" />
        <path d="M35 70l-1-20 15 9q8-2 16 0l15-9-1 20q9 32-22 32t-22-32z" fill="#ffc83d" />
        <path d="M48 75v3M66 75v3M50 88q4 5 7-1 3 6 7 1M38 85l-14-1M76 85l14-1" stroke-width="3.5" />
        <path d="M42 27h30v13H42z" fill="#8ec2ff" stroke-width="3" />
      </g>
      <g transform="rotate(7 264 84)">
        <rect x="221" y="46" width="86" height="84" rx="6" fill="#2b1b3d" />
        <rect x="221" y="42" width="86" height="84" rx="6" fill="#fffdf8" />
        <path d="M242 76l-2-18 13 8q11-4 22 0l13-8-2 18q8 38-22 38t-22-38z" fill="#b99cff" />
        <circle cx="254" cy="82" r="8" fill="#fffdf8" stroke-width="3" />
        <circle cx="274" cy="82" r="8" fill="#fffdf8" stroke-width="3" />
        <path d="M256 82h.1M272 82h.1" stroke-width="5" />
        <path d="M260 93h8l-4 8z" fill="#ffc83d" stroke-width="3" />
        <path d="M249 35h30v13h-30z" fill="#62dd95" stroke-width="3" />
      </g>
      <path d="M108 56h14M110 70h7" stroke="#fffdf8" />
      <g transform="translate(100 22) scale(.92)">
        <Runner />
      </g>
    </>
  );
}
