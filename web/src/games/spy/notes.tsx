import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Action } from "../../generated/spy";
import { t } from "../../lib/i18n";
import { Face, Fitted } from "./parts";
import { Questions } from "./questions";
import { othersOf, useSpy } from "./use-spy";

/** Both roles get both lists, so that nobody is given away by what they tap. */
export function Notes() {
  const { view, nameOf } = useSpy();
  const [page, setPage] = useState("places");
  const pages = { places: t("spy-places"), suspects: t("spy-suspects"), questions: t("spy-questions") };
  return (
    <div class="sheaf">
      <div class="choice" role="radiogroup" aria-label={t("spy-notes")}>
        {Object.entries(pages).map(([key, title]) => (
          <label key={key}>
            <input type="radio" name="spy-notes" checked={key === page} onChange={() => setPage(key)} />
            <span>{title}</span>
          </label>
        ))}
      </div>
      <p class="aside">{page === "questions" ? t("spy-questions-note") : t("spy-notes-note")}</p>
      {page === "questions" && <Questions />}
      {page === "places" && (
        <div class="scroller slips">
          {view.places.map((text, place) => (
            <Crossable
              key={text}
              isCrossed={view.crossed_places.includes(place)}
              action={(crossed) => ({ type: "cross_place", place, crossed })}
            >
              <Fitted text={text} />
            </Crossable>
          ))}
        </div>
      )}
      {page === "suspects" && (
        <div class="scroller slips">
          {othersOf(view).map((seat) => (
            <Crossable
              key={seat}
              isCrossed={view.crossed_suspects.includes(seat)}
              action={(crossed) => ({ type: "cross_suspect", seat, crossed })}
            >
              <Face seat={seat} />
              <Fitted text={nameOf(seat)} />
            </Crossable>
          ))}
        </div>
      )}
    </div>
  );
}

interface CrossableProps {
  isCrossed: boolean;
  action(crossed: boolean): Action;
  children: ComponentChildren;
}

/** Shows a tap at once, also on a phone whose connection is still waking up. */
function Crossable({ isCrossed, action, children }: CrossableProps) {
  const { act } = useSpy();
  const [pending, setPending] = useState<{ crossed: boolean }>();
  const shown = pending?.crossed ?? isCrossed;
  const toggle = async () => {
    const tap = { crossed: !shown };
    setPending(tap);
    await act(action(tap.crossed));
    setPending((latest) => (latest === tap ? undefined : latest));
  };
  return (
    <button type="button" class={`slip ${shown ? "crossed" : ""}`} aria-pressed={shown} onClick={toggle}>
      {children}
    </button>
  );
}
