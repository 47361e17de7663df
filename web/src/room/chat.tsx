import "./chat.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ChatLine } from "../generated/protocol";
import { t } from "../lib/i18n";
import { hasMouse } from "../lib/screen";
import { useValue } from "../lib/value";
import { Button } from "../ui/button";
import { Form, LineField } from "../ui/form";
import { Icon } from "../ui/icon";
import { useRoom } from "./context";

/** A reader this close to the end is following along. */
const NEAR_THE_END = 40;

interface ChatProps {
  placeholder?: string;
  /** True puts the caret in the field where that opens no keyboard; false takes it out. */
  wantsFocus?: boolean;
}

export function Chat({ placeholder = t("chat-here"), wantsFocus }: ChatProps) {
  const { connection, send, isWatcher } = useRoom();
  const lines = useValue(connection.chat);
  const [draft, setDraft] = useState("");
  const log = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const follows = useRef(true);
  const height = useRef<number | undefined>(undefined);

  const showEnd = () => {
    height.current = log.current?.clientHeight;
    if (follows.current) log.current?.scrollTo(0, log.current.scrollHeight);
  };
  useLayoutEffect(showEnd, [lines]);
  useEffect(() => {
    const resizes = new ResizeObserver(showEnd);
    if (log.current) resizes.observe(log.current);
    return () => resizes.disconnect();
  }, []);
  useEffect(() => {
    if (wantsFocus && hasMouse()) field.current?.focus();
    if (wantsFocus === false) field.current?.blur();
  }, [wantsFocus]);

  const noteScroll = () => {
    const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = log.current ?? {};
    // A resize scrolls too, and is not the reader looking back.
    if (clientHeight === height.current)
      follows.current = scrollHeight - scrollTop - clientHeight < NEAR_THE_END;
  };
  const submit = async () => {
    // Keeps the keyboard open after a tap on Send.
    field.current?.focus();
    if (!draft.trim()) return;
    setDraft("");
    follows.current = true;
    if (!(await send({ type: "chat", text: draft }))) setDraft((typed) => typed || draft);
  };
  return (
    <section class="card chat">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div ref={log} class="log" role="log" aria-label={t("chat")} tabIndex={0} onScroll={noteScroll}>
        {lines.map((line) => (
          <Line key={line.key} line={line} />
        ))}
      </div>
      {!isWatcher && (
        <Form class="row" onSubmit={submit}>
          <LineField
            field={field}
            value={draft}
            label={placeholder}
            maxLength={200}
            autocapitalize="none"
            dir="auto"
            onChange={setDraft}
          />
          <Button icon="send" label={t("send")} look="primary" />
        </Form>
      )}
    </section>
  );
}

function Line({ line }: { line: ChatLine }) {
  if (line.kind === "notice") {
    // A notice that awards points is good news in any game.
    return <p class={"points" in line.args ? "scored" : "notice"}>{line.message}</p>;
  }
  return (
    <p class={line.reach}>
      <b dir="auto">{line.name}</b> <bdi>{line.text}</bdi>
      {line.reach !== "everyone" && (
        <small>
          <Icon name="lock" />
          {t("chat-reach", { reach: line.reach })}
        </small>
      )}
    </p>
  );
}
