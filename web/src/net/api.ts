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
export async function api<T>(path: string, body?: object, token?: string): Promise<T> {
  const headers = new Headers({ "Accept-Language": language });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body) headers.set("Content-Type", "application/json");
  const response = await fetch(path, { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) });
  const answer = await response.json();
  if (response.ok) return answer;
  const { code, message }: Reason = answer.error;
  throw new Refusal(code, message);
}
