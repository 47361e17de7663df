/** Rooms that play one game after another all night, and audit each. Each returns its play, once seated. */

import { createHash } from "node:crypto";
import { expect, onTestFinished } from "vitest";
import { seatAgent } from "./agent";
import { isOutage, type Night } from "./night";
import { Regular } from "./regular";
import { appendFrame, DASH_BYTES, dash } from "./strokes";

async function socketTable(night: Night, game, names, settings, playGame) {
  const players = await Regular.gather(night.server, game, ...names);
  for (const player of players) onTestFinished(() => player.close());
  const [host] = players;
  await host.ok({ type: "configure", settings, level: "easy" });
  const fetchTranscript = async () => {
    const { code, token } = host.admission;
    const headers = { authorization: `Bearer ${token}` };
    const response = await fetch(`${night.server.url}/rooms/${code}/transcript`, { headers });
    // As a cluster answers while the room is between two nodes.
    return response.status === 503 ? fetchTranscript() : response.json();
  };
  return async () => {
    while (!night.isOver) {
      await host.ok({ type: "start" });
      for (const player of players)
        await player.until(() => player.state.table?.number === host.state.table.number);
      const acknowledged = [];
      const act = async (
        player,
        action,
        { by = { seat: player.state.you.seat }, command = { type: "act", action } } = {},
      ) => {
        await player.ok(command);
        acknowledged.push({ by, action });
        night.count(`moves in ${game}`);
      };
      const checkMore = await playGame(players, act);
      await host.ok({ type: "stop" }, "game-not-running");
      const transcript = await night.persist(fetchTranscript);
      night.audit(transcript, acknowledged);
      checkMore?.(transcript);
    }
    for (const { unanswered } of players) {
      night.count("unanswered requests found stored", unanswered.stored);
      night.count("unanswered requests sent again", unanswered.resent);
    }
  };
}

/** With one name, against the computer. */
function boardTable(night: Night, game, names, actionAt, cellsToTry = Number.POSITIVE_INFINITY) {
  return socketTable(night, game, names, { opener: "player" }, async (players, act) => {
    let last = players[0];
    while (!night.isOver && last.view.turn !== null) {
      const mover = players.find(({ view }) => view.you === last.view.turn) ?? last;
      await mover.until(() => [mover.view.you, null].includes(mover.view.turn));
      await night.think(game);
      const free = mover.view.cells
        .slice(0, cellsToTry)
        .flatMap((seat, cell) => (seat === null ? [cell] : []));
      if (mover.view.turn !== null) await act(mover, actionAt(night.pick(game, free)));
      last = mover;
    }
  });
}

export const gomoku = (night: Night) =>
  boardTable(night, "gomoku", ["Cross", "Ring"], (cell) => ({
    type: "place",
    row: Math.floor(cell / 9),
    column: cell % 9,
  }));

export const connectFour = (night: Night) =>
  boardTable(night, "connect-four", ["Alone"], (column) => ({ type: "drop", column }), 7);

/** The rules would not miss a lost vote, but the totals do. */
export function wouldYouRather(night: Night) {
  const game = "would-you-rather";
  return socketTable(night, game, ["Host", "Left", "Right"], { rounds: 12 }, async (players, act) => {
    const [host] = players;
    const splits = [];
    while (!night.isOver && !host.state.table.outcome) {
      const votes = [0, 0];
      for (const player of players) {
        await night.think(game);
        const side = night.random(game, 2);
        await act(player, { type: "vote", side: "ab"[side] });
        votes[side]++;
      }
      for (const type of ["reveal", "next"]) await act(host, { type }, { by: "moderator" });
      splits.push({ votes });
    }
    return ({ totals }) => expect(totals).toMatchObject(splits);
  });
}

export const sketch = (night: Night) => sketchTable(night, 3);

/** Each kill sets the clock back, so whole games spend most of a night in their reveals. This draws instead. */
export const firstTurnsOfSketch = (night: Night) => sketchTable(night, 1);

