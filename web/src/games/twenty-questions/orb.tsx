import { longestWord } from "../../lib/words";
import "./orb.css";
import type { Answer, Exchange } from "../../generated/twenty-questions";

export const QUESTIONS = 20;
/** The beads leave this many degrees free for the stand. */
const GAP = 76;
const STAR = "l2 5 5 2-5 2-2 5-2-5-5-2 5-2z";

export type Mood = Answer | "idle" | "thinking" | "puzzled" | "revealed";

interface OrbProps {
  asked: Exchange[];
  mood: Mood;
  word: string;
  /** The word appears afresh when this changes. */
  turn: number;
}

/** A crystal ball, with a bead for each question. The log says all that the beads do. */
export function Orb({ asked, mood, word, turn }: OrbProps) {
  return (
    <div class={`orb ${mood}`}>
      <svg viewBox="-100 -100 200 200" aria-hidden="true">
        {Array.from({ length: QUESTIONS }, (_, index) => (
          <circle
            key={index}
            class={`bead ${asked[index]?.answer ?? ""}`}
            cy="91"
            r={asked[index] ? 7.5 : 4}
            transform={`rotate(${GAP / 2 + (index * (360 - GAP)) / (QUESTIONS - 1)})`}
          />
        ))}
        <path class="stand" d="M-44 96l11-34h66l11 34zM-39 84h78" />
        <circle class="glass" r="75" />
        <path class="mist" d="M-70 14q22-18 46 0t47 2 48-8a71.5 71.5 0 01-141 6z" />
        <path class="gleam" d="M-58-22a62 62 0 0130-33m14-5h.1" />
        <path class="stars" d={`M40-52${STAR}M-36 36${STAR}M26 44${STAR}`} />
      </svg>
      <b key={`${turn} ${mood}`} style={{ "--letters": Math.max(longestWord(word), word.length / 2.5) }}>
        {word}
      </b>
    </div>
  );
}
