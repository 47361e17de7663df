import "./tools.css";
import { useEffect } from "preact/hooks";
import { standingOps, visibleOps } from "../../canvas/ops";
import { t } from "../../lib/i18n";
import { useTable } from "../../room/context";
import { Button } from "../../ui/button";
import { COLORS } from "./colors";

export interface Pen {
  tool: "brush" | "fill" | "eraser";
  color: number;
  size: number;
}

/** Black, red and blue, by their places in `COLORS`. */
const PLAIN_COLORS = [0, 6, 10];
const TOOL_KEYS: Record<string, Pen["tool"]> = { b: "brush", f: "fill", e: "eraser" };

export const FIRST_PEN: Pen = { tool: "brush", color: 0x1c1626, size: 8 };

const cssColor = (color: number) => `#${color.toString(16).padStart(6, "0")}`;

interface ToolsProps {
  canvas: number;
  pen: Pen;
  /** Three colours and one brush, with no fill. */
  plain?: boolean;
  onChange(pen: Pen): void;
}

export function Tools({ canvas, pen, plain, onChange }: ToolsProps) {
  const { connection, table } = useTable();
  const { strokes } = connection;
  const ops = () => strokes.drawing(canvas).ops.get();
  const undo = () => !table.hold && standingOps(ops()).length && strokes.draw(canvas, { kind: "undo" });
  const clear = () => !table.hold && visibleOps(ops()).length && strokes.draw(canvas, { kind: "clear" });
  const pick = (tool: Pen["tool"]) => onChange({ ...pen, tool });

  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if ((event.target as Element).matches("input:not([type]), textarea, dialog *") || event.altKey) return;
      // On a keyboard with another script, the letter's usual place stands in for it.
      const letter = (/^[a-z]$/i.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase();
      const tool = TOOL_KEYS[letter];
      if (!event.ctrlKey && !event.metaKey) {
        if (tool && !(plain && tool === "fill")) pick(tool);
      } else if (letter === "z" && !event.shiftKey) {
        event.preventDefault();
        undo();
      }
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  return (
    <fieldset class="pen-tools" aria-label={t("sketch-tools")}>
      <div class="colors">
        {COLORS.map(
          (color, index) =>
            (!plain || PLAIN_COLORS.includes(index)) && (
              <button
                key={color}
                type="button"
                style={{ background: cssColor(color) }}
                aria-label={t("sketch-color", { color: index })}
                title={t("sketch-color", { color: index })}
                aria-pressed={color === pen.color && pen.tool !== "eraser"}
                onClick={() => onChange({ ...pen, color, tool: pen.tool === "eraser" ? "brush" : pen.tool })}
              />
            ),
        )}
      </div>
      <div class="kit">
        {!plain && (
          <>
            <Button
              icon="pencil"
              label={t("sketch-brush")}
              pressed={pen.tool === "brush"}
              onClick={() => pick("brush")}
            />
            <Button
              icon="fill"
              label={t("sketch-fill")}
              pressed={pen.tool === "fill"}
              onClick={() => pick("fill")}
            />
          </>
        )}
        <Button
          icon="eraser"
          label={t("sketch-eraser")}
          pressed={pen.tool === "eraser"}
          onClick={() => pick("eraser")}
        />
        {!plain && (
          <input
            type="range"
            min={2}
            max={40}
            value={pen.size}
            aria-label={t("sketch-size")}
            title={t("sketch-size")}
            style={{ "--size": pen.size, "--color": cssColor(pen.color) }}
            onInput={(event) => onChange({ ...pen, size: event.currentTarget.valueAsNumber })}
          />
        )}
        <Button icon="undo" label={t("sketch-undo")} onClick={undo} />
        <Button icon="trash" label={t("sketch-clear")} onClick={clear} />
      </div>
    </fieldset>
  );
}
