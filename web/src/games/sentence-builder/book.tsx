import "./book.css";
import { Fragment } from "preact";
import type { Author, View } from "../../generated/sentence-builder";
import { t } from "../../lib/i18n";
import { saveFile } from "../../lib/share";
import { useEndInSight } from "../../lib/use-end-in-sight";
import { useTable } from "../../room/context";
import { Button } from "../../ui/button";
import { Scenery } from "./scenery";

const INKS = 6;

const seatOf = (author: Author) => (typeof author === "object" ? author.seat : null);

export function Book() {
  const { view, table, card, nameOf } = useTable<View>();
  const { tale, over, thinking } = view;
  const page = useEndInSight(`${tale.length} ${thinking} ${over}`);
  const writers = [...new Set(tale.map(({ by }) => seatOf(by)))].filter((seat) => seat !== null);
  const byline = writers.length
    ? t("sentence-builder-authors", { names: writers.map(nameOf).join(", ") })
    : "";
  const firstByGrammar = tale.findIndex(({ by }) => by === "grammar");

  const save = () => {
    const parts = [tale.map(({ text }) => text).join("\n"), over && t("sentence-builder-the-end"), byline];
    const text = `${parts.filter(Boolean).join("\n\n")}\n`;
    saveFile(`${card.name}.txt`, new Blob([text], { type: "text/plain;charset=utf-8" }));
  };
  return (
    <div class="book">
      <header>
        <Scenery chapter={over ? "resolution" : view.chapter} />
        <h3>
          {over ? t("sentence-builder-tale") : t("sentence-builder-chapter", { chapter: view.chapter })}
        </h3>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section ref={page} class="leaf" tabIndex={0} aria-label={t("sentence-builder-tale")}>
        {tale.map(({ by, text }, index) => {
          const seat = seatOf(by);
          return (
            <Fragment key={index}>
              {index === firstByGrammar && <p class="aside">{t("sentence-builder-english-only")}</p>}
              <p class={seat === null ? `told ${index ? "" : "opening"}` : `written ink-${seat % INKS}`}>
                {seat !== null && table.seats.length > 1 && <bdi class="writer">{nameOf(seat)}</bdi>}
                <span dir="auto" lang={by === "grammar" ? "en" : view.language}>
                  {text}
                </span>
              </p>
            </Fragment>
          );
        })}
        {thinking && (
          <p class="dots" aria-hidden="true">
            <i /> <i /> <i />
          </p>
        )}
        {over && (
          <footer>
            <strong>{t("sentence-builder-the-end")}</strong>
            <p class="aside">{byline}</p>
            <Button icon="save" look="primary" onClick={save}>
              {t("sentence-builder-save")}
            </Button>
          </footer>
        )}
      </section>
      {!over && tale.length > 1 && <Button icon="save" label={t("sentence-builder-save")} onClick={save} />}
    </div>
  );
}
