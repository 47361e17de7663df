import { expect, onTestFinished, test } from "vitest";
import {
  button,
  chooseWord,
  endGame,
  joinRoom,
  makeRoom,
  makeRoomFromHome,
  press,
  say,
  useOwnWords,
} from "./support/actions";
import { LAPTOP, PHONE, TV } from "./support/browser";
import { Client } from "./support/client";
import { scoresOf, textOf } from "./support/reading";
import { ownServer, useDevices, useServer } from "./support/setup";

const server = useServer();
const devices = useDevices();

async function roomOfOne(hostName = "Host", make = makeRoom) {
  const host = await devices().open(LAPTOP);
  const code = await make(host, server().url, hostName);
  return { host, code, link: `${server().insecureUrl}/room/${code}` };
}

async function roomOfTwo(hostName = "Host", guestName = "Guest") {
  const [room, guest] = [await roomOfOne(hostName), await devices().open(PHONE)];
  await joinRoom(guest, room.link, guestName);
  return { ...room, guest };
}

/** A guest whose screen does not matter. */
async function seatGuest(code) {
  const guest = await Client.seat(server(), "Guest", code);
  onTestFinished(() => guest.socket.close());
  return guest;
}

test("markup in names, words and chat stays text on every screen", async () => {
  const [name, line, word] = ["<img src=x onerror=a()>", "<script>a()</script> &amp; { $x }", "<b>bold</b>"];
  const { host, guest, code } = await roomOfTwo(name, "<i>G</i>");
  const tv = await devices().open(TV, `${server().url}/tv/${code}`);
  await useOwnWords(host, [word, ...["a", "b", "c", "d"].map((letter) => `${word} ${letter}`)]);
  await say(host, line);
  await press(host, "Start the game");
  const chosen = await chooseWord(host);
  for (const page of [guest, tv]) {
    await page.getByText(line).waitFor();
    await expect.poll(() => scoresOf(page)).toEqual({ [name]: 0, "<i>G</i>": 0 });
  }
  await say(guest, chosen);
  await expect.poll(() => textOf(tv, ".reveal h2")).toContain(word);
  await endGame(host);
  await expect.poll(() => textOf(tv, ".outcome h1")).toBe("<i>G</i> wins!");
  for (const page of [host, guest, tv])
    expect(await page.locator("body :is(img, script, h1 i, bdi *)").count()).toBe(0);
});

test("a blank or invisible name, a wrong code and a short word list each get their reason", async () => {
  const { host, link } = await roomOfOne();
  const page = await devices().open(PHONE, link);
  for (const name of ["  ", "\u200b\u3164\u2800"]) {
    await page.getByLabel("Your name").fill(name);
    await press(page, "Join");
    await page.getByText("Type a name that others can see.").waitFor();
  }
  await page.goto(server().insecureUrl);
  await page.getByLabel("Got a code?").fill("cccccc");
  await press(page, "Join");
  await page.getByText("There is no room with that code.").waitFor();

  await press(host, /Your own words/);
  await host.getByRole("textbox", { name: "Your own words" }).fill("tea, téa; cake\tjam");
  await press(host, "Use these 3");
  await host.getByText("The list has 3 different words, and needs at least 5.").waitFor();
  expect(await host.getByRole("textbox", { name: "Your own words" }).inputValue()).toContain("cake");
});

test("the host removes a player, who is told why and cannot come back under another name", async () => {
  const { host, guest, link } = await roomOfTwo();
  await press(host, "Options for Guest");
  await press(host, "Remove Guest");
  await host.getByLabel("Block their network").check();
  await host.getByText("This blocks everyone on that network").waitFor();
  await host.getByLabel("Block their network").uncheck();
  await host.getByLabel("Tell them why").fill("wrong room");
  await press(host, "Remove Guest");
  await guest.getByText("“wrong room”").waitFor();
  await guest.goto(link);
  await guest.getByLabel("Your name").fill("Disguise");
  await press(guest, "Join");
  await guest.getByText("The host removed you").waitFor();
  await host.getByRole("heading", { name: "Players (1)" }).waitFor();
});

test("a seat moves to another device by link, and to another tab by opening it", async () => {
  const { host, guest } = await roomOfTwo();
  await press(host, "Options for Guest");
  await press(host, "Move to another device");
  const link = await host.getByRole("textbox", { name: "Move to another device" }).inputValue();
  const tablet = await devices().open(LAPTOP, link);
  await guest.getByText("Your seat has moved").waitFor();
  await expect.poll(() => textOf(tablet, ".people li:has(.tag)")).toMatch(/Guest\s+you/);

  const tab = await tablet.context().newPage();
  await tab.goto(link);
  await tablet.getByText("You are now playing in another tab").waitFor();
  await press(tablet, "Join as another player");
  await tablet.getByLabel("Your name").fill("Sibling");
  await press(tablet, "Join");
  await tab.getByRole("heading", { name: "Players (3)" }).waitFor();
  await tab.reload();
  await expect.poll(() => textOf(tab, ".people li:has(.tag)")).toMatch(/Guest\s+you/);
});

