import { expect, test } from "vitest";
import { Client, refusalOf } from "./support/client";
import { ownServer, useServer } from "./support/setup";

const server = useServer();

test("the routes have the shapes that outside programs rely on", async () => {
  const get = (path) => fetch(server().url + path);
  const made = await (await server().post("/rooms", { name: "A" })).json();
  expect(made).toEqual({
    code: expect.stringMatching(/^[A-Z0-9]{6}$/),
    player_id: expect.any(String),
    token: expect.any(String),
  });
  const joined = await (await server().post(`/rooms/${made.code.toLowerCase()}/join`, { name: "B" })).json();
  expect(await (await get(`/rooms/${made.code}`)).json()).toMatchObject({
    code: made.code,
    game: "sketch",
    phase: "lobby",
    players: [made, joined].map(({ player_id }, index) => ({
      id: player_id,
      name: "AB"[index],
      kind: "human",
      score: 0,
    })),
  });
  expect(await (await get("/api/lobby")).json()).toEqual({ live: { rooms: 1, players: 2 }, rooms: [] });
  expect((await (await get("/api/bot-models")).json()).models[0].id).toBe("built-in");
  expect(await (await get("/metrics")).text()).toContain("parlor_rooms 1");
  expect((await get("/healthz")).status).toBe(200);
  for (const path of ["/", `/room/${made.code}`, `/tv/${made.code}`, "/play/sketch"]) {
    const { status, headers } = await get(path);
    expect([status, headers.get("x-content-type-options")]).toEqual([200, "nosniff"]);
    expect(headers.get("content-security-policy")).toMatch(
      /^default-src 'none'; script-src 'self'; style-src 'self';/,
    );
  }
});

test("a bad request gets a fitting status and a reason", async () => {
  const send = (path, method = "GET", body?) => refusalOf(fetch(server().url + path, { method, body }));
  const { code } = await (await server().post("/rooms", { name: "A" })).json();
  expect(await send("/rooms", "POST", "{")).toEqual([400, "message-malformed"]);
  expect(await send("/rooms", "POST", '{"name":5}')).toEqual([400, "message-malformed"]);
  expect(await send("/rooms", "POST")).toEqual([400, "name-blank"]);
  expect(await send("/rooms", "POST", '{"name":"A","game":"chess"}')).toEqual([400, "game-unknown"]);
  expect(await send("/rooms", "POST", JSON.stringify({ name: "A".repeat(9000) }))).toEqual([
    413,
    "message-too-large",
  ]);
  expect(await send("/rooms", "DELETE")).toEqual([405, "method-not-allowed"]);
  expect(await send("/rooms/CCCCCC")).toEqual([404, "room-not-found"]);
  expect(await send("/rooms/%ff'--")).toEqual([404, "room-not-found"]);
  expect(await send("/api/games/chess")).toEqual([404, "game-unknown"]);
  expect(await send("/nowhere")).toEqual([404, "route-not-found"]);
  expect(await send(`/rooms/${code}/transcript`)).toEqual([401, "token-invalid"]);
  expect(await send(`/rooms/${code}/ws`)).toEqual([426, "socket-expected"]);
});

test("a socket survives malformed, oversized, out-of-turn and repeated messages, and nothing changes", async () => {
  const host = await Client.seat(server(), "Host", undefined, "tic-tac-toe");
  const guest = await Client.seat(server(), "Guest", host.admission.code);
  await host.ok({ type: "configure", settings: { opener: "player" } });
  await host.ok({ type: "start" });
  const place = (column) => ({ type: "act", action: { type: "place", row: 0, column } });
  await host.ok({ ...place(0), id: 10 });
  await guest.ok(place(1));
  await expect.poll(() => host.state.table.view.turn).toBe(0);
  const before = structuredClone(host.state);

  expect(await host.sendRaw("{not json")).toBe("message-malformed");
  expect(await host.sendRaw(Buffer.from([1, 2, 3]))).toBe("draw-malformed");
  expect(await host.sendRaw("x".repeat(1_100_000))).toBe("message-too-large");
  expect(await host.sendRaw(Buffer.alloc(40_000, 1))).toBe("message-too-large");
  expect(await host.send({ ...place(2), id: 10 })).toBe("message-repeated");
  expect(await guest.send(place(2))).toBe("game-not-your-turn");
  await host.ok({ type: "resync", id: 11 });
  expect([host.state, host.closed]).toEqual([before, false]);

  expect(await guest.sendRaw("x".repeat(3_000_000))).toBe("message-too-large");
  await expect.poll(() => guest.closed).toBe(true);
  expect((await new Client(server().url, host.admission.code, "wrong").next("bye")).reason.code).toBe(
    "token-invalid",
  );
});

test("a class of 40 behind one address plays under the default limits", async () => {
  const own = await ownServer();
  const host = await Client.seat(own, "Teacher");
  const { code } = host.admission;
  const pupils = await Promise.all(
    Array.from({ length: 39 }, (_, index) => Client.seat(own, `Pupil ${index}`, code)),
  );
  expect(await refusalOf(own.post(`/rooms/${code}/join`, { name: "Extra" }))).toEqual([409, "room-full"]);
  await host.ok({ type: "configure", max_players: 40 });
  await host.ok({ type: "start" });
  const word = host.state.table.view.choices[0];
  await host.ok({ type: "act", action: { type: "choose", word } });
  await Promise.all(pupils.map((pupil) => pupil.ok({ type: "chat", text: word })));
  await expect
    .poll(() => host.state.table.view)
    .toMatchObject({ ending: "all_guessed", drawer_points: 39 * 50 });
});

test("wrong codes and new rooms are limited by address, and a seated player still gets back in", async () => {
  const own = await ownServer("--trusted-proxy", "127.0.0.1");
  const { code, token } = await (await own.post("/rooms", { name: "Host" })).json();
  const until429 = async (request) => {
    for (let count = 0; count < 400; count++) {
      const response = await request();
      if (response.status === 429)
        return [(await response.json()).error.code, Number(response.headers.get("retry-after")) > 0];
    }
  };
  expect(await until429(() => own.post("/rooms", { name: "Host" }))).toEqual(["limit-rooms", true]);
  expect(await until429(() => fetch(`${own.url}/rooms/CCCCCC`))).toEqual(["limit-joins", true]);
  expect((await new Client(own.url, code, token).next("welcome|bye")).type).toBe("welcome");
  expect(
    (await own.post("/rooms", { name: "Elsewhere" }, { "x-forwarded-for": "198.51.100.7" })).status,
  ).toBe(200);

  const unlimited = await ownServer("--no-rate-limits");
  expect(await until429(() => unlimited.post("/rooms/CCCCCC/join", { name: "Guest" }))).toBeUndefined();
});

test("a room is deleted after all have left, and a watcher is told", async () => {
  const own = await ownServer("--keep-empty", "1s");
  const host = await Client.seat(own, "Host");
  const { code } = host.admission;
  const tv = new Client(own.url, code, (await (await own.post(`/rooms/${code}/watch`, {})).json()).token);
  await tv.next("state");
  expect(await host.send({ type: "leave" })).toBe("left");
  expect(await tv.next("bye")).toMatchObject({ reason: { code: "room-closed" }, retry: false });
  await own.kill("SIGKILL");
  await own.restart();
  expect(await refusalOf(fetch(`${own.url}/rooms/${code}`))).toEqual([404, "room-not-found"]);
});
