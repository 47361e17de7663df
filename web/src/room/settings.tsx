import { useRef, useState } from "preact/hooks";
import type { Configure } from "../generated/protocol";
import { language, t } from "../lib/i18n";
import { recall, remember } from "../lib/storage";
import { Button } from "../ui/button";
import { Choice, Form, FormError, Stepper, Switch, TextField } from "../ui/form";
import { Sheet } from "../ui/sheet";
import { useRoom } from "./context";

/** The part of JSON Schema that settings use. */
interface Field {
  type: "integer" | "boolean" | "string" | "array";
  enum?: string[];
  format?: string;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  "x-step"?: number;
}

/** The game's settings, from its schema: a form for the host, and a summary for the rest. */
export function GameSettings() {
  const { card, you } = useRoom();
  const fields = Object.entries((card.settings as { properties?: Record<string, Field> }).properties ?? {});
  return (
    <div class={you.host ? "" : "read-only"}>
      {fields.map(([name, field]) => (
        <Setting key={name} name={name} field={field} />
      ))}
      {you.host && <SeatLimit />}
    </div>
  );
}

export function SeatLimit() {
  const { card, room } = useRoom();
  const [value, change] = useEager(room.max_players, (max_players) => ({ max_players }));
  if (card.min_players === card.max_players) return null;
  return (
    <Stepper
      label={t("max-players")}
      value={value}
      min={card.min_players}
      max={card.max_players}
      onChange={change}
    />
  );
}

/** Shows a change before the server has confirmed it, so that quick taps add up. */
function useEager<T>(confirmed: T, toRequest: (value: T) => Configure): [T, (value: T) => void] {
  const { send } = useRoom();
  const [wanted, setWanted] = useState<{ value: T }>();
  const latest = useRef(0);
  const change = async (value: T) => {
    const turn = ++latest.current;
    setWanted({ value });
    await send({ type: "configure", ...toRequest(value) });
    if (turn === latest.current) setWanted(undefined);
  };
  return [wanted ? wanted.value : confirmed, change];
}

function Setting({ name, field }: { name: string; field: Field }) {
  const { card, room, you } = useRoom();
  const [value, onChange] = useEager(room.settings[name], (value) => ({ settings: { [name]: value } }));
  const key = `${card.id}-setting-${name}`;
  const label = t(key);
  const nameOf = (option: string) =>
    field.format === "language"
      ? (new Intl.DisplayNames(language, { type: "language" }).of(option) ?? option)
      : t(`${key}-${option}`);
  // A secret list comes as its length.
  const count = Array.isArray(value) ? value.length : Number(value);

  if (!you.host || field.enum?.length === 1) {
    const shown = field.enum
      ? nameOf(`${value}`)
      : field.type === "boolean"
        ? t("switch-state", { state: `${value}` })
        : field.type === "array"
          ? t("list-count", { count })
          : `${value}`;
    return (
      <p class="setting">
        {label} <b>{shown}</b>
      </p>
    );
  }
  if (field.enum) {
    return (
      <Choice
        label={label}
        value={`${value}`}
        options={field.enum.map((one) => [one, nameOf(one)])}
        onChange={onChange}
      />
    );
  }
  switch (field.type) {
    case "boolean":
      return <Switch label={label} value={value === true} onChange={onChange} />;
    case "integer": {
      const { minimum = 0, maximum = 100 } = field;
      return (
        <Stepper
          label={label}
          value={count}
          min={minimum}
          max={maximum}
          step={field["x-step"]}
          onChange={onChange}
        />
      );
    }
    case "string":
      return (
        <TextField label={label} value={`${value}`} maxLength={field.maxLength ?? 200} onChange={onChange} />
      );
    case "array":
      return <ListSetting label={label} name={name} count={count} />;
  }
}

function ListSetting({ label, name, count }: { label: string; name: string; count: number }) {
  const [editing, setEditing] = useState(false);
  return (
    <div class="setting">
      {label}
      <Button icon="pencil" onClick={() => setEditing(true)}>
        <span class="unseen">{label}</span> {t("list-count", { count })}
      </Button>
      {editing && <ListEditor label={label} name={name} onClose={() => setEditing(false)} />}
    </div>
  );
}

/** Lines that start with # are comments. */
function splitList(text: string): string[] {
  const entries = text.replace(/^\s*#.*/gm, "").split(/[\r\n,;\t，、،]/);
  return [...new Set(entries.map((entry) => entry.trim()).filter(Boolean))];
}

/** The server never sends a secret list back, so the text is kept on this device. */
function ListEditor({ label, name, onClose }: { label: string; name: string; onClose(): void }) {
  const { connection, card } = useRoom();
  const storageName = `list.${card.id}.${name}`;
  const [text, setText] = useState(() => recall<string>(storageName) ?? "");
  const [error, setError] = useState<string>();
  const entries = splitList(text);
  const use = async (list: string[]) => {
    const { refusal } = await connection.request({ type: "configure", settings: { [name]: list } });
    if (refusal) setError(refusal.message);
    else onClose();
  };
  const edit = (typed: string) => {
    setText(typed);
    remember(storageName, typed);
  };
  return (
    <Sheet title={label} onClose={onClose}>
      <Form onSubmit={() => use(entries)}>
        <p class="muted">{t("list-note")}</p>
        <textarea
          aria-label={label}
          rows={7}
          dir="auto"
          value={text}
          onInput={(event) => edit(event.currentTarget.value)}
        />
        <FormError text={error} />
        <div class="buttons">
          <Button onClick={() => use([])}>{t("list-use-none")}</Button>
          <Button look="primary" disabled={!entries.length}>
            {t("list-use", { count: entries.length })}
          </Button>
        </div>
      </Form>
    </Sheet>
  );
}
