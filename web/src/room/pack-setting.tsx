import { useState } from "preact/hooks";
import type { GameCard, PackKind } from "../generated/protocol";
import { t } from "../lib/i18n";
import { keyOf } from "../lib/translator";
import type { Entry } from "../packs/entries";
import { builtInPack } from "../packs/requests";
import { Button } from "../ui/button";
import { lazy } from "../ui/lazy";
import { type Field, fieldsOf, lengthOf, packSize } from "./fields";

const PackEditor = lazy(async () => (await import("../packs/editor")).loadPackEditor());

interface PackProps {
  card: GameCard;
  name: string;
  field: Field;
  kind: PackKind;
  /** All of the game's, since the built-in pack may depend on any. */
  settings: Record<string, unknown>;
  onUse(entries: Entry[]): Promise<unknown>;
}

export function PackSetting({ card, name, field, kind, settings, onUse }: PackProps) {
  const [editing, setEditing] = useState(false);
  const label = t(keyOf(card.id, `setting-${name}`));
  const plain = fieldsOf(card).filter(([, { type }]) => type !== "array");
  const builtIn = () =>
    builtInPack(card.id, name, Object.fromEntries(plain.map(([key]) => [key, `${settings[key]}`])));
  return (
    <div class="setting">
      {label}
      <Button icon="pencil" onClick={() => setEditing(true)}>
        <span class="unseen">{label}</span> {packSize(field, settings[name])}
      </Button>
      {editing && (
        <PackEditor
          id={`${card.id}.${name}`}
          label={label}
          kind={kind}
          withPictures={field["x-pictures"]}
          isInUse={lengthOf(settings[name]) > 0}
          builtIn={field["x-pictures"] ? undefined : builtIn}
          onUse={onUse}
          onClose={() => setEditing(false)}
        />
      )}
    </div>
  );
}
