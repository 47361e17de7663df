import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { expect, onTestFinished } from "vitest";

/** The official SDK's client, with a seat. */
export async function seatAgent(server, tool, args) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(
    new StreamableHTTPClientTransport(new URL(`${server.url}/mcp`), { fetch: server.fetch }),
  );
  onTestFinished(() => client.close());
  const seat = (await client.callTool({ name: tool, arguments: args })).structuredContent;
  const raw = (name, args = {}) => client.callTool({ name, arguments: { session: seat.session, ...args } });
  const call = async (name, args?) => {
    const result = await raw(name, args);
    expect(result.isError, JSON.stringify(result.content)).toBeFalsy();
    return result.structuredContent;
  };
  const refusal = async (name, args?) => {
    const result = await raw(name, args);
    return result.isError ? result.structuredContent.error.code : "accepted";
  };
  const until = async (holds) => {
    let state = await call("get_state");
    while (!holds(state)) state = await call("get_state", { wait_seconds: 25 });
    return state;
  };
  return { ...seat, client, raw, call, refusal, until };
}
