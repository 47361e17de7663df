/** Runs a tool for this tab. The server does the work, except for taking a seat, which moves the page. */

import { t } from "../lib/i18n";
import { navigate } from "../lib/router";
import { api, messageOf, Refusal } from "../net/api";
import { takeSeat } from "../net/seats";
import { tab } from ".";

const CONNECT_WITHIN = 5_000;

interface Tool {
  name: string;
  description: string;
  inputSchema: object;
}

/** As in MCP. */
interface Result {
  content: object[];
  structuredContent: object;
  isError?: boolean;
}

interface ModelContext {
  registerTool(tool: Tool & { execute(args?: object): Promise<Result> }): unknown;
}

export const describe = () => api<Tool[]>("api/agent");

export async function register(): Promise<void> {
  const holders = [document, navigator] as { modelContext?: ModelContext }[];
  const context = holders.find((holder) => holder.modelContext)?.modelContext;
  for (const tool of await describe()) {
    await context?.registerTool({ ...tool, execute: (args) => call(tool.name, args) });
  }
}

export async function call(name: string, given?: object | null): Promise<Result> {
  const args = given ?? {};
  try {
    if (name === "create_room") return await enter("rooms", args);
    if (name === "join_room") {
      const code = "code" in args ? `${args.code}`.trim() : "";
      return await enter(`rooms/${encodeURIComponent(code) || "-"}/join`, args);
    }
    // A page that has only just loaded may be on its way into its room.
    if (location.href.startsWith(new URL("room/", document.baseURI).href)) await connected();
    return await api<Result>(`api/agent/${name}`, args, tab.connection?.token);
  } catch (failure) {
    const error = {
      code: failure instanceof Refusal ? failure.code : "unreachable",
      message: messageOf(failure),
    };
    return { ...result({ error }, error.message), isError: true };
  }
}

async function enter(path: string, form: object): Promise<Result> {
  const { code, player_id, token } = await takeSeat(path, form);
  // The room's page reads its token as it opens, so one that is open already must open again.
  navigate("", { replace: true });
  await pause();
  navigate(`room/${code}`, { replace: true });
  await connected(token);
  const address = tab.connection?.state.get()?.room.address;
  const link = address ? `${address}/room/${code}` : location.href;
  return result({ code, link, player_id }, t("agent-tab-seated", { code, link }));
}

async function connected(token?: string): Promise<void> {
  const until = performance.now() + CONNECT_WITHIN;
  const isReady = ({ connection: line } = tab) =>
    line?.ending.get() || (line?.online.get() && line.state.get() && (!token || line.token === token));
  while (!isReady() && performance.now() < until) await pause();
}

const pause = () => new Promise((resolve) => setTimeout(resolve, 25));

function result(facts: object, text: string): Result {
  return { content: [{ type: "text", text }], structuredContent: facts };
}
