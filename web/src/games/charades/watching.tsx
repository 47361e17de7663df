import "./watching.css";
import { useRef, useState } from "preact/hooks";
import type { View } from "../../generated/charades";
import { t } from "../../lib/i18n";
import { useValue } from "../../lib/value";
import { useParty } from "../../party/use-party";
import { useTable } from "../../room/context";
import { Countdown } from "../../room/countdown";
import { Button } from "../../ui/button";
import { Form, LineField } from "../../ui/form";
import { Billing } from "./billing";
import { Fate } from "./fate";
import { poseFor } from "./mime";
import { Theatre } from "./theatre";

/** What everyone but the actor sees while the clock runs. */
export function Watching({ endsAt }: { endsAt: number }) {
  const { view, hasCompany, ownSeats } = useParty<View, never>();
  const mayGuess = ownSeats.some((seat) => view.teams[seat] === view.team);
  const { cards } = view;
  const points = cards.filter(({ got }) => got).length;
  return (
    <div class="scene audience">
      <Theatre team={view.team} pose={poseFor(cards.length)}>
        <Billing />
      </Theatre>
      <section class="card progress">
        <div class="gauges">
          <Countdown endsAt={endsAt} duration={view.turn_time} urgent />
          <p>
            <b key={points}>+{points}</b>
            {t("charades-this-turn")}
          </p>
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <ul class="feed" aria-label={t("charades-so-far")} tabIndex={0}>
          {cards
            .map((card, place) => (
              <li key={place}>
                <Fate {...card} />
              </li>
            ))
            .reverse()}
          {!cards.length && <li class="aside">{t("charades-none-yet")}</li>}
        </ul>
      </section>
      {mayGuess && hasCompany && <GuessField />}
    </div>
  );
}

/** A line of chat, which the game hears. */
function GuessField() {
  const { view, you, connection, send } = useTable<View>();
  const field = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState("");
  const [guessedAt, setGuessedAt] = useState<number>();
  const answer = useValue(connection.chat).findLast(
    (line) => line.kind === "said" && you.players.includes(line.player),
  );
  const isClose = guessedAt === view.step && answer?.kind === "said" && answer.reach === "close";
  const submit = async () => {
    // Keeps the keyboard open after a tap on Send.
    field.current?.focus();
    if (!draft.trim()) return;
    setDraft("");
    if (await send({ type: "chat", text: draft })) setGuessedAt(view.step);
    else setDraft((typed) => typed || draft);
  };
  return (
    <Form class="row guess" onSubmit={submit}>
      <LineField
        field={field}
        value={draft}
        label={t("charades-guess")}
        maxLength={200}
        autocapitalize="none"
        dir="auto"
        onChange={setDraft}
      />
      <Button icon="send" label={t("send")} look="primary" />
      <p role="status">{isClose && <b class="tip">{t("chat-reach", { reach: "close" })}</b>}</p>
    </Form>
  );
}
