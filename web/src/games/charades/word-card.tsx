import "./word-card.css";
import { useRef, useState } from "preact/hooks";
import { t } from "../../lib/i18n";
import { keepFromFlinging } from "../../lib/touch";
import { Icon } from "../../ui/icon";
import { BigWord } from "./big-word";

/** In pixels. A quick flick need not go as far as a slow drag. */
const DRAG = 80;
const FLICK = 30;
const FLICK_TIME = 250;

interface WordCardProps {
  word: string;
  /** Once it is decided, the card flies off: up if it was got. */
  got?: boolean;
  /** Returns whether the swipe counts. */
  onSwipe(got: boolean): boolean;
}

export function WordCard({ word, got, onSwipe }: WordCardProps) {
  const start = useRef<PointerEvent | undefined>(undefined);
  const [offset, setOffset] = useState(0);
  const [isHeld, setIsHeld] = useState(false);
  const isGone = got !== undefined;

  const grab = (event: PointerEvent) => {
    if (start.current || event.button !== 0) return;
    start.current = event;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    setOffset(0);
    setIsHeld(true);
  };
  const follow = (event: PointerEvent) => {
    if (event.pointerId === start.current?.pointerId) setOffset(event.clientY - start.current.clientY);
  };
  const release = (event: PointerEvent) => {
    const from = start.current;
    if (event.pointerId !== from?.pointerId) return;
    start.current = undefined;
    const [x, y] = [event.clientX - from.clientX, event.clientY - from.clientY];
    const enough = event.timeStamp - from.timeStamp < FLICK_TIME ? FLICK : DRAG;
    const isSwipe = event.type === "pointerup" && Math.abs(y) >= Math.max(enough, Math.abs(x));
    // A typed guess may have taken this card from under the finger.
    if (!(isSwipe && !isGone && onSwipe(y < 0))) setOffset(0);
    setIsHeld(false);
  };

  const isUp = got ?? offset < 0;
  return (
    <div
      class={`word-card ${isUp ? "got" : "skipped"} ${isGone ? "gone" : ""} ${isHeld ? "held" : ""}`}
      style={{
        "--offset": offset,
        "--pull": isGone ? 1 : Number(isHeld) * Math.min(Math.abs(offset) / DRAG, 1),
      }}
      aria-hidden={isGone}
      onPointerDown={grab}
      onPointerMove={follow}
      onPointerUp={release}
      onPointerCancel={release}
      onTouchMove={keepFromFlinging}
    >
      <Icon name="send" />
      <BigWord word={word} />
      <Icon name="send" />
      {(isGone || (isHeld && offset !== 0)) && (
        <p class="stamp" aria-hidden="true">
          <Icon name={isUp ? "check" : "skip"} />
          {isUp ? t("charades-got") : t("charades-skip")}
        </p>
      )}
    </div>
  );
}
