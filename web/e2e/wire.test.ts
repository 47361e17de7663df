import { expect, onTestFinished, test } from "vitest";
import { arc, chooseWord, draw, joinRoom, makeRoom, press, say } from "./support/actions";
import { LAPTOP, PHONE, TV } from "./support/browser";
import { BLACK, colorAt, pictureOf, textOf } from "./support/reading";
import { useDevices, useServer } from "./support/setup";
import { Wiretap } from "./support/wiretap";

const server = useServer();
const devices = useDevices();

async function wiretap() {
  const tap = await Wiretap.open(server().port);
  onTestFinished(() => tap.close());
  return tap;
}

test("no byte that a guesser or a TV receives holds the word or the seed too early", async () => {
  const words = ["quokkaroo", "zibblewock", "marmoplex", "vexillary", "jumbuckle"];
  const [guesserTap, tvTap, drawerTap] = [await wiretap(), await wiretap(), await wiretap()];
  const [guesser, drawer, rival, tv] = await Promise.all(
    [LAPTOP, LAPTOP, LAPTOP, TV].map((size) => devices().open(size)),
  );
  const found = (tap, secrets) =>
    secrets.filter((secret) => tap.received().toString("latin1").toLowerCase().includes(secret));

  // The guesser is the host and gave the list, and still is never sent it.
  const code = await makeRoom(guesser, guesserTap.url, "Guesser");
  const token = await guesser.evaluate(() => JSON.parse(localStorage["parlor.v1.tokens"])[0][1]);
  await server().post(
    `/rooms/${code}/settings`,
    { custom_words: words },
    { authorization: `Bearer ${token}` },
  );
  await joinRoom(drawer, `${drawerTap.url}/room/${code}`, "Drawer");
  await joinRoom(rival, `${server().url}/room/${code}`, "Rival");
  await tv.goto(`${tvTap.url}/tv/${code}`);
  await press(guesser, "Options for Guesser");
  await guesser.getByLabel("Sit out the next game").click();
  await press(guesser, "Close");
  await press(guesser, "Start the game");
  await say(drawer, `shall I take ${await textOf(drawer, ".choices button")}?`);
  const word = await chooseWord(drawer);
  await press(guesser, "Menu");
  await press(guesser, "Options for Guesser");
  await guesser.getByLabel("Sit out the next game").click();
  await guesser.reload();

  await draw(drawer, arc(400, 300, 100));
  for (const text of [`is it ${word}?`, `${word}s`, word, `it was ${word}`, "psst: it ends oddly"])
    await say(rival, text);
  await say(drawer, word.toUpperCase());
  await drawer.getByText("psst").waitFor();
  for (const page of [guesser, tv]) {
    await page.reload();
    await page.getByText("Rival got it!").waitFor();
    await page.evaluate((code) => fetch(`rooms/${code}`).then(() => fetch("api/lobby")), code);
  }
  const askForTranscript = ([code, token]) =>
    fetch(`rooms/${code}/transcript`, { headers: { authorization: `Bearer ${token}` } }).then(
      ({ status }) => status,
    );
  expect(await guesser.evaluate(askForTranscript, [code, token])).toBe(409);
  expect(found(drawerTap, [word, "psst"])).toEqual([word, "psst"]);
  for (const tap of [guesserTap, tvTap]) expect(found(tap, [...words, "psst"])).toEqual([]);

  await say(guesser, word);
  await rival.locator(".choices").waitFor();
  for (const tap of [guesserTap, tvTap]) expect(found(tap, words)).toEqual([word]);

  await press(guesser, "Menu");
  await press(guesser, "End the game");
  const beforeTheEnd = [guesserTap, tvTap, drawerTap].map((tap) => tap.received());
  await press(guesser, "End the game");
  await tv.getByText("Fair play").click();
  const seed = Buffer.from(await tv.locator(".fairness code").last().innerText(), "hex");
  expect(seed).toHaveLength(32);
  expect(found(tvTap, [seed.toString("hex")])).toHaveLength(1);
  for (const form of [seed, seed.toString("hex"), seed.toString("base64").slice(0, 40), [...seed].join()]) {
    expect(beforeTheEnd.filter((bytes) => bytes.includes(form))).toEqual([]);
  }
  expect(server().output).not.toContain(token.slice(7));
});

test("from the join link to playing Sketch takes at most 60 KB", async () => {
  const tap = await wiretap();
  const [host, guest] = [await devices().open(LAPTOP), await devices().open(PHONE)];
  const code = await makeRoom(host, server().url, "Host");
  await joinRoom(guest, `${tap.url}/room/${code}`, "Guest");
  await press(host, "Start the game");
  await say(
    guest,
    await chooseWord(host).then((word) =>
      guest
        .locator(".hint")
        .waitFor()
        .then(() => word),
    ),
  );
  await chooseWord(guest);
  const bytes = tap.received().length;
  console.info(`Bytes from the join link through one turn of guessing to drawing: ${bytes}`);
  expect(bytes).toBeLessThanOrEqual(60_000);
});

test("what is drawn and typed while the Wi-Fi drops arrives once it is back", async () => {
  const tap = await wiretap();
  const [drawer, guesser] = [await devices().open(PHONE), await devices().open(LAPTOP)];
  const code = await makeRoom(drawer, tap.url, "Drawer");
  await joinRoom(guesser, `${server().url}/room/${code}`, "Guesser");
  await press(drawer, "Start the game");
  await chooseWord(drawer);
  await draw(drawer, arc(200, 300, 100));
  tap.block(true);
  await draw(drawer, arc(600, 300, 100));
  await say(drawer, "can anyone hear me");
  await drawer.getByText("Reconnecting…").waitFor();
  tap.block(false);
  await expect.poll(() => colorAt(guesser, 700, 300)).toEqual(BLACK);
  await expect.poll(() => pictureOf(guesser)).toBe(await pictureOf(drawer));
  await expect.poll(() => drawer.getByText("can anyone hear me").count()).toBe(1);
});
