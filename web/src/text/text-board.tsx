const WIDE = /(\p{Emoji_Presentation}|\p{Emoji}\uFE0F)/u;

/** Rows of symbols for the eye, and in words for a screen reader. */
export function TextBoard({ lines, spoken }: { lines: string[]; spoken: string[] }) {
  const columns = Math.max(
    ...lines.map(
      (line) =>
        line
          .split(WIDE)
          .map((part, index) => (index % 2 ? "  " : part))
          .join("").length,
    ),
  );
  return (
    <div class="text-board" style={{ "--columns": columns }}>
      <pre aria-hidden="true">
        {lines
          .join("\n")
          .split(WIDE)
          // A browser's emoji have any width, where a terminal's have two columns.
          .map((part, index) => (index % 2 ? <span key={index}>{part}</span> : part))}
      </pre>
      <div class="unseen">
        {spoken.map((row, index) => (
          <p key={index}>{row}</p>
        ))}
      </div>
    </div>
  );
}
