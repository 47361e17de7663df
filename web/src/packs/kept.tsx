import { useState } from "preact/hooks";
import type { PackKind } from "../generated/protocol";
import { t } from "../lib/i18n";
import { useLoaded } from "../lib/use-loaded";
import { Button } from "../ui/button";
import { Form, FormError, LineField } from "../ui/form";
import { Confirm } from "../ui/sheet";
import { toast } from "../ui/toast";
import type { Entry } from "./entries";
import { forgetPack, type KeptPack, keepPack, keptPacks } from "./shelf";

export function KeptPacks({ kind, onOpen }: { kind: PackKind; onOpen(pack: KeptPack): void }) {
  const [forgotten, setForgotten] = useState(0);
  const [doomed, setDoomed] = useState<KeptPack>();
  const packs = useLoaded(() => keptPacks(kind), `${forgotten}`).value ?? [];
  if (!packs.length) return null;
  return (
    <section class="stack kept">
      <h3>{t("editor-kept")}</h3>
      {packs.map((pack) => (
        <div key={pack.kind + pack.name} class="row">
          <Button onClick={() => onOpen(pack)}>
            <bdi class="one-line">{pack.name}</bdi> <span class="tag">{pack.entries.length}</span>
          </Button>
          <Button
            icon="trash"
            look="quiet"
            label={t("editor-forget", { name: pack.name })}
            onClick={() => setDoomed(pack)}
          />
        </div>
      ))}
      {doomed && (
        <Confirm
          title={t("editor-forget", { name: doomed.name })}
          text={t("editor-forget-note")}
          onConfirm={() => forgetPack(doomed).then(() => setForgotten(forgotten + 1))}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </section>
  );
}

export function KeepForm({ kind, entries, onDone }: { kind: PackKind; entries: Entry[]; onDone(): void }) {
  const [typed, setTyped] = useState("");
  const [hasFailed, setHasFailed] = useState(false);
  const name = typed.trim();
  const replaces = useLoaded(() => keptPacks(kind), kind).value?.some(
    (pack) => pack.kind === kind && pack.name === name,
  );
  const keep = async () => {
    await keepPack({ name, kind, entries });
    toast(t("editor-was-kept", { name }));
    onDone();
  };
  return (
    <Form onSubmit={() => keep().catch(() => setHasFailed(true))}>
      <div class="row">
        <LineField
          label={t("editor-pack-name")}
          value={typed}
          maxLength={60}
          dir="auto"
          onChange={setTyped}
        />
        <Button look="primary" disabled={!name}>
          {replaces ? t("editor-replace") : t("editor-save")}
        </Button>
      </div>
      <FormError text={hasFailed ? t("editor-unsaved") : undefined} />
    </Form>
  );
}
