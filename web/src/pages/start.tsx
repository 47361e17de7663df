import "./start.css";
import { useState } from "preact/hooks";
import { colorOf, loadCard } from "../games/registry";
import type { Command, GameCard, Level } from "../generated/protocol";
import { language, t } from "../lib/i18n";
import { navigate } from "../lib/router";
import { useTitle } from "../lib/screen";
import { preference } from "../lib/storage";
import { useLoaded } from "../lib/use-loaded";
import { useValue } from "../lib/value";
import { playerName, takeSeat } from "../net/seats";
import { fieldsOf } from "../room/fields";
import { openingCommands } from "../room/room";
import { SettingControl } from "../room/setting-control";
import { Button, Link } from "../ui/button";
import { Form, FormError, NameField, useAttempt } from "../ui/form";
import { RulesCard } from "../ui/game-card";
import { Icon } from "../ui/icon";
import { LevelChoice } from "../ui/level-choice";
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
  const [settings, setSettings] = useState<Record<string, unknown>>({});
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
  const makeRoom = () => open(name, playsAlone ? [{ type: "configure", settings }] : []);
  const play = (commands: Command[]) =>
    open(orNumber(name, 0), [{ type: "configure", settings }, ...commands, { type: "start" }]);
  const playsAlone = card.computer || card.min_players === 1;
  const playAlone = () => play([{ type: "configure", level: chosenLevel }]);
  const playBots = () => play(new Array<Command>(BOTS_FOR_ONE).fill({ type: "add_bot", level: chosenLevel }));
  const playTogether = () => {
    const seats = (others ?? []).map(
      (other, index): Command => ({ type: "add_seat", name: orNumber(other, index + 1) }),
    );
    return play(seats);
  };

  return (
    <main class="page start" style={{ "--accent": colorOf(card.id) }}>
      <nav>
        <Link to="" class="button quiet">
          <Icon name="back" /> {t("all-games")}
        </Link>
      </nav>
      <RulesCard card={card} />
      <Form class="card stack" onSubmit={playsAlone ? playAlone : makeRoom}>
        <NameField
          value={name}
          placeholder={playsAlone ? t("optional") : undefined}
          onChange={(typed) => playerName.set(typed)}
        />
        <FormError text={error} />
        {card.levels && <LevelChoice value={chosenLevel} onChange={(chosen) => level.set(chosen)} />}
        <Button look="primary" disabled={busy}>
          {card.computer ? t("play-computer") : playsAlone ? t("play") : t("make-room")}
        </Button>
        {card.sharing !== "never" && (
          <Button onClick={() => setOthers(new Array(Math.max(card.min_players - 1, 1)).fill(""))}>
            {t("play-one-device")}
          </Button>
        )}
        {!playsAlone && <p class="muted">{t("make-room-note")}</p>}
        {playsAlone && card.max_players > 1 && <Button onClick={makeRoom}>{t("play-in-room")}</Button>}
        {playsAlone && (
          <div>
            {fieldsOf(card).map(([key, field]) => (
              <SettingControl
                key={key}
                game={card.id}
                name={key}
                field={field}
                value={settings[key] ?? (field.format === "language" ? language : field.default)}
                onChange={(value) => setSettings({ ...settings, [key]: value })}
              />
            ))}
          </div>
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
            {others.length + 1 < card.max_players && (
              <Button icon="plus" onClick={() => setOthers([...others, ""])}>
                {t("add-seat")}
              </Button>
            )}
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
