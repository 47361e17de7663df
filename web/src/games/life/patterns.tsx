import type { Pattern, Shape } from "../../generated/life";
import { t } from "../../lib/i18n";
import { Button } from "../../ui/button";
import { Sheet } from "../../ui/sheet";

interface PatternsProps {
  shapes: Shape[];
  onPick(name: Pattern): void;
  onClose(): void;
}

export function Patterns({ shapes, onPick, onClose }: PatternsProps) {
  return (
    <Sheet title={t("life-patterns")} onClose={onClose}>
      <div class="patterns">
        {shapes.map(({ name, rows }) => (
          <Button key={name} onClick={() => onPick(name)}>
            <Thumbnail rows={rows} />
            {t("life-pattern", { name })}
          </Button>
        ))}
      </div>
    </Sheet>
  );
}

function Thumbnail({ rows }: { rows: string[] }) {
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  const side = Math.max(width, height, 4) + 1;
  const dots = rows.flatMap((row, y) => [...row].map((mark, x) => (mark === "#" ? `M${x} ${y}h.01` : "")));
  const viewBox = `${(width - 1 - side) / 2} ${(height - 1 - side) / 2} ${side} ${side}`;
  return (
    <svg viewBox={viewBox} aria-hidden="true">
      <path d={dots.join("")} />
    </svg>
  );
}
