import "./finale.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Gallery } from "../canvas/gallery";
import { decodeOps } from "../canvas/ops";
import { colorOf } from "../games/colors";
import type { Recap } from "../generated/protocol";
import { listOf, t } from "../lib/i18n";
import { play } from "../lib/sound";
import { useLoaded } from "../lib/use-loaded";
import { Value } from "../lib/value";
import { api, messageOf } from "../net/api";
import { useRoom } from "../room/context";
import { RoomHeader } from "../room/lobby";
import { Podium } from "../room/podium";
import { Button } from "../ui/button";
import { Confetti } from "../ui/confetti";
import { FormError } from "../ui/form";
import { Confirm } from "../ui/sheet";
import { announce, toast } from "../ui/toast";
import { gameName } from "./catalogue";
import { posterOf } from "./poster";
import { rank } from "./ranking";

/** The night's podium, beside its games and drawings. */
export function Finale() {
  const { room, you, connection, send, isWatcher } = useRoom();
  const [isSaving, setIsSaving] = useState(false);
  const [isAsking, setIsAsking] = useState(false);
  const rows = rank(room.night?.standings ?? []);
  const winners = rows.filter(({ place }) => place === 1).map(({ name }) => name);
  const headline = t("night-winners", { names: listOf(winners), count: winners.length });
  // A renaming or a wiped drawing changes the recap too.
  const version = `${rows.map(({ name }) => name)} ${room.night?.drawings}`;
  const recap = useLoaded(() => api<Recap>(`rooms/${room.code}/night`, undefined, connection.token), version);
  const drawings = useMemo(() => (recap.value?.drawings ?? []).map(decoded), [recap.value]);
  useEffect(() => {
    announce(headline);
    play("win");
  }, []);

  const games = (recap.value?.games ?? []).map(({ game, winners }) => ({
    name: gameName(game),
    color: colorOf(game) ?? "#fff",
    winners: listOf(winners),
  }));
  const save = async () => {
    setIsSaving(true);
    const poster = await posterOf({ headline, rows, games, drawings });
    const today = new Date().toLocaleDateString("sv");
    if (!(await poster.save(`${t("app-name")} ${today}`))) toast(t("night-save-failed"));
    setIsSaving(false);
  };
  return (
    <main class={`page results finale ${isWatcher ? "watched" : ""}`} style={{ "--accent": "#ffc83d" }}>
      <RoomHeader />
      <section class="stack outcome">
        <h1>{headline}</h1>
        <Confetti />
        <Podium rows={rows} mine={rows.find(({ player }) => you.players.includes(player))} />
        {!isWatcher && (
          <div class="buttons action-bar">
            <Button look="primary" icon="save" disabled={!recap.value || isSaving} onClick={save}>
              {t("night-save")}
            </Button>
            {you.host && (
              <Button onClick={() => send({ type: "night", stage: "on" })}>{t("night-go-on")}</Button>
            )}
            {you.host && <Button onClick={() => setIsAsking(true)}>{t("night-new")}</Button>}
          </div>
        )}
      </section>
      <div class="stack">
        <FormError text={recap.error ? messageOf(recap.error) : undefined} />
        <ol class="night-games" aria-label={t("night-games")}>
          {games.map(({ name, color, winners }, place) => (
            <li key={place} style={{ background: color }}>
              <b>{name}</b> <bdi class="one-line">{winners}</bdi>
            </li>
          ))}
        </ol>
        <Gallery
          key={version}
          title={t("night-drawings")}
          pictures={drawings.map(({ table, canvas, caption, artist, ops }) => ({
            key: `${table} ${canvas}`,
            caption,
            artist,
            load: async () => new Value(ops),
            wipe: { table, canvas },
          }))}
        />
      </div>
      {isAsking && (
        <Confirm
          title={t("night-new")}
          text={t("night-new-note")}
          onConfirm={() => send({ type: "night", stage: "new" })}
          onClose={() => setIsAsking(false)}
        />
      )}
    </main>
  );
}

function decoded({ ops, ...drawing }: Recap["drawings"][number]) {
  return { ...drawing, ops: decodeOps(Uint8Array.from(atob(ops), (byte) => byte.charCodeAt(0))) };
}
