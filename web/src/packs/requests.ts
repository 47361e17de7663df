/** The server reads, checks and writes every pack, so that the page and the command line agree. */

import type { PackKind, PackReading } from "../generated/protocol";
import { t } from "../lib/i18n";
import { saveFile } from "../lib/share";
import { api, fetchOk, Refusal } from "../net/api";
import type { Entry } from "./entries";

const MOST_FILE_MEGABYTES = 10;
const MOST_PICTURE_MEGABYTES = 20;

export type Reading = Omit<PackReading, "entries"> & { entries: Entry[] };

/** A server that stops reading half-way looks to a browser like no server at all. */
function send(path: string, file: Blob, megabytes: number): Promise<Response> {
  if (file.size > megabytes * 2 ** 20)
    throw new Refusal("upload-too-large", t("editor-too-large", { megabytes }));
  return fetchOk(path, file);
}

export async function readPack(kind: PackKind, file: Blob): Promise<Reading> {
  return (await send(`api/packs/${kind}/read`, file, MOST_FILE_MEGABYTES)).json();
}

/** Scaled and re-encoded, as a `data:` URI. */
export async function readPicture(file: Blob): Promise<string> {
  const jpeg = await (await send("api/pictures", file, MOST_PICTURE_MEGABYTES)).blob();
  const reader = new FileReader();
  reader.readAsDataURL(jpeg);
  return new Promise((resolve) => reader.addEventListener("load", () => resolve(`${reader.result}`)));
}

async function download(name: string, response: Response): Promise<void> {
  const extension = response.headers.get("Content-Type")?.includes("json") ? "json" : "csv";
  saveFile(`${name}.${extension}`, await response.blob());
}

export const saveTemplate = async (kind: PackKind, name: string) =>
  download(name, await fetchOk(`api/packs/${kind}/template`));

export const exportPack = async (kind: PackKind, name: string, entries: Entry[]) =>
  download(name, await fetchOk(`api/packs/${kind}/export`, new Blob([JSON.stringify(entries)])));

export async function builtInPack(
  game: string,
  setting: string,
  choices: Record<string, string>,
): Promise<Entry[]> {
  return (await api<Reading>(`api/games/${game}/packs/${setting}?${new URLSearchParams(choices)}`)).entries;
}

/** Throws the reason why the game could not be played with these. */
export const checkPack = (game: string, setting: string, entries: Entry[]) =>
  api(`api/games/${game}/check`, { [setting]: entries });
