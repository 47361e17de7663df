import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeAll, expect, test } from "vitest";
import { useServer } from "./support/setup";

const [DATABASE, LOG] = ["parlor.db", "parlor.db-wal"];
const PAGE = 4096;
/** In SQLite's write-ahead log: its header, and a page with its own header. */
const [LOG_HEADER, FRAME] = [32, 24 + PAGE];

const server = useServer("--no-rate-limits");
const pathOf = (name) => join(server().data, name);
const makeRoom = async (name) => (await (await server().post("/rooms", { name })).json()).code;
const isThere = async (code) => (await fetch(`${server().url}/rooms/${code}`)).ok;

/** The files that a killed server left, and the rooms that only its log holds, oldest first. */
const killed = {};
const latestRooms = [];

beforeAll(async () => {
  // Until SQLite has moved the log into the database, which then has pages worth damaging.
  while (statSync(pathOf(DATABASE)).size < 20 * PAGE) await makeRoom("Early");
  const sizeBefore = statSync(pathOf(DATABASE)).size;
  while (latestRooms.length < 12) latestRooms.push(await makeRoom("Late"));
  expect(statSync(pathOf(DATABASE)).size).toBe(sizeBefore);
  await server().kill("SIGKILL");
  for (const name of [DATABASE, LOG]) killed[name] = readFileSync(pathOf(name));
}, 240_000);

afterEach(() => server().kill("SIGKILL"));

function putInPlace(files) {
  for (const name of readdirSync(server().data)) rmSync(pathOf(name));
  for (const [name, bytes] of Object.entries(files)) writeFileSync(pathOf(name), bytes);
}

const garbled = (bytes, from, length) => Buffer.from(bytes).fill("garbage ", from, from + length);
const middleOf = (bytes) => Math.floor(bytes.length / PAGE / 2) * PAGE;
const hashOf = (bytes) => createHash("sha256").update(bytes).digest("hex");

const DAMAGE = {
  "a bad header": ({ [DATABASE]: db }) => ({ [DATABASE]: garbled(db, 0, 100) }),
  "half of the file gone": ({ [DATABASE]: db }) => ({ [DATABASE]: db.subarray(0, middleOf(db)) }),
  "garbage in middle pages": ({ [DATABASE]: db }) => ({ [DATABASE]: garbled(db, middleOf(db), 3 * PAGE) }),
  "half of the file gone, beside a log": (files) => ({ ...files, ...DAMAGE["half of the file gone"](files) }),
  "garbage in middle pages, beside a log": (files) => ({
    ...files,
    ...DAMAGE["garbage in middle pages"](files),
  }),
  "an emptied file, beside a log": (files) => ({ ...files, [DATABASE]: Buffer.alloc(0) }),
  "a log with a bad header": (files) => ({ ...files, [LOG]: garbled(files[LOG], 0, LOG_HEADER) }),
};

test.for(Object.keys(DAMAGE))(
  "%s: the start is refused, and the files are left as they were",
  async (kind) => {
    const files = DAMAGE[kind](killed);
    putInPlace(files);
    await expect(server().restart()).rejects.toThrow(
      /status 1: .*parlor\.db.* is damaged \(.+\).*Restore a backup/s,
    );
    for (const [name, bytes] of Object.entries(files))
      expect(hashOf(readFileSync(pathOf(name))), name).toBe(hashOf(bytes));
  },
);

test("undamaged, the same files hold every room", async () => {
  putInPlace(killed);
  await server().restart();
  for (const code of latestRooms) expect(await isThere(code)).toBe(true);
});

test("a log that ends within a page, as after a power cut, loses only what came after", async () => {
  putInPlace({ ...killed, [LOG]: killed[LOG].subarray(0, LOG_HEADER + 20 * FRAME + 1_000) });
  await server().restart();
  const found = await Promise.all(latestRooms.map(isThere));
  expect(found.map(Number).join("")).toMatch(/^1+0+$/);
  expect(await isThere(await makeRoom("After"))).toBe(true);
});
