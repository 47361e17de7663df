import type { ComponentChildren } from "preact";
import { Icon } from "../ui/icon";

interface FileButtonProps {
  accept?: string;
  multiple?: boolean;
  onPick(files: File[]): unknown;
  children: ComponentChildren;
}

export function FileButton({ accept, multiple, onPick, children }: FileButtonProps) {
  const pick = (input: HTMLInputElement) => {
    const files = [...(input.files ?? [])];
    // Or the same file, once mended, could not be picked again.
    input.value = "";
    if (files.length) onPick(files);
  };
  return (
    <label class="button file-button">
      <Icon name="send" /> {children}
      <input
        type="file"
        accept={accept}
        multiple={multiple}
        onChange={(event) => pick(event.currentTarget)}
      />
    </label>
  );
}
