import type { Board, Page, Section, View } from "../../generated/story";
import { t } from "../../lib/i18n";
import { Button } from "../../ui/button";
import { Choice } from "../../ui/form";
import { Sheet } from "../../ui/sheet";
import { Chart, Lineup } from "./charts";
import { Choices, type Move } from "./choices";
import { say } from "./words";

const PAGES: Page[] = [
  "character",
  "missions",
  "lore",
  "relations",
  "world",
  "discoveries",
  "settings",
  "more",
];
const LEVELS = ["easy", "normal", "hard"] as const;

export function Entries({ section }: { section: Section }) {
  return (
    <section class="entries">
      <h3>{say(section.title)}</h3>
      {section.entries.length === 0 && <p class="muted">{t("story-nothing-yet")}</p>}
      {section.entries.map(({ name, tag, details, meter, struck }, index) => (
        <div key={index} class={struck ? "struck" : ""}>
          <p class="row">
            <b class="grow">{say(name)}</b>
            {tag && <span class="tag">{say(tag)}</span>}
          </p>
          {meter !== null && <progress max={100} value={meter} aria-label={say(name)} />}
          {details.map((detail, line) => (
            <p key={line} class="muted">
              {say(detail)}
            </p>
          ))}
        </div>
      ))}
    </section>
  );
}

export function CommandBoard({ view, board, move }: { view: View; board: Board; move: Move }) {
  const { page } = board;
  const around = view.surroundings;
  return (
    <Sheet title={t("story-board")} onClose={() => move({ type: "return" })}>
      <nav class="buttons pages">
        {PAGES.map((one) => (
          <Button key={one} pressed={one === page} onClick={() => move({ type: "open", page: one })}>
            {t("story-page", { page: one })}
          </Button>
        ))}
      </nav>
      {around && page === "world" && <Chart around={around} />}
      {around && page === "discoveries" && <Lineup around={around} />}
      {page === "more" && <Choices choices={view.more} move={move} idle={false} />}
      {page === "settings" && (
        <>
          <Choice
            label={t("story-difficulty")}
            value={view.level}
            options={LEVELS.map((level) => [level, t("story-level", { level })])}
            onChange={(level) => move({ type: "difficulty", level })}
          />
          <div class="buttons">
            <Button icon="save" onClick={() => move({ type: "save" })}>
              {t("story-save")}
            </Button>
            <Button icon="undo" onClick={() => move({ type: "rewind" })}>
              {t("story-rewind")}
            </Button>
          </div>
        </>
      )}
      {board.sections.map((section) => (
        <Entries key={say(section.title)} section={section} />
      ))}
      {page === "settings" && <p class="muted">{t("story-credit")}</p>}
      <Button look="primary" onClick={() => move({ type: "return" })}>
        {t("story-return")}
      </Button>
    </Sheet>
  );
}
