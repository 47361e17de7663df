import "./log.css";
import type { View } from "../../generated/twenty-questions";
import { t } from "../../lib/i18n";
import { useEndInSight } from "../../lib/use-end-in-sight";
import { wordFor } from "./latest";
import { QUESTIONS } from "./orb";

/** A card for each question: face down until it is asked, and then as it was understood, with its answer. */
export function Log({ view }: { view: View }) {
  const list = useEndInSight<HTMLOListElement>(view.asked.length);
  const lookOf = (card: number) =>
    card < view.asked.length ? "turned" : card === view.asked.length && !view.secret ? "next" : "";
  return (
    <div class="cloth">
      <div class="spread backs" aria-hidden="true">
        {Array.from({ length: QUESTIONS }, (_, index) => (
          <i key={index} class={lookOf(index)} data-number={index + 1} />
        ))}
      </div>
      {view.asked.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        <ol ref={list} class="spread answers" aria-label={t("twenty-questions-log")} tabIndex={0}>
          {view.asked.map(({ question, reading, answer }, index) => (
            <li key={index} class={answer}>
              <small>{index + 1}</small>
              <bdi class="grow" lang={view.language}>
                {reading ?? question}
              </bdi>
              <b>{wordFor(answer)}</b>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
