import "./gallery.css";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../lib/i18n";
import { saveFile } from "../lib/share";
import type { Value } from "../lib/value";
import { longestWord } from "../lib/words";
import { useRoom } from "../room/context";
import { Button } from "../ui/button";
import { Confirm } from "../ui/sheet";
import { Easel } from "./easel";
import { HEIGHT, type Op, visibleOps, WIDTH } from "./ops";

/** A class's game has hundreds of pictures, so each is kept small and made when it scrolls near. */
const THUMBNAIL_WIDTH = 560;
const THUMBNAIL_HEIGHT = (THUMBNAIL_WIDTH * HEIGHT) / WIDTH;
const PICTURES_ON_A_TV = 6;
const PAGE_TIME = 8_000;

interface Picture {
  key: string | number;
  caption: string;
  artist: string;
  load(): Promise<Value<Op[]>>;
  /** How the host names it to have it wiped. */
  wipe: { table: number; canvas: number };
}

export function Gallery({ title, pictures }: { title: string; pictures: Picture[] }) {
  const { isWatcher } = useRoom();
  const easel = useMemo(() => new Easel(), []);
  const [page, setPage] = useState(0);
  // Nobody scrolls a TV, so there the gallery turns its own pages.
  const isTv = isWatcher && matchMedia("(width >= 60rem)").matches;
  const pages = isTv ? Math.ceil(pictures.length / PICTURES_ON_A_TV) : 1;
  useEffect(() => {
    const timer = setInterval(() => setPage((shown) => (shown + 1) % Math.max(pages, 1)), PAGE_TIME);
    return () => clearInterval(timer);
  }, [pages]);
  if (!pictures.length) return null;
  const shown = isTv ? pictures.slice(page * PICTURES_ON_A_TV, (page + 1) * PICTURES_ON_A_TV) : pictures;
  return (
    <section class="stack">
      <h2>{title}</h2>
      <div class="gallery">
        {shown.map((picture) => (
          <Exhibit key={picture.key} picture={picture} easel={easel} />
        ))}
      </div>
    </section>
  );
}

function Exhibit({ picture: { caption, artist, load, wipe }, easel }: { picture: Picture; easel: Easel }) {
  const { you, hasCompany, send } = useRoom();
  const thumbnail = useRef<HTMLCanvasElement>(null);
  const [ops, setOps] = useState<Op[]>();
  const [isAsking, setIsAsking] = useState(false);
  const about = { word: caption, name: artist };

  useEffect(() => {
    const target = thumbnail.current;
    if (!target) return;
    let stopWatching: (() => void) | undefined;
    const show = async (entries: IntersectionObserverEntry[]) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      nearing.disconnect();
      const log = await load();
      easel.paintThumbnail(log.get(), target);
      setOps(log.get());
      // The host may yet wipe it.
      stopWatching = log.watch(() => setOps(log.get()));
    };
    const nearing = new IntersectionObserver(show, { rootMargin: "100%" });
    nearing.observe(target);
    return () => {
      nearing.disconnect();
      stopWatching?.();
    };
  }, []);

  if (ops && !visibleOps(ops).length) return null;
  const save = async () => ops && saveFile(`${caption} ${artist}.png`, await easel.png(ops));
  return (
    <figure class="card exhibit">
      <canvas
        ref={thumbnail}
        width={THUMBNAIL_WIDTH}
        height={THUMBNAIL_HEIGHT}
        role="img"
        aria-label={t("gallery-caption", about)}
      />
      {you.host && hasCompany && (
        <Button icon="trash" look="quiet" label={t("gallery-wipe")} onClick={() => setIsAsking(true)} />
      )}
      {isAsking && (
        <Confirm
          title={t("gallery-wipe")}
          text={t("gallery-wipe-note")}
          onConfirm={() => send({ type: "wipe", ...wipe })}
          onClose={() => setIsAsking(false)}
        />
      )}
      <figcaption class="row">
        <span class="grow">
          <bdi class="two-lines" style={{ "--letters": longestWord(caption) }}>
            {caption}
          </bdi>
          <bdi class="muted one-line">{artist}</bdi>
        </span>
        {ops && <Button icon="save" look="quiet" label={t("gallery-save", about)} onClick={save} />}
      </figcaption>
    </figure>
  );
}
