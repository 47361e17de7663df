import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { chooseWord, download, endGame, joinRoom, makeRoom, press } from "./support/actions";
import { LAPTOP, PHONE } from "./support/browser";
import { BINARY } from "./support/server";
import { useDevices, useServer } from "./support/setup";

const server = useServer();
const devices = useDevices();

test("after Sketch each page checks the transcript, and one that was handed another says so", async () => {
  const [host, guest] = await Promise.all([LAPTOP, PHONE].map((size) => devices().open(size)));
  const code = await makeRoom(host, server().url, "Host");
  await joinRoom(guest, `${server().insecureUrl}/room/${code}`, "Guest");
  await host.route("**/transcript", async (route) => {
    const transcript = await (await route.fetch()).json();
    await route.fulfill({ json: { ...transcript, actions: transcript.actions.slice(1) } });
  });
  await host.getByText("Guest", { exact: true }).waitFor();
  await press(host, "Start the game");
  await chooseWord(host);
  await guest.reload();
  await guest.locator(".playing").waitFor();
  await endGame(host);

  await host.getByText("The record differs from the moves that this page saw.").waitFor();
  await guest.getByText("Fair play: checked").tap();
  expect(await guest.locator(".report .is-true").count()).toBe(6);
  const saved = await download(guest, "Save the transcript");
  expect(execFileSync(BINARY, ["verify", await saved.path()], { encoding: "utf8" })).toContain("agrees");
});
