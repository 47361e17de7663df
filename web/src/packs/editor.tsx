import "./editor.css";
import { useEffect, useState } from "preact/hooks";
import { loadOtherMessages } from "../games/chunks";
import type { PackKind } from "../generated/protocol";
import { t } from "../lib/i18n";
import { recall } from "../lib/storage";
import { useChange } from "../lib/use-change";
import { useLoaded } from "../lib/use-loaded";
import { Button } from "../ui/button";
import { FormError, useAttempt } from "../ui/form";
import { Sheet } from "../ui/sheet";
import { type Entry, filledIn } from "./entries";
import { EntryList } from "./entry-list";
import { KeepForm } from "./kept";
import { exportPack } from "./requests";
import { type Draft, loadDraft, saveDraft } from "./shelf";
import { Sources } from "./sources";

export interface EditorProps {
  /** Names its draft on this device. */
  id: string;
  label: string;
  kind: PackKind;
  /** Each question needs one. */
  withPictures?: boolean;
  /** A question may have one. */
  allowsPictures?: boolean;
  /** Whether the host's own entries are in use now. */
  isInUse: boolean;
  builtIn?(): Promise<Entry[]>;
  /** Empty for the built-in pack. If it throws, the editor stays open and shows why. */
  onUse(entries: Entry[]): Promise<unknown>;
  onClose(): void;
}

export async function loadPackEditor() {
  await loadOtherMessages("editor");
  return PackEditor;
}

/** The server never sends a pack back, so what is being edited is kept on this device. */
function PackEditor(props: EditorProps) {
  // A list from before there were drafts is a text.
  const fallback = (): Draft => ({ entries: [], pasted: recall<string>(`list.${props.id}`) ?? "" });
  const draft = useLoaded(async () => (await loadDraft(props.id)) ?? fallback(), props.id).value;
  return (
    <Sheet title={props.label} onClose={props.onClose}>
      {draft && <Editor {...props} saved={draft} />}
    </Sheet>
  );
}

function Editor({ saved, ...props }: EditorProps & { saved: Draft }) {
  const { id, label, kind, withPictures, isInUse, onUse, onClose } = props;
  const [draft, setDraft] = useState(saved);
  const [isImporting, setIsImporting] = useState(!saved.entries.length && !withPictures);
  const [isKeeping, setIsKeeping] = useState(false);
  const [isUnsaved, setIsUnsaved] = useState(false);
  const { busy, error, attempt } = useAttempt();
  const store = (next: Draft) =>
    saveDraft(id, next).then(
      () => setIsUnsaved(false),
      () => setIsUnsaved(true),
    );
  useChange(draft, () => store(draft));
  useEffect(
    () => document.querySelector(".pack-editor .error")?.scrollIntoView({ block: "nearest" }),
    [error],
  );

  const entries = filledIn(draft.entries);
  const use = (used: Entry[]) =>
    attempt(async () => {
      // A refusal counts entries, so the list must show what was sent.
      if (!isImporting && used.length) setDraft({ ...draft, entries: used });
      await onUse(used);
      if (used.length) await store({ entries: used, pasted: "" });
      onClose();
    });
  const edit = (edited: Entry[]) => {
    setDraft({ entries: edited, pasted: "" });
    setIsImporting(false);
  };
  const goBack = isInUse && (
    <Button disabled={busy} onClick={() => use([])}>
      {withPictures ? t("editor-use-none") : t("editor-use-built-in")}
    </Button>
  );
  return (
    <div class="stack pack-editor">
      {isUnsaved && <p class="tip">{t("editor-unsaved")}</p>}
      {isImporting ? (
        <Sources
          {...props}
          pasted={draft.pasted}
          present={draft.entries}
          error={error}
          onPaste={(pasted) => setDraft({ ...draft, pasted })}
          onEdit={edit}
          onUse={use}
        >
          {goBack}
        </Sources>
      ) : (
        <>
          <div class="buttons">
            <Button icon="copy" onClick={() => setIsImporting(true)}>
              {t("editor-import")}
            </Button>
            <Button icon="lock" disabled={!entries.length} onClick={() => setIsKeeping(true)}>
              {t("editor-keep")}
            </Button>
            <Button
              icon="save"
              disabled={!entries.length}
              onClick={() => attempt(() => exportPack(kind, label, entries))}
            >
              {t("editor-export")}
            </Button>
          </div>
          {isKeeping && <KeepForm kind={kind} entries={entries} onDone={() => setIsKeeping(false)} />}
          <EntryList
            kind={kind}
            withPictures={withPictures}
            allowsPictures={withPictures || props.allowsPictures}
            entries={draft.entries}
            onChange={(change) => setDraft((latest) => ({ ...latest, entries: change(latest.entries) }))}
          />
          <footer class="stack">
            <FormError text={error} />
            <div class="buttons">
              {goBack}
              <Button look="primary" disabled={busy || !entries.length} onClick={() => use(entries)}>
                {t("editor-use", { count: entries.length })}
              </Button>
            </div>
          </footer>
        </>
      )}
    </div>
  );
}
