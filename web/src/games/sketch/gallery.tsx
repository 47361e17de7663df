import "./gallery.css";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Easel } from "../../canvas/easel";
import { HEIGHT, type Op, visibleOps, WIDTH } from "../../canvas/ops";
import type { Picture, View } from "../../generated/sketch";
import { t } from "../../lib/i18n";
import { saveFile } from "../../lib/share";
import { useTable } from "../../room/context";
import { Button } from "../../ui/button";

/** A class's game has hundreds of pictures, so each is kept small and made when it scrolls near. */
const THUMBNAIL_WIDTH = 560;
const THUMBNAIL_HEIGHT = (THUMBNAIL_WIDTH * HEIGHT) / WIDTH;
const PICTURES_ON_A_TV = 6;
const PAGE_TIME = 8_000;

export function Gallery() {
  const { view, isWatcher } = useTable<View>();
  const easel = useMemo(() => new Easel(), []);
  const [page, setPage] = useState(0);
  // Nobody scrolls a TV, so there the gallery turns its own pages.
  const isTv = isWatcher && matchMedia("(width >= 60rem)").matches;
  const pages = isTv ? Math.ceil(view.gallery.length / PICTURES_ON_A_TV) : 1;
  useEffect(() => {
    const timer = setInterval(() => setPage((shown) => (shown + 1) % Math.max(pages, 1)), PAGE_TIME);
    return () => clearInterval(timer);
  }, [pages]);
  if (!view.gallery.length) return null;
  const pictures = isTv
    ? view.gallery.slice(page * PICTURES_ON_A_TV, (page + 1) * PICTURES_ON_A_TV)
    : view.gallery;
  return (
    <section class="stack">
      <h2>{t("sketch-gallery")}</h2>
      <div class="gallery">
        {pictures.map((picture) => (
          <Exhibit key={picture.canvas} picture={picture} easel={easel} />
        ))}
      </div>
    </section>
  );
}

function Exhibit({ picture: { canvas, drawer, word }, easel }: { picture: Picture; easel: Easel }) {
  const { connection, nameOf } = useTable();
  const thumbnail = useRef<HTMLCanvasElement>(null);
  const [ops, setOps] = useState<Op[]>();
  const about = { word, name: nameOf(drawer) };

  useEffect(() => {
    const target = thumbnail.current;
    if (!target) return;
    const show = async (entries: IntersectionObserverEntry[]) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      nearing.disconnect();
      await connection.strokes.load(canvas);
      const log = connection.strokes.drawing(canvas).ops.get();
      easel.paintThumbnail(log, target);
      setOps(log);
    };
    const nearing = new IntersectionObserver(show, { rootMargin: "100%" });
    nearing.observe(target);
    return () => nearing.disconnect();
  }, [canvas]);

  if (ops && !visibleOps(ops).length) return null;
  const save = async () => ops && saveFile(`${word} ${about.name}.png`, await easel.png(ops));
  return (
    <figure class="card exhibit">
      <canvas
        ref={thumbnail}
        width={THUMBNAIL_WIDTH}
        height={THUMBNAIL_HEIGHT}
        role="img"
        aria-label={t("sketch-caption", about)}
      />
      <figcaption class="row">
        <span class="grow">
          <bdi class="two-lines">{word}</bdi>
          <bdi class="muted one-line">{about.name}</bdi>
        </span>
        {ops && <Button icon="save" look="quiet" label={t("sketch-save", about)} onClick={save} />}
      </figcaption>
    </figure>
  );
}
