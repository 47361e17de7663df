/** The MCP tools as `window.parlor.agent` and WebMCP, acting as this tab's player. The rest loads on first use. */

import type { Connection } from "../net/connection";

const TOOLS = [
  "list_games",
  "create_room",
  "join_room",
  "get_state",
  "start_game",
  "list_bot_models",
  "add_bot",
  "act",
  "choose_word",
  "draw",
  "undo",
  "view_canvas",
  "guess",
  "vote",
  "end_game",
  "leave_room",
];

/** The line to the room that this tab has open. */
export const tab: { connection?: Connection } = {};

const load = () => import("./tools");

export function offerTools(): void {
  const calls = TOOLS.map((name) => [name, async (args?: object) => (await load()).call(name, args)]);
  const describe = async () => (await load()).describe();
  Object.assign(window, { parlor: { agent: { tools: TOOLS, describe, ...Object.fromEntries(calls) } } });
  if ("modelContext" in document || "modelContext" in navigator) load().then((tools) => tools.register());
}
