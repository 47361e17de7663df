import "./desk.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { visibleOps } from "../../canvas/ops";
import type { Action, Task, View } from "../../generated/relay";
import { t } from "../../lib/i18n";
import { hasMouse } from "../../lib/screen";
import { useValue } from "../../lib/value";
import { RollCall } from "../../party/roll-call";
import { useParty } from "../../party/use-party";
import { Button } from "../../ui/button";
import { Form, LineField } from "../../ui/form";
import { lazy } from "../../ui/lazy";
import { loadOtherMessages } from "../chunks";
import { FIRST_PEN, Pad, Picture, Tools } from "../sketch";
import { waitingLine } from "./waiting";

/** As in the rules. */
const CAPTION_LENGTH = 60;
/** Time enough for a caption to cross a slow network. */
const HAND_IN_BEFORE_THE_END = 1_000;
const PLAIN_ERASER_SIZE = 30;
const LONGEST_IN_LARGE_TYPE = 12;

/** The tools have their names from Sketch. */
const toolNames = loadOtherMessages("sketch");
const DrawingDeskWithNames = lazy(() => toolNames.then(() => DrawingDesk));

/** This player's task. It never says whose work the prompt is. */
export function Desk({ task }: { task: Task }) {
  const { prompt, canvas } = task;
  const { isShared } = useParty();
  // The device is handed on as soon as its player is done.
  if (isShared && task.is_done) return <Covered />;
  if (prompt.kind === "drawing") return <CaptionDesk task={task} canvas={prompt.canvas} />;
  return canvas === null ? null : <DrawingDeskWithNames task={task} canvas={canvas} text={prompt.text} />;
}

function DrawingDesk({ task, canvas, text }: { task: Task; canvas: number; text: string }) {
  const { view, table, act } = useParty<View, Action>();
  const [pen, setPen] = useState(FIRST_PEN);
  const plain = !view.full_palette;
  const brush = plain && pen.tool === "eraser" ? { ...pen, size: PLAIN_ERASER_SIZE } : pen;
  return (
    <div class={`desk to-draw ${plain ? "plain" : ""}`}>
      <p class={`prompt ${text.length > LONGEST_IN_LARGE_TYPE ? "long" : ""}`}>
        <span>{t("relay-draw-this")}</span> <bdi>{text}</bdi>
      </p>
      <Page canvas={canvas} label={t("relay-your-drawing")} isDone={task.is_done}>
        {!task.is_done && !table.hold && <Pad canvas={canvas} pen={brush} />}
      </Page>
      {task.is_done ? (
        <HandedIn />
      ) : (
        <div class="controls">
          <Tools canvas={canvas} pen={pen} plain={plain} onChange={setPen} />
          <DrawingDone canvas={canvas} onClick={(type) => act({ type, step: view.step })} />
        </div>
      )}
    </div>
  );
}

/** Apart from the desk, so that a stroke renders nothing else. */
function DrawingDone({ canvas, onClick }: { canvas: number; onClick(type: "done" | "skip"): void }) {
  const ops = useValue(useParty().connection.strokes.drawing(canvas).ops);
  const hasInk = visibleOps(ops).length > 0;
  return (
    <Button
      look={hasInk ? "primary" : undefined}
      icon={hasInk ? "check" : "skip"}
      onClick={() => onClick(hasInk ? "done" : "skip")}
    >
      {hasInk ? t("party-done") : t("relay-skip")}
    </Button>
  );
}

function CaptionDesk({ task, canvas }: { task: Task; canvas: number }) {
  const { view, connection, act } = useParty<View, Action>();
  const { step, ends_at } = view;
  const [typed, setTyped] = useState(task.caption ?? "");
  const field = useRef<HTMLInputElement>(null);
  const text = typed.trim();
  const handIn = () => text && act({ type: "caption", step, text });
  useEffect(() => void (hasMouse() && field.current?.focus()), [task.is_done]);

  // Room time stands still in a pause, so the clock is read and not waited for.
  const latestHandIn = useRef(handIn);
  latestHandIn.current = handIn;
  useEffect(() => {
    if (task.is_done || ends_at === null) return;
    const timer = setInterval(() => {
      if (ends_at - connection.now() <= HAND_IN_BEFORE_THE_END && latestHandIn.current())
        clearInterval(timer);
    }, 100);
    return () => clearInterval(timer);
  }, [task.is_done, ends_at]);

  return (
    <div class={`desk to-caption ${task.is_done ? "" : "typing"}`}>
      <p class={`prompt ${task.is_done && task.caption ? "long" : ""}`}>
        <bdi>{(task.is_done && task.caption) || t("relay-what-is-it")}</bdi>
      </p>
      <Page canvas={canvas} label={t("relay-picture")} isDone={task.is_done} />
      {task.is_done ? (
        <HandedIn />
      ) : (
        <Form class="controls" onSubmit={handIn}>
          <div class="row">
            <LineField
              field={field}
              label={t("relay-caption")}
              value={typed}
              maxLength={CAPTION_LENGTH}
              dir="auto"
              onChange={setTyped}
            />
            <Button look="primary" disabled={!text}>
              {t("party-done")}
            </Button>
          </div>
          <Button look="quiet" icon="skip" disabled={text !== ""} onClick={() => act({ type: "skip", step })}>
            {t("relay-skip")}
          </Button>
        </Form>
      )}
    </div>
  );
}

function Page(props: { canvas: number; label: string; isDone: boolean; children?: ComponentChildren }) {
  return (
    <div class="easel">
      <div class="leaf">
        <Picture canvas={props.canvas} label={props.label} />
        {props.children}
        {props.isDone && <p class="stamp survived">{t("party-done")}</p>}
      </div>
    </div>
  );
}

function Covered() {
  return (
    <div class="desk covered">
      <p class="stamp survived">{t("party-done")}</p>
      <HandedIn />
    </div>
  );
}

function HandedIn() {
  const { view, act, nameOf } = useParty<View, Action>();
  const element = useRef<HTMLDivElement>(null);
  // The button that had the focus has gone. This one must not get it, or a second Enter would press it.
  useEffect(() => element.current?.focus(), []);
  return (
    <div ref={element} class="controls handed-in" tabIndex={-1}>
      <Button icon="undo" onClick={() => act({ type: "resume" })}>
        {t("relay-take-back")}
      </Button>
      <p>{waitingLine(view, nameOf)}</p>
      {view.chain_count > 1 && <RollCall done={view.done} waiting={view.busy} />}
    </div>
  );
}
