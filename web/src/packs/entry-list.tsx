import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PackKind, Question } from "../generated/protocol";
import { t } from "../lib/i18n";
import { messageOf, Refusal } from "../net/api";
import { Button } from "../ui/button";
import { FormError, LineField, useAttempt } from "../ui/form";
import { blankEntry, type Entry, isQuestion, summaryOf } from "./entries";
import { FileButton } from "./file-button";
import { Picture, QuestionForm } from "./question-form";
import { readPicture } from "./requests";

const PAGE = 20;

interface ListProps {
  kind: PackKind;
  withPictures?: boolean;
  allowsPictures?: boolean;
  entries: Entry[];
  onChange(change: (entries: Entry[]) => Entry[]): void;
}

/** A page of a pack's entries, each to be changed or removed. */
export function EntryList({ kind, withPictures, allowsPictures, entries, onChange }: ListProps) {
  const [wantedPage, setPage] = useState(0);
  const [search, setSearch] = useState("");
  const [opened, setOpened] = useState(entries.length === 1 ? 0 : undefined);
  const [removed, setRemoved] = useState<{ place: number; entry: Entry }>();
  const { error, attempt } = useAttempt();
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(
    () => list.current?.querySelector<HTMLInputElement>(".opened input:not([type])")?.focus(),
    [opened],
  );

  const matches = (entry: Entry) => summaryOf(entry).toLowerCase().includes(search.toLowerCase());
  const found = [...entries.entries()].filter(([place, entry]) => place === opened || matches(entry));
  const pages = Math.ceil(found.length / PAGE);
  const page = Math.max(0, Math.min(wantedPage, pages - 1));
  const add = (entry: Entry) => {
    onChange((latest) => [...latest, entry]);
    setSearch("");
    setPage(Infinity);
    setOpened(entries.length);
  };
  const addPictures = async (files: File[]) => {
    const failures: string[] = [];
    for (const file of files) {
      const withIt = (picture: string) =>
        add({ ...(blankEntry(kind) as Question), question: t("editor-what-is-this"), picture });
      await readPicture(file).then(withIt, (failure) => failures.push(`${file.name}: ${messageOf(failure)}`));
    }
    if (failures.length) throw new Refusal("pictures", failures.join(" "));
  };
  const remove = (place: number, entry: Entry) => {
    onChange((latest) => latest.toSpliced(place, 1));
    setRemoved({ place, entry });
    setOpened(undefined);
  };
  const restore = () => {
    if (removed) onChange((latest) => latest.toSpliced(removed.place, 0, removed.entry));
    setRemoved(undefined);
  };
  return (
    <>
      {entries.length > PAGE && (
        <LineField label={t("editor-search")} value={search} enterkeyhint="search" onChange={setSearch} />
      )}
      {withPictures && !entries.length && <p class="muted">{t("editor-pictures-note")}</p>}
      <ol ref={list} class="entries-edited">
        {found.slice(page * PAGE, (page + 1) * PAGE).map(([place, entry]) => (
          <li key={place} class={place === opened ? "opened" : ""}>
            <span class="muted">{place + 1}</span>
            <Fields
              entry={entry}
              number={place + 1}
              isOpen={place === opened}
              leastAnswers={kind === "questions" ? 2 : 1}
              withPicture={allowsPictures}
              onToggle={() => setOpened(place === opened ? undefined : place)}
              onChange={(changed) => onChange((latest) => latest.with(place, changed))}
            />
            <Button
              icon="trash"
              look="quiet"
              label={t("editor-remove", { number: place + 1 })}
              onClick={() => remove(place, entry)}
            />
          </li>
        ))}
      </ol>
      {pages > 1 && (
        <div class="row pages">
          <Button
            icon="back"
            label={t("editor-page-before")}
            disabled={!page}
            onClick={() => setPage(page - 1)}
          />
          <span class="grow">{t("editor-page", { page: page + 1, pages })}</span>
          <Button
            icon="back"
            label={t("editor-page-after")}
            disabled={page + 1 === pages}
            onClick={() => setPage(page + 1)}
          />
        </div>
      )}
      <FormError text={error} />
      <div class="buttons">
        {withPictures ? (
          <FileButton accept="image/*" multiple onPick={(files) => attempt(() => addPictures(files))}>
            {t("editor-add-pictures")}
          </FileButton>
        ) : (
          <Button icon="plus" onClick={() => add(blankEntry(kind))}>
            {t("editor-add")}
          </Button>
        )}
        {removed && (
          <Button icon="undo" onClick={restore}>
            {t("editor-restore")}
          </Button>
        )}
      </div>
    </>
  );
}

interface FieldsProps {
  entry: Entry;
  number: number;
  isOpen: boolean;
  leastAnswers: number;
  withPicture?: boolean;
  onToggle(): void;
  onChange(entry: Entry): void;
}

function Fields({ entry, number, isOpen, onToggle, onChange, ...form }: FieldsProps) {
  const label = t("editor-entry", { number });
  if (typeof entry === "string")
    return <LineField label={label} value={entry} maxLength={40} dir="auto" onChange={onChange} />;
  if (!isQuestion(entry))
    return (
      <div class="stack">
        {(["a", "b"] as const).map((side) => (
          <LineField
            key={side}
            label={`${label} ${side.toUpperCase()}`}
            value={entry[side]}
            maxLength={120}
            dir="auto"
            onChange={(text) => onChange({ ...entry, [side]: text })}
          />
        ))}
      </div>
    );
  return (
    <>
      <button type="button" class="row summary" aria-expanded={isOpen} onClick={onToggle}>
        {entry.picture && <Picture uri={entry.picture} />}
        <bdi class="two-lines">{summaryOf(entry) || label}</bdi>
      </button>
      {isOpen && <QuestionForm {...form} question={entry} onChange={onChange} />}
    </>
  );
}