test("a room shows on the home page only once its host lists it", async () => {
  const { host, code } = await roomOfOne("Lister");
  await seatGuest(code);
  const visitor = await devices().open(PHONE, server().insecureUrl);
  await visitor.getByText(/people are playing/).waitFor();
  expect(await visitor.getByText(code).count()).toBe(0);
  await host.getByLabel("Show on the home page").check();
  await visitor.getByRole("link", { name: /Lister’s room/ }).tap();
  await visitor.getByText("Lister and Guest are here.").waitFor();
});

test("two teams play to a team result", async () => {
  const { host, guest } = await roomOfTwo();
  await host.getByLabel("Teams").check();
  await guest.getByText("Teams", { exact: true }).waitFor();
  await press(host, "Start the game");
  await guest.getByText("Team Moon").waitFor();
  const [drawer, guesser] = (await host.locator(".choices").count()) ? [host, guest] : [guest, host];
  await say(guesser, await chooseWord(drawer));
  await host.locator(".reveal").waitFor();
  await endGame(host);
  await guest.getByRole("heading", { name: "Team Moon wins!" }).waitFor();
});

test("under a base path the link leads there, and a host left alone gets a hint", async () => {
  const nested = await ownServer("--base-path", "games/");
  const host = await devices().open(LAPTOP);
  await host.clock.install();
  const code = await makeRoomFromHome(host, nested.insecureUrl, "Host");
  expect(await host.getByLabel("The room’s link").inputValue()).toBe(
    `${nested.insecureUrl}/games/room/${code}`,
  );
  expect(await button(host, "Start the game").count()).toBe(0);
  await host.locator(".qr path[d^=M]").waitFor();
  await host.clock.fastForward(41_000);
  await host.getByText(/firewall.*client isolation/).waitFor();
  await host
    .getByRole("combobox", { name: "Use another address" })
    .selectOption(`http://localhost:${nested.port}/games`);
  await host.getByText("Only this computer can open this link.").waitFor();
});

test("the board is not in the page behind a pass screen", async () => {
  // No game in the catalogue is passed yet, so the state is dressed up on its way to the page.
  const page = await devices().open(PHONE);
  const requests = [];
  await page.routeWebSocket(/\/ws/, (socket) => {
    const real = socket.connectToServer();
    real.onMessage((message) => socket.send(message.replace('"pass_to":null', '"pass_to":1')));
    socket.onMessage((message) => requests.push(JSON.parse(message)) && real.send(message));
  });
  await page.goto(`${server().url}/play/tic-tac-toe`);
  await press(page, "Play together on this device");
  await press(page, "Start the game");
  await page.getByRole("heading", { name: "Pass to Player 2" }).waitFor();
  expect(await page.locator(".grid").count()).toBe(0);
  await press(page, "I am Player 2");
  await expect.poll(() => requests.at(-1)).toMatchObject({ type: "take", seat: 1 });
});

test("a crowd leaves the picture its size, and whoever gets no seat is told so", async () => {
  const { host, code, link } = await roomOfOne();
  const guest = await seatGuest(code);
  const tv = await devices().open(TV, `${server().url}/tv/${code}`);
  await press(host, "Start the game");
  const width = async () => (await tv.locator(".picture").boundingBox()).width;
  const before = await width();
  for (let count = 0; count < 20; count++) await server().post(`/rooms/${code}/join`, { name: "Pupil" });
  guest.socket.close();
  const last = await devices().open(PHONE);
  await joinRoom(last, link, "Last");
  await last.getByText("You are watching").waitFor();
  await press(host, "Menu");
  await press(host, "Seat 13 more");
  await last.getByText("You’re in!").waitFor();
  await expect.poll(() => tv.locator(".scoreboard li").count()).toBe(23);
  expect(await width()).toBe(before);
});

test("Back does not leave a running game, and does leave a finished one", async () => {
  const { host, code } = await roomOfOne("Host", makeRoomFromHome);
  await seatGuest(code);
  await press(host, "Start the game");
  await host.locator(".choices").waitFor();
  await host.goBack();
  await host.getByText("You are still in the game.").waitFor();
  await endGame(host);
  await host.getByText("Nobody scored.").waitFor();
  await host.goBack();
  await host.getByRole("link", { name: /Resume/ }).waitFor();
});
