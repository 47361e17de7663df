import { Gallery } from "../../canvas/gallery";
import type { View } from "../../generated/sketch";
import { t } from "../../lib/i18n";
import { useTable } from "../../room/context";

export function SketchGallery() {
  const { view, table, connection, nameOf } = useTable<View>();
  const pictures = view.gallery.map(({ canvas, drawer, word }) => ({
    key: canvas,
    caption: word,
    artist: nameOf(drawer),
    load: () => connection.strokes.load(canvas).then(() => connection.strokes.drawing(canvas).ops),
    wipe: { table: table.number, canvas },
  }));
  return <Gallery title={t("gallery-title")} pictures={pictures} />;
}
