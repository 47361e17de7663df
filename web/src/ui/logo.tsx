import { t } from "../lib/i18n";

/** Each letter is a stroke, so the name looks the same whatever fonts a device has. */
const LETTERS = [
  ["M12 62V14h13a14 14 0 010 28H12", "#ff7a59"],
  ["M83 34v28M83 48a14 14 0 100 .1", "#ffc83d"],
  ["M105 62V34M105 50q2-16 18-16", "#3ec9b0"],
  ["M143 12v50", "#6fb1ff"],
  ["M193 48a14 14 0 100 .1", "#ff8fc7"],
  ["M215 62V34M215 50q2-16 18-16", "#b99cff"],
];

export function Logo() {
  const outline = LETTERS.map(([path]) => path).join("");
  return (
    <svg class="logo" viewBox="0 0 246 78" role="img" aria-label={t("app-name")}>
      <path d={outline} stroke="#2b1b3d" stroke-width="18" transform="translate(0 4)" />
      <path d={outline} stroke="#2b1b3d" stroke-width="18" />
      {LETTERS.map(([path, color]) => (
        <path key={color} d={path} stroke={color} stroke-width="11" />
      ))}
    </svg>
  );
}
