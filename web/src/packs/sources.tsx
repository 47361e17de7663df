import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../lib/i18n";
import { messageOf } from "../net/api";
import { Button } from "../ui/button";
import { FormError } from "../ui/form";
import type { EditorProps } from "./editor";
import { blankEntry, type Entry, summaryOf } from "./entries";
import { FileButton } from "./file-button";
import { KeptPacks } from "./kept";
import { type Reading, readPack, saveTemplate } from "./requests";

/** Typing is read once it pauses. */
const READ_AFTER = 500;
const ENTRIES_SHOWN = 100;

interface SourcesProps extends Pick<EditorProps, "label" | "kind" | "builtIn"> {
  pasted: string;
  /** What the editor's list holds now. */
  present: Entry[];
  error?: string;
  onPaste(text: string): void;
  onEdit(entries: Entry[]): void;
  onUse(entries: Entry[]): void;
  children: ComponentChildren;
}

/** Pasted text, a file, a kept pack or the built-in one, and what was read from it. */
export function Sources({
  label,
  kind,
  builtIn,
  pasted,
  present,
  error,
  onPaste,
  onEdit,
  onUse,
  children,
}: SourcesProps) {
  const [result, setResult] = useState<{ name?: string; reading?: Reading; refusal?: string }>({});
  const latest = useRef(0);
  const show = async (name: string | undefined, load: () => Promise<Reading>) => {
    const turn = ++latest.current;
    const outcome = await load().then(
      (reading) => ({ reading }),
      (failure) => ({ refusal: messageOf(failure) }),
    );
    if (turn === latest.current) setResult({ name, ...outcome });
  };
  const showWhole = (name: string, load: () => Promise<Entry[]>) =>
    show(name, async () => ({ entries: await load(), skipped: [], notes: [] }));
  useLayoutEffect(() => {
    latest.current++;
    setResult({});
    const timer = setTimeout(
      () => pasted.trim() && show(undefined, () => readPack(kind, new Blob([pasted]))),
      READ_AFTER,
    );
    return () => clearTimeout(timer);
  }, [pasted]);

  const { name, reading, refusal } = result;
  const getTemplate = () =>
    saveTemplate(kind, t("editor-template")).catch((failure) => setResult({ refusal: messageOf(failure) }));
  return (
    <>
      <p class="muted">{t("editor-note", { kind })}</p>
      <textarea
        aria-label={label}
        placeholder={t("editor-example", { kind })}
        dir="auto"
        value={pasted}
        onInput={(event) => onPaste(event.currentTarget.value)}
      />
      <div class="buttons">
        <FileButton onPick={([file]) => file && show(file.name, () => readPack(kind, file))}>
          {t("editor-pick-file")}
        </FileButton>
        <Button icon="save" onClick={getTemplate}>
          {t("editor-template")}
        </Button>
        {builtIn && (
          <Button onClick={() => showWhole(t("editor-built-in"), builtIn)}>{t("editor-built-in")}</Button>
        )}
        <Button icon="pencil" onClick={() => onEdit(present.length ? present : [blankEntry(kind)])}>
          {t("editor-by-hand", { count: present.length })}
        </Button>
      </div>
      <KeptPacks kind={kind} onOpen={(pack) => showWhole(pack.name, async () => pack.entries)} />
      {reading && <Report name={name} reading={reading} />}
      <footer class="stack">
        <FormError text={refusal ? [name, refusal].filter(Boolean).join(": ") : error} />
        <div class="buttons">
          {!reading && children}
          {reading && present.length > 0 && (
            <Button icon="plus" onClick={() => onEdit([...present, ...reading.entries])}>
              {t("editor-add-to", { count: present.length })}
            </Button>
          )}
          {reading && (
            <>
              <Button icon="pencil" onClick={() => onEdit(reading.entries)}>
                {t("editor-edit")}
              </Button>
              <Button look="primary" onClick={() => onUse(reading.entries)}>
                {t("editor-use", { count: reading.entries.length })}
              </Button>
            </>
          )}
        </div>
      </footer>
    </>
  );
}

function Report({ name, reading }: { name?: string; reading: Reading }) {
  const { entries, skipped, notes } = reading;
  const report = useRef<HTMLElement>(null);
  // Pasted text keeps the screen, since its owner may still be typing.
  useEffect(() => void (name && report.current?.scrollIntoView({ block: "start" })), [reading]);
  return (
    <section ref={report} class="stack reading">
      <p role="status">
        {name && <bdi>{name}: </bdi>}
        <b>{t("editor-read", { count: entries.length, skipped: skipped.length })}</b>
      </p>
      {notes.map((note) => (
        <p key={note} class="muted">
          {note}
        </p>
      ))}
      {skipped.length > 0 && (
        <ul class="tip">
          {skipped.slice(0, ENTRIES_SHOWN).map(({ where, reason }, place) => (
            <li key={place}>
              <b>{where}:</b> <bdi>{reason}</bdi>
            </li>
          ))}
          <More count={skipped.length} />
        </ul>
      )}
      <ol class={typeof entries[0] === "string" ? "words" : ""}>
        {entries.slice(0, ENTRIES_SHOWN).map((entry, place) => (
          <li key={place} dir="auto">
            {summaryOf(entry)}
          </li>
        ))}
        <More count={entries.length} />
      </ol>
    </section>
  );
}

function More({ count }: { count: number }) {
  return count > ENTRIES_SHOWN ? (
    <li class="muted">{t("editor-more", { count: count - ENTRIES_SHOWN })}</li>
  ) : null;
}
