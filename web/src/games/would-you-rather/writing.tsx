import "./writing.css";
import { useRef, useState } from "preact/hooks";
import { t } from "../../lib/i18n";
import { hasMouse } from "../../lib/screen";
import { RollCall } from "../../party/roll-call";
import { Button } from "../../ui/button";
import { Form, LineField } from "../../ui/form";
import { Guard } from "../../ui/guard";
import { Mascot, Pair } from "./art";
import { Or } from "./options";
import { SIDES } from "./sides";
import { useGame } from "./use-game";

const LONGEST_OPTION = 120;

export function Writing() {
  const { view } = useGame();
  const isAwaited = view.seat !== null && view.waiting.includes(view.seat);
  return <Guard key={isAwaited}>{isAwaited ? <Desk /> : <Writers />}</Guard>;
}

function Desk() {
  const { view, act, isShared, nameOf } = useGame();
  const [draft, setDraft] = useState({ a: "", b: "" });
  const fields = { a: useRef<HTMLInputElement>(null), b: useRef<HTMLInputElement>(null) };
  const submit = () => {
    const blank = SIDES.find((side) => !draft[side].trim());
    if (blank) fields[blank].current?.focus();
    else act({ type: "write", ...draft });
  };
  return (
    <Form class="desk" onSubmit={submit}>
      <h1>
        {isShared
          ? t("would-you-rather-write-one", { name: nameOf(view.seat) })
          : t("would-you-rather-write")}
      </h1>
      <p class="note">{t("would-you-rather-write-note")}</p>
      <h2>{t("would-you-rather-ask")}</h2>
      <div class="blanks">
        {SIDES.map((side) => (
          <div key={side} class={`blank ${side}`}>
            <Mascot side={side} />
            <LineField
              field={fields[side]}
              label={t("would-you-rather-option", { letter: side.toUpperCase() })}
              placeholder={t("would-you-rather-example", { side })}
              value={draft[side]}
              maxLength={LONGEST_OPTION}
              autofocus={side === "a" && hasMouse()}
              enterkeyhint={side === "a" ? "next" : "send"}
              dir="auto"
              onChange={(text) => setDraft((draft) => ({ ...draft, [side]: text }))}
            />
          </div>
        ))}
        <Or />
      </div>
      <div class="buttons">
        <Button onClick={() => act({ type: "skip" })}>{t("would-you-rather-skip")}</Button>
        <Button look="primary">{t("would-you-rather-add")}</Button>
      </div>
    </Form>
  );
}

function Writers() {
  const { view, table, room, act, mayHost } = useGame();
  const done = room.players.flatMap(({ id }) => {
    const seat = table.seats.findIndex(({ player }) => player === id);
    return seat < 0 || view.waiting.includes(seat) ? [] : [seat];
  });
  return (
    <div class="desk writers">
      <Pair mood="keen" />
      <h1>{t("would-you-rather-writing")}</h1>
      <p class="note">{t("would-you-rather-write-note")}</p>
      <RollCall done={done} waiting={view.waiting} />
      {mayHost && (
        <Button onClick={() => act({ type: "next", step: view.step })}>
          <span>
            {t("would-you-rather-go-on")}{" "}
            <small>{t("would-you-rather-still-writing", { count: view.waiting.length })}</small>
          </span>
        </Button>
      )}
    </div>
  );
}
