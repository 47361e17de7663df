import "./start.css";
import { useState } from "preact/hooks";
import { colorOf, loadCard } from "../games/registry";
import type { Command, GameCard, Level } from "../generated/protocol";
import { t } from "../lib/i18n";
import { navigate } from "../lib/router";
import { useTitle } from "../lib/screen";
import { preference } from "../lib/storage";
import { useLoaded } from "../lib/use-loaded";
import { useValue } from "../lib/value";
import { playerName, takeSeat } from "../net/seats";
import { openingCommands } from "../room/room";
import { Button, Link } from "../ui/button";
import { Form, FormError, NameField, useAttempt } from "../ui/form";
import { LevelChoice, RulesCard } from "../ui/game-card";
import { Icon } from "../ui/icon";
import { Pending } from "../ui/notice";
import { Sheet } from "../ui/sheet";

/** With two, every drawing is a race. */
const BOTS_FOR_ONE = 2;

const level = preference<Level>("level", "normal");

/** `/play/:game`: the rules, and each way that the game can be played. */
export function Start({ game }: { game: string }) {
  const card = useLoaded(() => loadCard(game), game);
  return card.value ? <Ways card={card.value} /> : <Pending error={card.error} />;
}

function Ways({ card }: { card: GameCard }) {
  const name = useValue(playerName);
  const chosenLevel = useValue(level);
  const [others, setOthers] = useState<string[]>();
  const { busy, error, attempt } = useAttempt();
  useTitle(t("title", { page: card.name }));

  const open = (hostName: string, commands: Command[]) =>
    attempt(async () => {
      const { code } = await takeSeat("rooms", { name: hostName, game: card.id });
      openingCommands.set(code, commands);
      navigate(`room/${code}`, { replace: true });
    });
  // People at one screen know who is who, so names are optional there.
  const orNumber = (typed: string, index: number) =>
    typed.trim() || t("player-number", { number: index + 1 });
  const makeRoom = () => open(name, []);
  const playComputer = () =>
    open(orNumber(name, 0), [{ type: "configure", level: chosenLevel }, { type: "start" }]);
  const playBots = () => {
    const bots = new Array<Command>(BOTS_FOR_ONE).fill({ type: "add_bot", level: chosenLevel });
    return open(orNumber(name, 0), [...bots, { type: "start" }]);
  };
  const playTogether = () => {
    const seats = (others ?? []).map(
      (other, index): Command => ({ type: "add_seat", name: orNumber(other, index + 1) }),
    );
    return open(orNumber(name, 0), [...seats, { type: "start" }]);
  };

  return (
    <main class="page start" style={{ "--accent": colorOf(card.id) }}>
      <nav>
        <Link to="" class="button quiet">
          <Icon name="back" /> {t("all-games")}
        </Link>
      </nav>
      <RulesCard card={card} />
      <Form class="card stack" onSubmit={card.computer ? playComputer : makeRoom}>
        <NameField value={name} onChange={(typed) => playerName.set(typed)} />
        <FormError text={error} />
        {card.computer && <LevelChoice value={chosenLevel} onChange={(chosen) => level.set(chosen)} />}
        <Button look="primary" disabled={busy}>
          {card.computer ? t("play-computer") : t("make-room")}
        </Button>
        {card.sharing !== "never" && (
          <Button onClick={() => setOthers(new Array(Math.max(card.min_players - 1, 1)).fill(""))}>
            {t("play-one-device")}
          </Button>
        )}
        {card.computer ? (
          <Button onClick={makeRoom}>{t("play-in-room")}</Button>
        ) : (
          <p class="muted">{t("make-room-note")}</p>
        )}
        {card.bots && !card.computer && (
          <>
            <hr />
            <LevelChoice
              label={t("on-your-own")}
              value={chosenLevel}
              onChange={(chosen) => level.set(chosen)}
            />
            <Button icon="play" disabled={busy} onClick={playBots}>
              {t("play-bots")}
            </Button>
          </>
        )}
      </Form>
      {others && (
        <Sheet title={t("play-one-device")} onClose={() => setOthers(undefined)}>
          <Form onSubmit={playTogether}>
            {[name, ...others].map((value, index) => (
              <NameField
                key={index}
                label={t("player-number", { number: index + 1 })}
                placeholder={t("optional")}
                value={value}
                onChange={(typed) =>
                  index ? setOthers(others.with(index - 1, typed)) : playerName.set(typed)
                }
              />
            ))}
            <FormError text={error} />
            <Button look="primary" disabled={busy}>
              {t("start")}
            </Button>
          </Form>
        </Sheet>
      )}
    </main>
  );
}
