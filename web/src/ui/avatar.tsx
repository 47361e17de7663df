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

export function Avatar({ id, name }: { id: string; name: string }) {
  // Ids are numbered in order, so those who join one after another differ in colour.
  const color = COLORS[Number(id.slice(1)) % COLORS.length];
  return (
    <span class="avatar" style={{ background: id.startsWith("p") ? color : "#d5d0de" }} aria-hidden="true">
      {initials(name)}
    </span>
  );
}

function initials(name: string): string {
  const first = (word: string) =>
    word.match(/\p{RI}{2}|[\p{L}\p{N}\p{Extended_Pictographic}]\p{M}*/u)?.[0] ?? "";
  return name.split(" ").map(first).filter(Boolean).slice(0, 2).join("").toUpperCase() || "?";
}
