import "./word-line.css";
import type { Slot, View } from "../../generated/sketch";
import { t } from "../../lib/i18n";
import { useTable } from "../../room/context";

/** The round, and under it the word for those who know it, or the hint for those who do not. */
export function WordLine() {
  const { view, nameOf } = useTable<View>();
  const isDrawing = view.phase === "drawing";
  const gotIt = isDrawing && view.word && view.role === "guesser";
  const round = t("sketch-round", { round: view.round, rounds: view.rounds });
  const doing = () => {
    if (gotIt) return t("sketch-you-got-it");
    return view.role === "drawer" ? t("sketch-you-draw") : t("sketch-drawing", { name: nameOf(view.drawer) });
  };
  if (!view.slots.length) return <h1 class="word-line">{round}</h1>;
  return (
    <div class={`word-line ${gotIt ? "got-it" : ""}`}>
      <p class="muted one-line">{isDrawing ? `${round} · ${doing()}` : round}</p>
      <h1
        dir={view.right_to_left ? "rtl" : "ltr"}
        style={{ "--slots": view.slots.length * 1.25 + 1 }}
        aria-live="polite"
      >
        <span class="unseen">{view.word ?? spokenHint(view.slots)}</span>
        <span aria-hidden="true">{view.word ? <Word marksHints={isDrawing} /> : <Hint />}</span>
      </h1>
    </div>
  );
}

/** Plain spans, so that scripts whose letters join still do. */
function Word({ marksHints }: { marksHints: boolean }) {
  return (
    <span class="word">
      {useTable<View>().view.slots.map(({ text, letter, out }, place) => (
        <span key={place} class={marksHints && letter && out ? "out" : ""}>
          {text}
        </span>
      ))}
    </span>
  );
}

function Hint() {
  const words: Slot[][] = [[]];
  for (const slot of useTable<View>().view.slots) {
    if (slot.text === " ") words.push([]);
    else words.at(-1)?.push(slot);
  }
  const lengths = words.map((slots) => slots.filter(({ letter }) => letter).length);
  return (
    <span class="hint">
      {words.map((slots, index) => (
        <span key={index}>
          {slots.map(({ text, letter }, place) => (
            <span key={`${place}${text}`} class={letter ? "slot" : "sign"}>
              {text}
            </span>
          ))}
        </span>
      ))}
      <small>{lengths.filter(Boolean).join(", ")}</small>
    </span>
  );
}

function spokenHint(slots: Slot[]): string {
  const hint = slots.map(({ text }) => text ?? t("sketch-hint-blank")).join(" ");
  return t("sketch-hint", { letters: slots.filter(({ letter }) => letter).length, hint });
}
