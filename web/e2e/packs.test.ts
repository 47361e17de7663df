import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { button, download, press } from "./support/actions";
import { LAPTOP, PHONE } from "./support/browser";
import { Client } from "./support/client";
import { faultsOf } from "./support/faults";
import { callTool, hostRoom } from "./support/party";
import { useDevices, useServer } from "./support/setup";

const server = useServer();
const devices = useDevices();

const sample = (name) => fileURLToPath(new URL(`../../crates/packs/tests/samples/${name}`, import.meta.url));
const file = (name, content) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(content),
});
const pick = (page, files) => page.locator("dialog input[type=file]").first().setInputFiles(files);

async function exported(page) {
  const saved = await download(page, "Export");
  return file(saved.suggestedFilename(), readFileSync(await saved.path()));
}

test("four people on one phone are playing Word Bomb in two taps, and their names last the night", async () => {
  const page = await devices().open(PHONE, server().insecureUrl);
  await page.locator(".tile", { hasText: "Word Bomb" }).tap();
  await page.locator(".party-ways").waitFor();
  expect(await faultsOf(page)).toEqual([]);
  await press(page, "Start the game");
  await page.locator(".party-frame").waitFor();
  expect((await callTool(page, "get_state")).players).toHaveLength(4);

  await page.goto(`${server().insecureUrl}/play/spy`);
  await page.getByLabel("Player 1").fill("Ada");
  await page.getByLabel("Player 4").fill("<b>Dov</b>");
  await page.goto(`${server().insecureUrl}/play/charades`);
  await press(page, "Start the game");
  await page.locator(".pass").waitFor();
  const { players } = await callTool(page, "get_state");
  expect(players.map(({ name }) => name)).toEqual(["Ada", "Player 2", "Player 3", "<b>Dov</b>"]);
});

test("a built-in deck is edited on the start screen, and a list that is too short is refused there", async () => {
  const page = await devices().open(PHONE, `${server().insecureUrl}/play/spy`);
  await press(page, "Places Built-in");
  await page.getByRole("textbox", { name: "Places" }).fill("Moon\nMars");
  await press(page, "Use these 2");
  await page.getByText("needs at least 5").waitFor();
  await press(page, "The built-in pack");
  await page.getByText("64 read").waitFor();
  await press(page, "Edit");
  await page.getByLabel("Entry 1", { exact: true }).fill("Our kitchen");
  await press(page, "Remove entry 2");
  expect(await faultsOf(page)).toEqual([]);
  await press(page, "Use these 63");
  await button(page, "Places 63 entries").waitFor();
  await press(page, "Start the game");
  await page.locator(".pass").waitFor();
  const { transcript } = await callTool(page, "end_game");
  expect([transcript.settings.places.length, transcript.settings.places[0]]).toEqual([63, "Our kitchen"]);
});

test("a spreadsheet is read, edited, kept and exported, and a bad file leaves the pack in use alone", async () => {
  const page = await devices().open(LAPTOP);
  await hostRoom(page, server(), "trivia", "Host");
  await press(page, /^Multiple-choice round/);
  await pick(page, sample("questions-kahoot.xlsx"));
  await page.getByText("Saint-Germain? → Paris").waitFor();
  await press(page, "Edit");
  await press(page, /Saint-Germain/);
  await page.getByLabel("Question", { exact: true }).fill('=HYPERLINK("x")<img src=x>');
  expect(await faultsOf(page)).toEqual([]);
  const saved = await exported(page);
  expect(`${saved.buffer}`).toContain("'=HYPERLINK");
  await press(page, "Keep");
  await page.getByLabel("Name of the pack").fill("Friday");
  await press(page, "Save");
  await page.getByText("“Friday” is kept").waitFor();
  await press(page, "Use these 3");

  await press(page, "Multiple-choice round 3 entries");
  await press(page, "Import");
  const bad = [
    [file("empty.csv", ""), /empty\.csv: .*nothing to read/],
    [file("letter.pdf", "%PDF-1.7\n"), /letter\.pdf: .*PDF/],
    [file("huge.txt", "a".repeat(11 << 20)), /huge\.txt: .*10 MB/],
    [file("stars.txt", "\nQ: Why? | yes | no"), /stars\.txt: .*Line 2/],
  ];
  for (const [one, reason] of bad) {
    await pick(page, one);
    await page.getByRole("alert").filter({ hasText: reason }).waitFor();
  }
  await pick(page, saved);
  await page.getByText('=HYPERLINK("x")<img src=x> → Paris', { exact: true }).waitFor();
  await page.reload();
  await button(page, "Multiple-choice round 3 entries").waitFor();
  await press(page, /^Final round/);
  await press(page, /^Friday/);
  await page.getByText("3 read").waitFor();
});

