import type { View } from "../../generated/twenty-questions";
import { t } from "../../lib/i18n";
import { useEndInSight } from "../../lib/use-end-in-sight";
import { wordFor } from "./latest";

/** Every answer so far, under the question as it was understood. */
export function Log({ view }: { view: View }) {
  const list = useEndInSight<HTMLOListElement>(view.asked.length);
  if (!view.asked.length) return <p class="answers empty">{t("twenty-questions-rule-1")}</p>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <ol ref={list} class="answers" aria-label={t("twenty-questions-log")} tabIndex={0}>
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
  );
}
