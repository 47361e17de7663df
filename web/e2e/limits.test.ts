import { once } from "node:events";
import { connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { Client, refusalOf } from "./support/client";
import { ownServer } from "./support/setup";
import { appendFrame } from "./support/strokes";

async function openConnections(server, count) {
  const sockets = [];
  onTestFinished(() => sockets.forEach((socket) => void socket.destroy()));
  while (sockets.length < count) {
    sockets.push(connect(server.port, "127.0.0.1").on("error", () => {}));
    await once(sockets.at(-1), "connect");
  }
  return sockets;
}

test("a client that never reads is dropped, and its room plays on", async () => {
  const server = await ownServer("--no-rate-limits");
  const host = await Client.seat(server, "Host");
  const deaf = await Client.seat(server, "Deaf", host.admission.code);
  await host.ok({ type: "start" });
  await host.ok({ type: "act", action: { type: "choose", word: host.state.table.view.choices[0] } });
  const { epoch, canvases } = host.state.table;
  const dot = Buffer.from([1, 0, 0, 0, 4, 1, 0, 9, 0, 9, 0]);
  for (let index = 0; index < 20_000; index += 2_000)
    host.socket.send(appendFrame(epoch, canvases[0].id, index, Buffer.concat(Array(2_000).fill(dot))));
  await host.ok({ type: "chat", text: "drawn" });

  deaf.socket.pause();
  for (let id = 1; id <= 200; id++)
    deaf.socket.send(JSON.stringify({ id, type: "resync", canvas: canvases[0].id }));
  await expect.poll(() => host.state.room.players[1].presence).toBe("reconnecting");
  await host.ok({ type: "chat", text: "still here" });
  expect(await server.metric("buffered_bytes")).toBeLessThan(1_000_000);
});

test("a flood of small or large frames closes the socket, and coming back does not refill its allowance", async () => {
  const server = await ownServer();
  for (const [count, frame] of [
    [6_000, '{"type":"ping"}'],
    [30, " ".repeat(1_500_000)],
  ]) {
    const flooder = await Client.seat(server, "Flood");
    for (let sent = 0; sent < count; sent++) flooder.socket.send(frame);
    expect((await flooder.next("bye")).reason.code).toBe("limit-flood");

    const again = new Client(server.url, flooder.admission.code, flooder.admission.token);
    await once(again.socket, "open");
    for (let sent = 0; sent < 1_900; sent++) again.socket.send('{"type":"ping"}');
    expect((await again.next("bye")).reason.code).toBe("limit-flood");
  }
});

test("with the memory budget used up, large input is refused and play goes on", async () => {
  const server = await ownServer("--memory-budget", "1");
  const host = await Client.seat(server, "Host");
  const read = () =>
    fetch(`${server.url}/api/packs/words/read`, { method: "POST", body: "word\n".repeat(10_000) });
  const [uploader] = await openConnections(server, 1);
  uploader.write(
    `POST /api/pictures HTTP/1.1\r\nHost: x\r\nContent-Length: 900000\r\n\r\n${"x".repeat(760_000)}`,
  );
  await expect.poll(() => server.metric("buffered_bytes")).toBeGreaterThan(760_000);
  expect(await refusalOf(await read())).toEqual([503, "limit-memory"]);
  await host.ok({ type: "chat", text: "small things still fit" });
  expect(await host.sendRaw(" ".repeat(100_000))).toBe("limit-memory");

  uploader.destroy();
  await expect.poll(async () => (await read()).status).toBe(200);
});

test.skipIf(process.platform !== "linux")(
  "connections are limited by network, and by the files that may be open",
  async () => {
    const server = await ownServer();
    const crowd = await openConnections(server, 2_000);
    expect(await refusalOf(await fetch(`${server.url}/api/lobby`))).toEqual([
      429,
      "limit-network-connections",
    ]);
    for (const socket of crowd) socket.destroy();
    await expect.poll(async () => (await fetch(`${server.url}/api/lobby`)).status).toBe(200);

    await server.kill("SIGTERM");
    server.launcher = ["prlimit", "--nofile=64:200"];
    await server.restart();
    const host = await Client.seat(server, "Host");
    await openConnections(server, 80);
    const newcomer = new Client(server.url, host.admission.code, "another");
    expect((await once(newcomer.socket, "error"))[0].message).toContain("503");
    await host.ok({ type: "chat", text: "those inside play on" });
  },
);
