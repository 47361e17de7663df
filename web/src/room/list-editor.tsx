import { useState } from "preact/hooks";
import { t } from "../lib/i18n";
import { recall, remember } from "../lib/storage";
import { Button } from "../ui/button";
import { Form, FormError } from "../ui/form";
import { Sheet } from "../ui/sheet";
import { useRoom } from "./context";

/** Lines that start with # are comments. */
function splitList(text: string): string[] {
  const entries = text.replace(/^\s*#.*/gm, "").split(/[\r\n,;\t，、،]/);
  const trimmed = entries.map((entry) => entry.trim()).filter(Boolean);
  return [...new Map(trimmed.reverse().map((entry) => [entry.toLowerCase(), entry])).values()].reverse();
}

/** The server never sends a secret list back, so the text is kept on this device. */
export function ListEditor({ label, name, onClose }: { label: string; name: string; onClose(): void }) {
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
