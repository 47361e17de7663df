const PATHS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6L6 18",
  back: "M14 5l-7 7 7 7",
  chat: "M4 5h16v11h-9l-5 4v-4H4z",
  send: "M12 20V5M5 11l7-7 7 7",
  check: "M4 13l5 5L20 6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  more: "M5 12h.1M12 12h.1M19 12h.1",
  crown: "M4 18L3 7l5 4 4-7 4 7 5-4-1 11z",
  pause: "M8 5v14M16 5v14",
  play: "M7 4l13 8-13 8z",
  skip: "M5 5l10 7-10 7zM19 5v14",
  stop: "M6 6h12v12H6z",
  tv: "M3 5h18v12H3zM8 21h8",
  exit: "M10 4H5v16h5M10 12h11M17 8l4 4-4 4",
  home: "M3 11l9-8 9 8M6 9v11h12V9",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  save: "M12 3v12M7 10l5 5 5-5M4 20h16",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 018 0v4",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  fill: "M10 3l8 8-8 8-7-7 8-8M3 12h14M20 16q-3 5 0 5t0-5",
  eraser: "M8 20l-5-5L14 4l7 7-9 9zM8 10l7 7M12 20h9",
  undo: "M8 4L3 9l5 5M3 9h11a6 6 0 010 12h-3",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name, label }: { name: IconName; label?: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" role="img" aria-label={label} aria-hidden={!label}>
      <path d={PATHS[name]} />
    </svg>
  );
}
