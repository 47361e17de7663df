import { useState } from "preact/hooks";
import type { Command, GameCard, Level } from "../generated/protocol";
import { language, t } from "../lib/i18n";
import { navigate } from "../lib/router";
import { preference } from "../lib/storage";
import { api } from "../net/api";
import { takeSeat } from "../net/seats";
import { fieldsOf } from "../room/fields";
import { openingCommands } from "../room/room";
import { useAttempt } from "../ui/form";

/** With two, every drawing is a race. */
const LEAST_BOTS = 2;

export const level = preference<Level>("level", "normal");

/** People at one screen know who is who, so names are optional there. */
export const orNumber = (typed: string, index: number) =>
  typed.trim() || t("player-number", { number: index + 1 });

export type Launch = ReturnType<typeof useLaunch>;

/** A start screen's settings, and its ways into a room. */
export function useLaunch(card: GameCard) {
  const [chosen, setChosen] = useState<Record<string, unknown>>({});
  const { busy, error, attempt } = useAttempt();
  const defaults = fieldsOf(card).map(([key, field]) => [
    key,
    field.format === "language" ? language : field.default,
  ]);

  const open = (name: string, commands: Command[] = []) =>
    attempt(async () => {
      const { code, token } = await takeSeat("rooms", { name, game: card.id });
      if (Object.keys(chosen).length) await api(`rooms/${code}/settings`, chosen, token);
      openingCommands.set(code, commands);
      navigate(`room/${code}`, { replace: true });
    });
  const play = (name: string, commands: Command[]) =>
    open(orNumber(name, 0), [...commands, { type: "start" }]);
  return {
    busy,
    error,
    settings: { ...Object.fromEntries(defaults), ...chosen } as Record<string, unknown>,
    set: (key: string, value: unknown) => setChosen((earlier) => ({ ...earlier, [key]: value })),
    makeRoom: (name: string) => open(name),
    playAlone: (name: string) => play(name, [{ type: "configure", level: level.get() }]),
    playTogether: ([name = "", ...others]: string[]) =>
      play(
        name,
        others.map((other, index) => ({ type: "add_seat", name: orNumber(other, index + 1) })),
      ),
    playBots: (name: string) =>
      play(
        name,
        new Array<Command>(Math.max(LEAST_BOTS, card.min_players - 1)).fill({
          type: "add_bot",
          level: level.get(),
        }),
      ),
  };
}
