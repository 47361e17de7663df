import "./sheet.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../lib/i18n";
import { Button } from "./button";

interface SheetProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Sheet({ title, onClose, children }: SheetProps) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    const closeOnBackdrop = (event: Event) => event.target === dialog && dialog?.close();
    dialog?.showModal();
    dialog?.addEventListener("click", closeOnBackdrop);
  }, []);
  return (
    <dialog ref={element} class="sheet" aria-label={title} onClose={onClose}>
      <div class="stack">
        <header class="row">
          <h2 class="grow">{title}</h2>
          <Button icon="close" label={t("close")} look="quiet" onClick={() => element.current?.close()} />
        </header>
        {children}
      </div>
    </dialog>
  );
}

/** Asks before something that cannot be taken back. */
export function Confirm(props: Omit<SheetProps, "children"> & { text: string; onConfirm(): void }) {
  const confirm = () => {
    props.onConfirm();
    props.onClose();
  };
  return (
    <Sheet title={props.title} onClose={props.onClose}>
      <p>{props.text}</p>
      <Button look="danger" onClick={confirm}>
        {props.title}
      </Button>
    </Sheet>
  );
}
