import "./start.css";
import { useState } from "preact/hooks";
import { colorOf } from "../games/colors";
import { loadCard } from "../games/registry";
import type { GameCard } from "../generated/protocol";
import { t } from "../lib/i18n";
import { useTitle } from "../lib/screen";
import { useLoaded } from "../lib/use-loaded";
import { useValue } from "../lib/value";
import { playerName } from "../net/seats";
import { Button, Link } from "../ui/button";
import { Form, FormError, NameField } from "../ui/form";
import { RulesCard } from "../ui/game-card";
import { Icon } from "../ui/icon";
import { lazy } from "../ui/lazy";
import { LevelChoice } from "../ui/level-choice";
import { Pending } from "../ui/notice";
import { Sheet } from "../ui/sheet";
import { PartyStart } from "./party-start";
import { StartSettings } from "./start-settings";
import { level, useLaunch } from "./use-launch";

const ArcadePage = lazy(async () => (await import("../arcade/page")).ArcadePage);

/** `/play/:game`: the rules, and each way that the game can be played. */
export function Start({ game }: { game: string }) {
  const { value: card, error } = useLoaded(() => loadCard(game), game);
  useTitle(card ? t("title", { page: card.name }) : t("app-name"));
  if (!card) return <Pending error={error} />;
  if (card.kind === "arcade") return <ArcadePage id={game} />;
  return (
    <main class="page start" style={{ "--accent": colorOf(card.id) }}>
      <nav>
        <Link to="" class="button quiet">
          <Icon name="back" /> {t("all-games")}
        </Link>
      </nav>
      {card.kind === "party" ? <PartyStart card={card} /> : <Ways card={card} />}
    </main>
  );
}

function Ways({ card }: { card: GameCard }) {
  const name = useValue(playerName);
  const chosenLevel = useValue(level);
  const [others, setOthers] = useState<string[]>();
  const launch = useLaunch(card);
  const { busy, error } = launch;
  const playsAlone = card.computer || card.min_players === 1;
  return (
    <>
      <RulesCard card={card} />
      <Form class="card stack" onSubmit={() => (playsAlone ? launch.playAlone(name) : launch.makeRoom(name))}>
        {card.banner && <p class="muted">{card.banner}</p>}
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
        {playsAlone && card.max_players > 1 && (
          <Button onClick={() => launch.makeRoom(name)}>{t("play-in-room")}</Button>
        )}
        {playsAlone && <StartSettings card={card} launch={launch} />}
        {card.bots && !card.computer && (
          <>
            <hr />
            <LevelChoice
              label={t("on-your-own")}
              value={chosenLevel}
              onChange={(chosen) => level.set(chosen)}
            />
            <Button icon="play" disabled={busy} onClick={() => launch.playBots(name)}>
              {t("play-bots")}
            </Button>
          </>
        )}
      </Form>
      {others && (
        <Sheet title={t("play-one-device")} onClose={() => setOthers(undefined)}>
          <Form onSubmit={() => launch.playTogether([name, ...others])}>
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
    </>
  );
}
