import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { arc, chooseWord, draw, joinRoom, makeRoomFromHome, press, say } from "./support/actions";
import { seatAgent } from "./support/agent";
import { PHONE } from "./support/browser";
import { Client } from "./support/client";
import { NGINX, ProxiedSite } from "./support/nginx";
import { BLACK, colorAt, textOf } from "./support/reading";
import { useDevices } from "./support/setup";

const GUEST = { ...PHONE, ignoreHTTPSErrors: true };
const isSkipped = !NGINX && !process.env.CI;
if (isSkipped) console.warn("nginx is not installed, so the tests behind a proxy are skipped.");

async function ownSite(edits) {
  const site = await ProxiedSite.open(edits);
  onTestFinished(() => site.close());
  return site;
}

/** Blocks a guest at 127.0.0.2, and returns a way to ask for a seat from some address. */
async function blockGuest(site) {
  const direct = `${site.server.url}/games`;
  const post = (url, from, headers?) =>
    site.fetch(url, { method: "POST", body: JSON.stringify({ name: "Someone" }), from, headers });
  const { code, token } = await (await post(`${site.url}/rooms`, "127.0.0.1")).json();
  const { player_id } = await (await post(`${site.url}/rooms/${code}/join`, "127.0.0.2")).json();
  const host = new Client(direct, code, token);
  onTestFinished(() => host.socket.close());
  await host.next("state");
  await host.ok({ type: "remove", player: player_id, block: true });
  return async (from, { claims = "", pastProxy = false } = {}) => {
    const headers = claims ? { "x-forwarded-for": claims } : {};
    const answer = await post(`${pastProxy ? direct : site.url}/rooms/${code}/join`, from, headers);
    return (await answer.json()).error?.code ?? "seated";
  };
}

describe.skipIf(isSkipped)("behind nginx, with TLS under /games/", () => {
  const devices = useDevices();
  let site: ProxiedSite;
  beforeAll(async () => {
    site = await ProxiedSite.open();
  });
  afterAll(() => site?.close());

  test("two phones play Sketch to the podium", async () => {
    const [host, guest] = await Promise.all([GUEST, GUEST].map((phone) => devices().open(phone)));
    const link = `${site.publicUrl}/room/${await makeRoomFromHome(host, site.publicUrl, "Host")}`;
    await joinRoom(guest, link, "Guest");
    await press(host, "Rounds (turns each): fewer");
    await press(host, "Rounds (turns each): fewer");
    await press(host, "Start the game");
    for (const [drawer, guesser] of [
      [host, guest],
      [guest, host],
    ]) {
      const word = await chooseWord(drawer);
      await draw(drawer, arc(400, 300, 100, 100, 0, 60));
      await expect.poll(() => colorAt(guesser, 500, 300)).toEqual(BLACK);
      await say(guesser, word);
    }
    await guest.locator(".podium").waitFor();
    await guest.getByText("Fair play: checked").waitFor();
  });

  test("agents play a game over MCP, each waiting for the other in a long poll", async () => {
    const first = await seatAgent(site, "create_room", { name: "One", game: "tic-tac-toe" });
    expect(first.link).toBe(`${site.publicUrl}/room/${first.code}`);
    const agents = [first, await seatAgent(site, "join_room", { name: "Two", code: first.code })];
    let state = await first.call("start_game", { settings: { opener: "player" } });
    for (const [turn, text] of ["A1", "B1", "A2", "B2", "A3"].entries()) {
      const [mover, waiter] = turn % 2 ? agents.toReversed() : agents;
      await waiter.call("get_state");
      const waiting = waiter.call("get_state", { wait_seconds: 25 });
      // A whole round trip that starts later, so that the poll is asleep by the move.
      await mover.call("list_bot_models");
      const { view } = await mover.call("act", { text });
      state = await waiting;
      expect(state.view.cells).toEqual(view.cells);
    }
    expect(state.transcript.outcome.winners).toEqual([0]);
  });

  test("a pack over nginx's default limit of 1 MB gets through, and Parlor refuses one over its own", async () => {
    const post = (path, body, headers?) => site.fetch(site.url + path, { method: "POST", body, headers });
    const { code, token } = await (await post("/rooms", '{"name": "Host", "game": "trivia"}')).json();
    const choice_questions = Array.from({ length: 4_000 }, (_, n) => ({
      question: `What is ${n} and one, ${"really ".repeat(32)}?`,
      answers: [`${n}`, `${n + 1}`],
      correct: [1],
    }));
    const pack = JSON.stringify({ choice_questions });
    expect(pack.length).toBeGreaterThan(2 ** 20);
    const stored = await post(`/rooms/${code}/settings`, pack, { authorization: `Bearer ${token}` });
    expect([stored.status, await stored.text()]).toEqual([200, "{}"]);
    const refused = await post("/api/packs/words/read", Buffer.alloc(10 * 2 ** 20 + 1, "a"));
    expect((await refused.json()).error.code).toBe("upload-too-large");
  });

  test("the metrics are not public", async () => {
    expect((await fetch(`${site.server.url}/games/metrics`)).status).toBe(200);
    expect((await site.fetch(`${site.url}/healthz`)).status).toBe(200);
    for (const path of ["/metrics", "/metrics?x", "//metrics", "/%6Detrics", "/metrics/"])
      expect((await site.fetch(site.url + path)).status, path).toBe(404);
  });

  // Other systems have only one loopback address.
  describe.runIf(process.platform === "linux")("a block", () => {
    test("hits the guest's own address, whatever they claim", async () => {
      const join = await blockGuest(site);
      expect(await join("127.0.0.2")).toBe("room-blocked");
      expect(await join("127.0.0.2", { claims: "127.0.0.3" })).toBe("room-blocked");
      expect(await join("127.0.0.2", { claims: "127.0.0.3", pastProxy: true })).toBe("room-blocked");
      expect(await join("127.0.0.3")).toBe("seated");
      expect(await join("127.0.0.3", { claims: "127.0.0.2" })).toBe("seated");
    });

    test("hits the proxy's address where the proxy is not trusted", async () => {
      const join = await blockGuest(await ownSite({ parlor: [['trusted_proxy = ["127.0.0.1"]', ""]] }));
      expect(await join("127.0.0.3")).toBe("room-blocked");
      expect(await join("127.0.0.2", { pastProxy: true })).toBe("seated");
    });
  });

  test("where the proxy strips the upgrade, the page says so", async () => {
    const broken = await ownSite({ nginx: [["proxy_set_header Upgrade $http_upgrade;", ""]] });
    const page = await devices().open(GUEST, `${broken.publicUrl}/play/sketch`);
    await page.getByLabel("Your name").fill("Host");
    await press(page, "Make a room");
    await expect.poll(() => textOf(page, ".offline")).toContain("it must pass on the WebSocket upgrade");
  });
});
