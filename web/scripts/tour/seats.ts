/** The people at a table, who all play by the page's agent tools. */

import { once } from "node:events";
import type { Page } from "playwright-core";
import { WebSocket } from "ws";
import type { Server } from "../../e2e/support/server";

/** The parts of a tool's answer that a tour reads. */
export interface Answer {
  code: string;
  phase: string;
  role: string;
  actions: { type: string }[];
  view: Record<string, unknown>;
  error?: { message: string };
}

export type Seat = (tool: string, args?: object) => Promise<Answer>;

type Tools = Record<string, (args: object) => Promise<{ structuredContent: Answer }>>;

export const seatOf =
  (page: Page): Seat =>
  (tool, args = {}) =>
    page.evaluate(
      async ([tool, args]) => {
        const call = (window as unknown as { parlor: { agent: Tools } }).parlor.agent[tool];
        if (!call) throw new Error(`The page has no tool ${tool}`);
        return (await call(args)).structuredContent;
      },
      [tool, args] as const,
    );

/** A person with a socket and no page, which costs next to nothing. They stay until `leaving` is aborted. */
export async function seatGuest(server: Server, code: string, name: string, leaving: AbortSignal) {
  const { token } = await (await server.post(`/rooms/${code}/join`, { name })).json();
  const socket = new WebSocket(`${server.url}/rooms/${code}/ws`, ["parlor.v1", `token.${token}`]);
  leaving.addEventListener("abort", () => socket.terminate());
  await once(socket, "message");
  const seat: Seat = async (tool, args = {}) => {
    const response = await server.post(`/api/agent/${tool}`, args, { authorization: `Bearer ${token}` });
    return (await response.json()).structuredContent;
  };
  return seat;
}
