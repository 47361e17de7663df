import { expect, onTestFinished, test } from "vitest";
import { Client } from "./support/client";
import { balance, lacksNats, Nats, startNode, startNodes } from "./support/nats";
import { Night } from "./support/night";
import { Regular } from "./support/regular";
import { firstTurnsOfSketch, gomoku, wouldYouRather } from "./support/tables";

const clusterTest = test.skipIf(lacksNats);
const GAMES = ["sketch", "gomoku", "would-you-rather"];

/** Plays three audited games through the nodes. After each mishap, each game must go on. */
async function playThrough(nodes, mishaps: (() => Promise<unknown>)[]) {
  const night = new Night(await balance(nodes), "failover");
  // A slower pace, since it has to last for some leases.
  const think = night.think.bind(night);
  night.think = (stream) => think(stream, 150);
  const plays = await Promise.all([firstTurnsOfSketch, gomoku, wouldYouRather].map((table) => table(night)));
  const playGoesOn = async () => {
    const moves = () => GAMES.map((game) => night.counts[`moves in ${game}`] ?? 0);
    const before = moves();
    // One answer may have been on its way.
    const isStuck = (count, game) => !night.isOver && count < before[game] + 2;
    await expect.poll(() => moves().some(isStuck), { timeout: 90_000 }).toBe(false);
  };
  const fate = async () => {
    await playGoesOn();
    for (const mishap of mishaps) {
      await mishap();
      await playGoesOn();
    }
  };
  const runs = [fate, ...plays].map((run) => run().finally(() => (night.isOver = true)));
  for (const ending of await Promise.allSettled(runs)) if (ending.status === "rejected") throw ending.reason;
  await night.verifyTranscripts();
  expect(night.counts["transcripts verified"]).toBeGreaterThanOrEqual(GAMES.length);
}

clusterTest("play goes on with every acknowledged action after its owner is killed or stopped", async () => {
  const nodes = await startNodes(3, await Nats.start(), "--no-rate-limits");
  const endBusiest = (signal) => async () => {
    const rooms = await Promise.all(nodes.map((node) => (node.pid ? node.metric("rooms") : -1)));
    expect(Math.max(...rooms)).toBeGreaterThan(0);
    await nodes[rooms.indexOf(Math.max(...rooms))].kill(signal);
  };
  await playThrough(nodes, [endBusiest("SIGKILL"), endBusiest("SIGTERM")]);
});

clusterTest("a cluster of three NATS servers survives the loss of one", async () => {
  const servers = await Nats.startThree();
  // Each node starts at another server, so one of them loses its own.
  const nodes = [];
  for (const server of servers) nodes.push(await startNode(server, "--no-rate-limits"));
  await playThrough(nodes, [() => servers[0].kill()]);
});

clusterTest("an owner that was frozen past its lease writes nothing and shows nobody a result", async () => {
  const [owner, other] = await startNodes(2, await Nats.start());
  const host = await Client.seat(owner, "Host", undefined, "tic-tac-toe");
  const { code, token } = host.admission;
  const guest = await Regular.join(other, code, "Guest");
  onTestFinished(() => guest.close());
  const watcher = new Client(
    owner.url,
    code,
    (await (await owner.post(`/rooms/${code}/watch`, {})).json()).token,
  );
  await watcher.next("chat");
  await host.ok({ type: "chat", text: "before" });
  await expect.poll(() => JSON.stringify(watcher.messages)).toContain("before");

  process.kill(owner.pid, "SIGSTOP");
  await expect.poll(() => other.metric("nodes")).toBe(1);
  const [hostHad, watcherHad] = [host.messages.length, watcher.messages.length];
  const answer = host.send({ type: "chat", text: "from the ice" });
  await guest.ok({ type: "chat", text: "meanwhile" });
  expect(await other.metric("rooms")).toBe(1);
  process.kill(owner.pid, "SIGCONT");

  expect(await answer).toBe("room-moved");
  await expect.poll(() => host.closed && watcher.closed).toBe(true);
  const heard = [...host.messages.slice(hostHad), ...watcher.messages.slice(watcherHad)];
  expect(heard.map(({ type, retry }) => [type, retry])).toEqual(Array(2).fill(["bye", true]));
  // The thawed node now forwards to the new owner.
  const back = new Client(owner.url, code, token);
  const said = (await back.next("chat")).lines.filter(({ kind }) => kind === "said");
  expect(said.map(({ text }) => text)).toEqual(["before", "meanwhile"]);
  expect(await owner.metric("rooms")).toBe(0);
});