test("a picture is scaled and re-encoded, survives an export, and is shown in its round", async () => {
  const page = await devices().open(LAPTOP, `${server().insecureUrl}/play/trivia`);
  const png = await page.evaluate(() =>
    Object.assign(document.createElement("canvas"), { width: 1600, height: 120 }).toDataURL(),
  );
  await press(page, /^Picture round/);
  await pick(page, [file("wide.png", Buffer.from(png.split(",")[1], "base64")), file("fake.png", "<svg/>")]);
  await page.getByRole("alert").filter({ hasText: "fake.png" }).waitFor();
  await page.getByLabel("Answer 1", { exact: true }).fill("Snow");
  const saved = await exported(page);
  await press(page, "Import");
  await pick(page, saved);
  await page.getByText("1 read").waitFor();
  await press(page, "Use this one");
  await press(page, "Start the game");
  await page.locator(".party-frame").waitFor();
  await callTool(page, "act", { text: "next" });
  const picture = page.locator(".party-stage img").first();
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBe(1280);
  const served = await fetch(`${server().url}/${await picture.getAttribute("src")}`);
  expect([...new Uint8Array(await served.arrayBuffer()).slice(0, 2)]).toEqual([0xff, 0xd8]);
});

test("a list that an earlier version kept on the device still opens", async () => {
  const page = await devices().open(PHONE);
  await hostRoom(page, server(), "sketch", "Host");
  await page.evaluate(() =>
    localStorage.setItem("parlor.v1.list.sketch.custom_words", '"# mine\\nant, bee; cow\\tdog\\neel，fox"'),
  );
  await press(page, /^Your own words/);
  await press(page, "Use these 6");
  await button(page, "Your own words 6 entries").waitFor();
});

test("a room takes 10,000 questions from its host alone, and sends players none of them", async () => {
  const host = await Client.seat(server(), "Host", undefined, "trivia");
  const { code, token } = host.admission;
  const guest = await Client.seat(server(), "Guest", code);
  const lines = Array.from(
    { length: 10_000 },
    (_, n) => `Q: What is ${n} and one, ${"really ".repeat(12)}? | ${n} | ${n + 1}*`,
  );
  const read = await fetch(`${server().url}/api/packs/questions/read`, {
    method: "POST",
    body: lines.join("\n"),
  });
  const settings = { choice_questions: (await read.json()).entries };
  const upload = (token) =>
    server().post(`/rooms/${code}/settings`, settings, { Authorization: `Bearer ${token}` });
  expect((await upload(token)).status).toBe(200);
  const asGuest = { Authorization: `Bearer ${guest.admission.token}` };
  expect((await server().post(`/rooms/${code}/settings`, { choice_questions: [] }, asGuest)).status).toBe(
    403,
  );
  await host.ok({ type: "start" });
  await expect.poll(() => guest.state.room.phase).toBe("board");
  expect(guest.state.room.settings.choice_questions).toBe(10_000);
  expect(JSON.stringify(guest.messages)).not.toContain("really");
  for (const client of [host, guest]) client.socket.close();
});
