/** Holds a transcript against its own hashes and against what this page saw. It replays no rules. */

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Outcome } from "../generated/protocol";
import type { Seen } from "./witness";

export interface Transcript {
  game: string;
  rules: number;
  settings: unknown;
  deck: unknown;
  players: unknown;
  nonces: string[];
  seed: string;
  commitment: string;
  binding: string;
  actions: { type: string; action?: unknown }[];
  chain: string;
  outcome: Outcome;
  /** In place of the actions, where those are private. */
  totals?: unknown;
}

export type Part = "seed" | "promise" | "terms" | "nonce" | "moves" | "outcome";

/** Null where the page was not there to see, or the transcript does not tell. */
export type Findings = Record<Part, boolean | null>;

/** The page's own list, or a server could keep any game's moves from being checked. */
const PRIVATE_VOTES = ["would-you-rather"];

/** JSON with sorted keys and no spaces. */
function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (!value || typeof value !== "object") return JSON.stringify(value);
  const fields = Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1));
  return `{${fields.map(([key, field]) => `${JSON.stringify(key)}:${canonical(field)}`)}}`;
}

const hash = (hex: string, text = "") => bytesToHex(sha256(concatBytes(hexToBytes(hex), utf8ToBytes(text))));

/** The game may have filled in fields that the page left out. */
const isRecordedAs = (sent: unknown, recorded: unknown) =>
  !!recorded && canonical({ ...(recorded as object), ...(sent as object) }) === canonical(recorded);

function hasInOrder(actions: Transcript["actions"], moves: unknown[]): boolean {
  let found = 0;
  for (const { action } of actions) if (found < moves.length && isRecordedAs(moves[found], action)) found++;
  return found === moves.length;
}

export function check(transcript: Transcript, seen: Seen, outcome?: Outcome | null): Findings {
  const { game, rules, settings, deck, players, nonces, seed, commitment, binding, actions } = transcript;
  const links = [binding];
  for (const event of actions) links.push(hash(links.at(-1) ?? "", canonical(event)));
  const { totals, chain } = transcript;
  const isPrivate =
    PRIVATE_VOTES.includes(game) && chain === hash(binding, canonical([totals, transcript.outcome]));
  const terms = hash("", canonical({ game, rules, settings, deck, players, nonces }));
  return {
    seed:
      /^[0-9a-f]{64}$/.test(seed) &&
      hash(seed) === commitment &&
      (seen.commitment ?? commitment) === commitment,
    promise: seen.promised ? seen.promised === commitment : null,
    terms: terms === binding && (seen.binding ?? binding) === binding,
    nonce: seen.nonce ? nonces.includes(seen.nonce) : null,
    moves: isPrivate
      ? null
      : links.at(-1) === chain &&
        (seen.chains ?? []).every((link) => links.includes(link)) &&
        hasInOrder(actions, seen.moves ?? []),
    outcome: outcome ? canonical(outcome) === canonical(transcript.outcome) : null,
  };
}

export const agrees = (findings: Findings) => !Object.values(findings).includes(false);
