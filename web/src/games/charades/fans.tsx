import "./fans.css";
import { colorOfPlayer } from "../../ui/avatar";
import { colorOf } from "./teams";

const ABREAST = 2;
const ROWS = 3;
const [SEAT, ROW] = [70, 62];
const ARMS = "M-14 32Q-30 20-29-12M14 32Q30 20 29-12";

export type Mood = "keen" | "glad" | "glum";
const MOUTHS: Record<Mood, string> = {
  keen: "M-7 7q7 6 14 0",
  glad: "M-8 5h16q-1 10-8 10T-8 5z",
  glum: "M-6 11q6-5 12 0",
};

/** A team in its box at the theatre, from the front row back. It takes the room that a short list leaves. */
export function Fans({ team, players, mood }: { team: number; players: string[]; mood: Mood }) {
  const seated = players.slice(0, ABREAST * ROWS);
  const rows = Math.ceil(seated.length / ABREAST);
  const placeOf = (index: number) => {
    const row = Math.floor(index / ABREAST);
    const abreast = Math.min(ABREAST, seated.length - row * ABREAST);
    return `translate(${((index % ABREAST) - (abreast - 1) / 2) * SEAT} ${-row * ROW})`;
  };
  const top = -rows * ROW + 14;
  return (
    <div class={`fans ${mood}`} aria-hidden="true">
      <svg viewBox={`-80 ${top} 160 ${66 - top}`} preserveAspectRatio="xMidYMax" aria-hidden="true">
        {seated
          .map((player, index) => (
            <g key={player} transform={placeOf(index)}>
              <rect x="-32" y="-8" width="64" height="80" rx="16" fill="#8f4fe0" />
              <g class="fan" style={{ animationDelay: `${-index * 0.17}s` }}>
                {mood === "glad" && (
                  <>
                    <path d={ARMS} stroke-width="12" />
                    <path d={ARMS} stroke={colorOf(team)} stroke-width="6" />
                  </>
                )}
                <path d="M-22 66V38q0-19 22-19t22 19v28z" fill={colorOf(team)} />
                <circle r="21" fill={colorOfPlayer(player)} />
                <path d={`M${team ? -11 : -4}-5v3m15-3v3`} stroke-width="4.5" />
                <path d={MOUTHS[mood]} fill={mood === "glad" ? "#e0455e" : "none"} stroke-width="2.5" />
              </g>
            </g>
          ))
          .reverse()}
        <path d="M-900 44H900v30H-900z" fill="#5d2aa8" />
        <path d="M-900 55H900" stroke="#ffc83d" stroke-width="6" stroke-dasharray="0 16" />
      </svg>
    </div>
  );
}