function sketchTable(night: Night, turns: number) {
  const stream = `sketch ${turns}`;
  const settings = { rounds: 1, draw_seconds: 180 };
  return socketTable(night, "sketch", ["Pen", "Brush", "Chalk"], settings, async (players, act) => {
    const [host] = players;
    const pictures = [];
    for (let turn = 1; turn <= turns && !night.isOver; turn++) {
      for (const player of players) await player.until(() => player.view.turn === turn);
      const drawer = players.find(({ view }) => view.role === "drawer");
      const word = night.pick(stream, drawer.view.choices);
      await act(drawer, { type: "choose", word });
      const picture = { canvas: drawer.view.canvas, epoch: drawer.state.table.epoch, ops: [], safe: 0 };
      for (const guesser of players.filter((player) => player !== drawer)) {
        const wrong = `is it ${host.state.table.number}.${turn}.${guesser.state.you.seat}`;
        await drawOn(night, stream, picture, drawer, guesser);
        await guesser.ok({ type: "chat", text: wrong });
        await drawOn(night, stream, picture, drawer, guesser);
        await act(guesser, { type: "guess", text: word }, { command: { type: "chat", text: word } });
        await guesser.until(() => guesser.chat.some(({ text }) => text === wrong));
        expect(guesser.chat.filter(({ text }) => text === wrong)).toHaveLength(1);
        // The guess that ends the turn stores the picture with it.
        const hasEnded = guesser.view.phase !== "drawing";
        if (hasEnded && guesser.state.table.epoch === picture.epoch) picture.safe = picture.ops.length;
      }
      pictures.push(picture);
    }
    if (!night.isOver && turns === players.length) await host.until(() => host.state.table.outcome);
    return ({ actions }) => {
      for (const { canvas, ops, safe } of pictures) {
        const hashOf = (count) =>
          createHash("sha256")
            .update(Buffer.concat(ops.slice(0, count)))
            .digest("hex");
        const allowed = Array.from({ length: ops.length - safe + 1 }, (_, more) => hashOf(safe + more));
        expect(allowed).toContain(actions.find((event) => event.canvas === canvas).hash);
      }
    };
  });
}

/** Draws some strokes, each until `reader` has it. A kill may take strokes from the end, and no others. */
async function drawOn(night: Night, stream: string, picture, drawer: Regular, reader: Regular) {
  for (let left = 10 + night.random(stream, 30); left > 0 && !night.isOver; left--) {
    await night.think(stream, 60);
    await drawer.until(
      () => drawer.picture?.canvas === picture.canvas && drawer.picture.epoch >= picture.epoch,
    );
    if (drawer.picture.epoch !== picture.epoch) {
      const kept = drawer.picture.ops.length / DASH_BYTES;
      expect(kept).toBeGreaterThanOrEqual(picture.safe);
      expect(drawer.picture.ops).toEqual(Buffer.concat(picture.ops.slice(0, kept)));
      night.count("strokes lost", picture.ops.splice(kept).length);
      Object.assign(picture, { epoch: drawer.picture.epoch, safe: kept });
    }
    const op = dash(night.random(stream, 700), night.random(stream, 600));
    const index = picture.ops.push(op) - 1;
    const frame = appendFrame(picture.epoch, picture.canvas, index, op);
    // The drawer's line can break while the room lives on. A page then sends the stroke again, and so does this.
    drawer.onSnapshot = () => {
      const { epoch, ops } = drawer.picture;
      if (epoch === picture.epoch && ops.length === index * DASH_BYTES) drawer.send(frame);
    };
    drawer.send(frame);
    night.count("strokes");
    await reader.until(
      () =>
        reader.state.table.epoch !== picture.epoch ||
        (reader.picture?.epoch === picture.epoch && reader.picture.ops.equals(Buffer.concat(picture.ops))),
    );
    drawer.onSnapshot = undefined;
  }
}

/** A call has no id, so after an outage the agent looks at the state to learn whether it counted. */
export async function slidingAgent(night: Night) {
  const agent = await seatAgent(night.server, "create_room", { name: "Agent", game: "2048" });
  let state = await agent.call("get_state");
  const progress = ({ commitment, phase, view }) => [commitment, phase, view?.moves];
  const callOnce = async (tool, args?) => {
    const before = state;
    for (;;) {
      try {
        state = await agent.call(tool, args);
        return;
      } catch (error) {
        if (!isOutage(error)) throw error;
      }
      state = await night.persist(() => agent.call("get_state"));
      const hasCounted = `${progress(state)}` !== `${progress(before)}`;
      night.count(hasCounted ? "unanswered calls found stored" : "unanswered calls made again");
      if (hasCounted) return;
    }
  };
  return async () => {
    while (!night.isOver) {
      await callOnce("start_game");
      const acknowledged = [];
      while (!night.isOver && state.phase !== "finished") {
        await night.think("2048");
        const action = { type: "slide", direction: night.pick("2048", state.view.open) };
        await callOnce("act", { action });
        expect(state.view.moves, "2048's moves").toBe(acknowledged.push({ by: { seat: 0 }, action }));
        night.count("moves in 2048");
      }
      if (state.phase !== "finished") await callOnce("end_game");
      night.audit(state.transcript, acknowledged);
    }
  };
}
