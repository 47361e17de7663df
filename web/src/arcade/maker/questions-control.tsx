import { useEffect, useState } from "preact/hooks";
import type { Question } from "../../generated/protocol";
import { t } from "../../lib/i18n";
import { Refusal } from "../../net/api";
import type { Entry } from "../../packs/entries";
import { readPack } from "../../packs/requests";
import { loadDraft, saveDraft } from "../../packs/shelf";
import { Button } from "../../ui/button";
import { lazy } from "../../ui/lazy";
import { builtInQuestions } from "../load";

const PackEditor = lazy(async () => (await import("../../packs/editor")).loadPackEditor());

/** Those in use, which this device keeps for next week. Empty for the built-in ones. */
export function useOwnQuestions(game: string): [Question[], (questions: Question[]) => void] {
  const [questions, setQuestions] = useState<Question[]>([]);
  useEffect(
    () => void loadDraft(`maker.${game}`).then((kept) => kept && setQuestions(kept.entries as Question[])),
    [],
  );
  const use = (entries: Question[]) => {
    setQuestions(entries);
    // The editor has already said so, if nothing can be kept.
    saveDraft(`maker.${game}`, { entries, pasted: "" }).catch(() => {});
  };
  return [questions, use];
}

/** What was typed by hand goes through the one reader too. */
async function checked(entries: Entry[]): Promise<Question[]> {
  if (!entries.length) return [];
  const reading = await readPack("questions", new Blob([JSON.stringify({ format: 1, questions: entries })]));
  const [first] = reading.skipped;
  if (first) throw new Refusal("skipped", `${first.where}: ${first.reason}`);
  return reading.entries as Question[];
}

interface Props {
  game: string;
  label: string;
  count: number;
  onUse(questions: Question[]): void;
}

export function QuestionsControl({ game, label, count, onUse }: Props) {
  const [editing, setEditing] = useState(false);
  return (
    <div class="setting">
      {label}
      <Button icon="pencil" onClick={() => setEditing(true)}>
        <span class="unseen">{label}</span> {count ? t("list-count", { count }) : t("list-built-in")}
      </Button>
      {editing && (
        <PackEditor
          id={`${game}.questions`}
          label={label}
          kind="questions"
          allowsPictures
          isInUse={count > 0}
          builtIn={builtInQuestions}
          onUse={(entries) => checked(entries).then(onUse)}
          onClose={() => setEditing(false)}
        />
      )}
    </div>
  );
}
