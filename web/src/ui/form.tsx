import type { ComponentChildren, InputHTMLAttributes, Ref } from "preact";
import { useId, useState } from "preact/hooks";
import { t } from "../lib/i18n";
import { messageOf } from "../net/api";
import { Button } from "./button";

/** Safari reports the Enter that confirms an IME candidate after composing has ended, by this code. */
const IME_KEY_CODE = 229;

export function Form(props: { class?: string; onSubmit: () => unknown; children: ComponentChildren }) {
  const submit = (event: Event) => {
    event.preventDefault();
    props.onSubmit();
  };
  const ignoreImeEnter = (event: KeyboardEvent) => {
    if (event.key === "Enter" && (event.isComposing || event.keyCode === IME_KEY_CODE))
      event.preventDefault();
  };
  return (
    <form class={props.class ?? "stack"} onSubmit={submit} onKeyDown={ignoreImeEnter}>
      {props.children}
    </form>
  );
}

/** Runs one call to the server at a time, and keeps the reason if it fails. */
export function useAttempt() {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();
  const attempt = async (call: () => Promise<unknown>) => {
    if (busy) return;
    setBusy(true);
    setError(undefined);
    await call().catch((failure) => setError(messageOf(failure)));
    setBusy(false);
  };
  return { busy, error, attempt };
}

export function FormError({ text }: { text?: string }) {
  return text ? (
    <p class="error" role="alert">
      {text}
    </p>
  ) : null;
}

interface FieldProps<T> {
  label: string;
  value: T;
  onChange(value: T): void;
}

export function TextField(
  props: FieldProps<string> & { maxLength: number; placeholder?: string; focus?: boolean },
) {
  return (
    <label class="field">
      {props.label}
      <input
        value={props.value}
        maxLength={props.maxLength}
        placeholder={props.placeholder}
        autofocus={props.focus}
        autocomplete="off"
        enterkeyhint="go"
        dir="auto"
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
    </label>
  );
}

type Typing = "autocapitalize" | "autocorrect" | "autofocus" | "enterkeyhint" | "maxLength" | "spellcheck";

interface LineFieldProps extends Pick<InputHTMLAttributes, Typing | "dir" | "lang" | "placeholder"> {
  field?: Ref<HTMLInputElement>;
}

/** A line to send, whose label stands in the field itself. */
export function LineField({ label, onChange, field, ...more }: FieldProps<string> & LineFieldProps) {
  return (
    <input
      ref={field}
      aria-label={label}
      placeholder={label}
      autocomplete="off"
      enterkeyhint="send"
      onInput={(event) => onChange(event.currentTarget.value)}
      {...more}
    />
  );
}

export function NameField(
  props: Omit<FieldProps<string>, "label"> & { label?: string; placeholder?: string; focus?: boolean },
) {
  return <TextField {...props} label={props.label ?? t("your-name")} maxLength={24} />;
}

export function Switch({ label, value, onChange }: FieldProps<boolean>) {
  return (
    <label class="setting">
      {label}
      <input
        type="checkbox"
        role="switch"
        checked={value}
        aria-checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

export function Choice<T extends string>(props: FieldProps<T> & { options: [value: T, name: string][] }) {
  const group = useId();
  return (
    <div class="setting" role="radiogroup" aria-label={props.label}>
      {props.label}
      <div class="choice">
        {props.options.map(([value, name]) => (
          <label key={value}>
            <input
              type="radio"
              name={group}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            <span>{name}</span>
          </label>
        ))}
      </div>
    </div>
  );
}

export function Stepper(props: FieldProps<number> & { min: number; max: number; step?: number }) {
  const { label, value, min, max, step = 1 } = props;
  const change = (by: number) => props.onChange(Math.max(min, Math.min(value + by, max)));
  return (
    <div class="setting">
      {label}
      <div class="stepper">
        <Button
          icon="minus"
          label={t("fewer", { label })}
          disabled={value <= min}
          onClick={() => change(-step)}
        />
        <output aria-label={label}>{value}</output>
        <Button
          icon="plus"
          label={t("more", { label })}
          disabled={value >= max}
          onClick={() => change(step)}
        />
      </div>
    </div>
  );
}
