/** What is heard of a change: its sound, and its words for a screen reader. */

import { t } from "../../lib/i18n";
import { play } from "../../lib/sound";
import { synth } from "../../lib/synth";
import { announce } from "../../ui/toast";
import type { Seat, View } from "./view";
import { nameOf, noteOf } from "./zone";

const SIGNALS = {
  ready: [],
  wait: [{ from: 196, seconds: 0.12 }],
  fake: [{ from: 466, to: 415, seconds: 0.25, wave: "square", volume: 0.08 }],
  go: [
    { from: 880, seconds: 0.3, wave: "square", volume: 0.08 },
    { from: 1320, seconds: 0.3 },
  ],
} as const;
const BUZZER = { from: 150, to: 70, seconds: 0.45, wave: "sawtooth" } as const;
const SLAP = { from: 1400, to: 300, seconds: 0.12, wave: "noise", volume: 0.5 } as const;

const isOut = ({ outcome }: Seat) => outcome === "early" || outcome === "fooled";

function lineOf(seat: Seat, player: number): string {
  const time = seat.time === undefined ? "" : t("reaction-time", { time: seat.time });
  return `${nameOf(player)}: ${noteOf(seat)} ${time}`.trim();
}

export function cue(before: View, { signal, winner, seats }: View): void {
  const isNewFoul = seats.filter(isOut).length > before.seats.filter(isOut).length;
  if (isNewFoul) synth(BUZZER);
  if (signal === "done") {
    if (before.signal === "done" && before.winner === winner) return;
    if (!isNewFoul) {
      synth(SLAP);
      play(winner === undefined ? "turnOver" : "youScored");
    }
    const lines = seats.flatMap((seat, player) => (seat.outcome === "beaten" ? [] : [lineOf(seat, player)]));
    const scores = seats.map(({ score }, player) => `${nameOf(player)} ${score}`);
    announce([...lines, scores.join(", ")].join(" · "));
  } else if (signal !== before.signal) {
    synth(...SIGNALS[signal]);
    announce(t("reaction-signal", { signal }));
  } else if (isNewFoul) {
    announce(seats.flatMap((seat, player) => (isOut(seat) ? [lineOf(seat, player)] : [])).join(" "));
  }
}
