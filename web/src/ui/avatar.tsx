const COLORS = [
  "#8fe3f5",
  "#c4abff",
  "#ffc83d",
  "#ffa47f",
  "#8ec2ff",
  "#6fd6c3",
  "#ff9fcf",
  "#f2d7a6",
  "#b6e26a",
];

interface AvatarProps {
  id: string;
  name: string;
  /** A team's colour and shape, in place of the player's own. */
  color?: string;
  square?: boolean;
}

/** Ids are numbered in order, so those who join one after another differ in colour. */
export const colorOfPlayer = (id: string) =>
  id.startsWith("p") ? COLORS[Number(id.slice(1)) % COLORS.length] : "#d5d0de";

export function Avatar({ id, name, color, square }: AvatarProps) {
  return (
    <span
      class="avatar"
      style={{ background: color ?? colorOfPlayer(id), borderRadius: square ? "22%" : undefined }}
      aria-hidden="true"
    >
      {initials(name)}
    </span>
  );
}

function initials(name: string): string {
  const first = (word: string) =>
    word.match(/\p{RI}{2}|[\p{L}\p{N}\p{Extended_Pictographic}]\p{M}*/u)?.[0] ?? "";
  const [one = "?", two = ""] = name.split(" ").map(first).filter(Boolean);
  // An emoji fills the circle by itself.
  return (/^[\p{L}\p{M}\p{N}]+$/u.test(one + two) ? one + two : one).toUpperCase();
}
