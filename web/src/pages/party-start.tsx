import "./party-start.css";
import type { GameCard } from "../generated/protocol";
import { t } from "../lib/i18n";
import { useValue } from "../lib/value";
import { playerName } from "../net/seats";
import { allFieldsOf } from "../room/fields";
import { Button } from "../ui/button";
import { Form, FormError, LineField, NameField, Stepper } from "../ui/form";
import { RulesCard } from "../ui/game-card";
import { company, type Way, way } from "./party-choices";
import { StartSettings } from "./start-settings";
import { orNumber, useLaunch } from "./use-launch";

/** A party game's start: on one device or on everyone's, who is playing, and the settings. */
export function PartyStart({ card }: { card: GameCard }) {
  const launch = useLaunch(card);
  const [name, chosenWay, { count: wanted, names: known }] = [
    useValue(playerName),
    useValue(way),
    useValue(company),
  ];
  const isPassed = card.sharing !== "never";
  const most = Math.min(
    card.max_players,
    ...allFieldsOf(card).map(([, field]) => field["x-max-players"] ?? Infinity),
  );
  const count = isPassed ? Math.max(card.min_players, Math.min(wanted, most)) : 1;
  const names = Array.from({ length: count }, (_, index) => (index ? (known[index - 1] ?? "") : name));
  const rename = (index: number, typed: string) => {
    if (!index) return playerName.set(typed);
    const all = Array.from({ length: Math.max(known.length, index) }, (_, place) => known[place] ?? "");
    company.set({ count: wanted, names: all.with(index - 1, typed) });
  };
  const go = () => (chosenWay === "one" ? launch.playTogether(names) : launch.makeRoom(name));
  return (
    <>
      <RulesCard card={card} />
      <div class="stack party-start">
        <Form class="card stack" onSubmit={go}>
          <div class="party-ways" role="radiogroup" aria-label={t("party-way")}>
            <WayOption
              value="one"
              title={isPassed ? t("party-one-phone") : t("party-one-screen")}
              note={isPassed ? t("party-one-phone-note") : t("party-one-screen-note")}
            />
            <WayOption value="own" title={t("party-own-phones")} note={t("party-own-phones-note")} />
          </div>
          {chosenWay === "own" && <NameField value={name} onChange={(typed) => playerName.set(typed)} />}
          {chosenWay === "one" && isPassed && (
            <>
              <Stepper
                label={t("party-players")}
                value={count}
                min={card.min_players}
                max={most}
                onChange={(count) => company.set({ count, names: known })}
              />
              <div class="name-grid">
                {names.map((value, index) => (
                  <LineField
                    key={index}
                    label={orNumber("", index)}
                    value={value}
                    maxLength={24}
                    dir="auto"
                    enterkeyhint="go"
                    onChange={(typed) => rename(index, typed)}
                  />
                ))}
              </div>
            </>
          )}
          {/* Enter submits only a form that has a button of its own. */}
          <button type="submit" hidden />
        </Form>
        <section class="card">
          <h2>{t("settings")}</h2>
          <StartSettings card={card} launch={launch} />
        </section>
        <div class="buttons action-bar">
          <FormError text={launch.error} />
          <Button look="primary" icon="play" disabled={launch.busy} onClick={go}>
            {chosenWay === "one" ? t("start") : t("make-room")}
          </Button>
          {card.bots && (
            <Button disabled={launch.busy} onClick={() => launch.playBots(name)}>
              {t("play-bots")}
            </Button>
          )}
        </div>
      </div>
    </>
  );
}

const PHONE = "h14a3 3 0 013 3v24a3 3 0 01-3 3h-14a3 3 0 01-3-3v-24a3 3 0 013-3z";
const PICTURES: Record<Way, string> = {
  one: `M33 6${PHONE}M21 30q-13-9 0-18m-7-1l7 1-1 7M59 12q13 9 0 18m7 1l-7-1 1-7`,
  own: `M7 9${PHONE}M33 3${PHONE}M59 9${PHONE}`,
};

function WayOption({ value, title, note }: { value: Way; title: string; note: string }) {
  return (
    <label>
      <input type="radio" name="way" checked={useValue(way) === value} onChange={() => way.set(value)} />
      <svg viewBox="0 0 80 42" aria-hidden="true">
        <path d={PICTURES[value]} />
      </svg>
      <strong>{title}</strong>
      <small>{note}</small>
    </label>
  );
}
