/** Small things, drawn as the plants are. */

import type { ComponentChildren } from "preact";

export function Sprite({ class: name = "", children }: { class?: string; children: ComponentChildren }) {
  return (
    <svg class={`sprite ${name}`} viewBox="-32 -32 64 64" aria-hidden="true">
      {children}
    </svg>
  );
}

export const Coin = () => (
  <g stroke-width="6">
    <circle r="27" fill="#ffc83d" />
    <circle r="15" stroke="#e08f12" />
    <path d="M-17-8q3-8 10-10" stroke="#fff" stroke-width="5" />
  </g>
);

export const Sun = () => (
  <>
    <path
      d="M0-31l8 11 14-2-2 14 11 8-11 8 2 14-14-2-8 11-8-11-14 2 2-14-11-8 11-8-2-14 14 2z"
      fill="#ff9f43"
    />
    <circle r="16" fill="#ffe066" />
  </>
);

export const Moon = () => (
  <path d="M-2-27A27 27 0 1 0 26 7 21 21 0 0 1-2-27z" fill="#fff3b8" stroke-width="4" />
);

/** They wind outwards by the golden angle, far past a sprite's box. */
export const Stars = () => (
  <g fill="#fff" stroke="none">
    {Array.from({ length: 70 }, (_, star) => (
      <path
        key={star}
        d="M0-4l1 3 3 1-3 1-1 3-1-3-3-1 3-1z"
        transform={`rotate(${star * 137.5}) translate(${52 + star * 3.4}) scale(${0.5 + (star % 4) / 4})`}
      />
    ))}
  </g>
);

export const Drop = () => (
  <g stroke-width="6">
    <circle r="29" fill="#fff" />
    <path d="M0-20C20 4 14 18 0 18S-20 4 0-20z" fill="#4db8ff" stroke-width="5" />
  </g>
);

export const Hoe = () => (
  <>
    <path d="M-20-14l46 28-3 6-46-28z" fill="#e0a662" />
    <path d="M-22-19l8 5-6 27-11-6z" fill="#d5dde8" />
  </>
);

export const Can = () => (
  <>
    <path d="M18-6c15-4 15 20 0 19" />
    <path d="M-8 12l-17-17 4-4 13 9z" fill="#7fd0e8" />
    <path d="M-30-1l12-13-8-3-5 6z" fill="#ffd95e" />
    <path d="M-7-12h24l4 32h-32z" fill="#7fd0e8" />
    <path d="M-8-3h26" stroke-width="2" />
  </>
);

export const Hand = () => (
  <path
    d="M-16 6v-30a5.5 5.5 0 0 1 11 0v14q6-5 10 2 6-4 9 3 9-3 9 6v12q0 16-16 16h-6q-9 0-14-7l-12-15q2-7 9-1z"
    fill="#fff"
    stroke-width="4"
  />
);

/** Its children lie in it. */
export const Basket = ({ children }: { children?: ComponentChildren }) => (
  <>
    <path d="M-22 2C-22-36 22-36 22 2" stroke-width="8" />
    <path d="M-22 2C-22-36 22-36 22 2" stroke="#e8b063" stroke-width="3" />
    {children}
    <path d="M-26 6l6 22h40l6-22z" fill="#e8b063" />
    <path d="M-23 18h46M-11 8l2 20M0 8v20M11 8L9 28" stroke-width="2" />
    <rect x="-29" width="58" height="9" rx="4" fill="#c98a45" />
  </>
);
