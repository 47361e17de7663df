import type { Reason } from "../generated/protocol";
import { language, t } from "../lib/i18n";

/** The server's no, already in the player's language. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Refusal ? error.message : t("unreachable");
}

/** A GET, or with a body a POST. Throws a `Refusal`, or another error where the server is not reached. */
export async function fetchOk(path: string, body?: Blob, token?: string): Promise<Response> {
  const headers = new Headers({ "Accept-Language": language });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const response = await fetch(path, { method: body ? "POST" : "GET", headers, body });
  if (response.ok) return response;
  const { code, message }: Reason = (await response.json()).error;
  throw new Refusal(code, message);
}

/** The same, with JSON both ways. */
export async function api<T>(path: string, body?: object, token?: string): Promise<T> {
  const json = body && new Blob([JSON.stringify(body)], { type: "application/json" });
  return (await fetchOk(path, json, token)).json();
}
