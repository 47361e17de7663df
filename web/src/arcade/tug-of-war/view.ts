/** The words and numbers over the field, and what is heard when they change. */

import { t } from "../../lib/i18n";
import { play } from "../../lib/sound";
import { synth } from "../../lib/synth";
import { announce } from "../../ui/toast";
import { CLOSING, LINE, SIDES, type Side, type State, signOf, winsOf } from "./rules";

export interface View {
  call: { kind: "count" | "pull" | "closing" | "result"; text: string } | undefined;
  winner: Side | undefined;
  taps: number[];
  wins: number[];
}

const COUNT = { from: 440, seconds: 0.15, wave: "square", volume: 0.07 } as const;
const WHISTLE = { from: 880, to: 990, seconds: 0.45, wave: "square", volume: 0.08 } as const;
const ALARM = [0, 0.16, 0.32].map((delay) => ({ from: 740, to: 560, seconds: 0.14, delay }));
const CHEER = { from: 700, to: 1500, seconds: 1.6, wave: "noise", volume: 0.25 } as const;

export const nameOf = (side: Side) => t("tug-of-war-team", { side });

function callOf({ bout: { result, start, pulled }, time }: State): View["call"] {
  if (result) return { kind: "result", text: t("tug-of-war-splash", { side: result.winner }) };
  if (time < start) return { kind: "count", text: `${Math.ceil((start - time) / 1000)}` };
  if (time < start + 900) return { kind: "pull", text: t("tug-of-war-pull") };
  const closing = pulled - CLOSING[0];
  return closing >= 0 && closing < 2200 ? { kind: "closing", text: t("tug-of-war-closing") } : undefined;
}

export const viewOf = (state: State): View => ({
  call: callOf(state),
  winner: state.bout.result?.winner,
  taps: [...state.bout.taps],
  wins: SIDES.map((side) => winsOf(state, side)),
});

export function cue(before: View | undefined, { call, taps, wins }: View, flag: number): void {
  for (const side of SIDES) {
    // Each side has its own note, which rises as the flag comes its way.
    const from = (side ? 196 : 147) * 2 ** ((flag * signOf(side) + LINE) / (2 * LINE));
    if ((taps[side] ?? 0) > (before?.taps[side] ?? 0)) synth({ from, to: from * 0.7, seconds: 0.08 });
  }
  if (!call || call.text === before?.call?.text) return;
  synth(...{ count: [COUNT], pull: [WHISTLE], closing: ALARM, result: [CHEER] }[call.kind]);
  if (call.kind !== "result") {
    announce(call.text);
    return;
  }
  play("youScored");
  announce(`${call.text} ${SIDES.map((side) => `${nameOf(side)} ${wins[side]}`).join(", ")}`);
}
