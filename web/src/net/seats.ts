import type { Admission } from "../generated/protocol";
import { randomHex } from "../lib/random";
import { preference, recall, remember, type Scope } from "../lib/storage";
import { api } from "./api";

type Tokens = [code: string, token: string][];

const ROOMS_REMEMBERED = 30;
/** A tab has its own seat first, so that two tabs can be two players. */
const SCOPES: Scope[] = ["sessionStorage", "localStorage"];

export const playerName = preference("name", "");

const tokensIn = (scope: Scope) => recall<Tokens>("tokens", scope) ?? [];

export function tokenFor(code: string): string | undefined {
  return SCOPES.flatMap(tokensIn).find(([known]) => known === code)?.[1];
}

/** The token for a room that this tab is entering. The tab keeps it, whoever joins in another. */
export function resumeSeat(code: string): string | undefined {
  const token = tokenFor(code);
  if (token) keep(code, token, "sessionStorage");
  return token;
}

function keep(code: string, token: string, scope: Scope): void {
  const tokens: Tokens = [[code, token], ...tokensIn(scope).filter(([, known]) => known !== token)];
  remember("tokens", tokens.slice(0, ROOMS_REMEMBERED), scope);
}

/** The rooms where this device has a seat, the latest first. */
export function seatedRooms(): string[] {
  return [...new Set(SCOPES.flatMap(tokensIn).map(([code]) => code))];
}

export function forgetToken(token: string | undefined): void {
  for (const scope of SCOPES) {
    const kept = tokensIn(scope).filter(([, known]) => known !== token);
    remember("tokens", kept, scope);
  }
}

/** Makes a room, joins one or claims a seat, and keeps the token. */
export async function takeSeat(path: string, form: object): Promise<Admission> {
  const admission = await api<Admission>(path, { ...form, device: deviceId() });
  for (const scope of SCOPES) keep(admission.code, admission.token, scope);
  return admission;
}

/** Kept, so that a TV can be reloaded while the room is locked. */
export async function watchToken(code: string): Promise<string> {
  const name = `watch.${code}`;
  const known = recall<string>(name, "sessionStorage");
  const token = known ?? (await api<{ token: string }>(`rooms/${code}/watch`, { device: deviceId() })).token;
  remember(name, token, "sessionStorage");
  return token;
}

/** Lets a room refuse a device that its host has removed. */
function deviceId(): string {
  const id = recall<string>("device") ?? randomHex();
  remember("device", id);
  return id;
}
