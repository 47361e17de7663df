/** The home page's ways into a game that has begun: this device's own, and rooms that are open to all. */

import { colorOf } from "../games/colors";
import type { Lobby, RoomSummary } from "../generated/protocol";
import { listOf, t } from "../lib/i18n";
import { api, Refusal } from "../net/api";
import { forgetToken, seatedRooms, tokenFor } from "../net/seats";
import { Link } from "../ui/button";
import { Cover } from "../ui/game-card";
import { Icon } from "../ui/icon";

const ROOMS_TO_RESUME = 6;
const NAMES_SHOWN = 3;

export interface Row {
  to: string;
  game: string;
  code?: string;
  /** How far the game has got. */
  stage: string;
  detail?: string;
}

interface RowsProps {
  heading: string;
  action: string;
  rows: Row[];
  nameOf(game: string): string;
}

export function Rows({ heading, action, rows, nameOf }: RowsProps) {
  if (!rows.length) return null;
  return (
    <section class="stack">
      <h2>{heading}</h2>
      <div class="room-rows">
        {rows.map(({ to, game, code, stage, detail }) => (
          <Link key={to + stage} to={to} class="card row room-row" color={colorOf(game)}>
            <span class="thumb">
              <Cover game={game} />
            </span>
            <span class="grow">
              <strong>{nameOf(game)}</strong> {code && <span class="tag">{code}</span>}
              <span class="stage">{stage}</span>
              <span class="muted two-lines">{detail}</span>
            </span>
            <span class="unseen">{action}</span>
            <Icon name="play" />
          </Link>
        ))}
      </div>
    </section>
  );
}

export function openRooms(lobby?: Lobby): Row[] {
  return (lobby?.rooms ?? []).map(({ code, game, phase, host, players }) => {
    const [stage, detail] = [t("room-stage", { phase }), t("open-room", { host, players })];
    return { to: `room/${code}`, game, code, stage, detail };
  });
}

/** Needs the home page's messages. */
export async function findResumable(): Promise<Row[]> {
  return (await Promise.all([findRooms(), findFarms()])).flat();
}

async function findRooms(): Promise<Row[]> {
  const look = (code: string) =>
    api<RoomSummary>(`rooms/${code}`).catch((error) => {
      if (error instanceof Refusal && error.code === "room-not-found") forgetToken(tokenFor(code));
      return [];
    });
  const rooms = (await Promise.all(seatedRooms().map(look))).flat();
  // A game that one person finished against the computer has nobody and nothing to come back to.
  const isOver = ({ phase, players }: RoomSummary) =>
    phase === "finished" && players.filter(({ kind }) => kind !== "bot").length < 2;
  return rooms
    .filter((room) => !isOver(room))
    .slice(0, ROOMS_TO_RESUME)
    .map(({ code, game, phase, players }) => {
      const names = players.slice(0, NAMES_SHOWN).map(({ name }) => name);
      const more = players.length - names.length;
      const detail = listOf(more ? [...names, t("more-players", { count: more })] : names);
      return { to: `room/${code}`, game, code, stage: t("room-stage", { phase }), detail };
    });
}

/** The start screen offers two farms: an endless one, and a season. */
async function findFarms(): Promise<Row[]> {
  const [{ Slot }, { SEASON }] = await Promise.all([
    import("../arcade/farm/save"),
    import("../arcade/farm/settings"),
  ]);
  return [undefined, SEASON].flatMap((goal) => {
    const found = new Slot("", goal).load();
    if (found.kind !== "farm") return [];
    const { day, coins } = found.farm;
    const stage = t("resume-farm", { day, coins });
    return [{ to: "play/farm", game: "farm", stage, detail: goal && t("resume-season") }];
  });
}
