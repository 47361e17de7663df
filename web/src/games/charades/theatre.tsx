import "./theatre.css";
import type { ComponentChildren } from "preact";
import { Mime, type Pose } from "./mime";

/** The mime between two curtains, with a caption. */
export function Theatre({ team, pose, children }: { team: number; pose: Pose; children: ComponentChildren }) {
  return (
    <section class="theatre">
      <Curtain />
      <div class="boards">
        <Mime key={pose} team={team} pose={pose} />
        <div class="caption">{children}</div>
      </div>
      <Curtain />
    </section>
  );
}

function Curtain() {
  return (
    <svg class="curtain" viewBox="0 0 40 100" preserveAspectRatio="none" aria-hidden="true">
      <path d="M-2-2h42Q38 42 12 64q10 16 10 38H-2z" fill="#8f4fe0" />
      <path d="M28 0Q27 38 8 63M14 0Q15 36 4 63M7 66q5 16 4 34" fill="none" stroke="#5d2aa8" />
      <path d="M0 65l13-1" stroke="#ffc83d" class="cord" />
    </svg>
  );
}
