import { expect, test } from "vitest";
import { button, draw, press } from "./support/actions";
import { faultsOf } from "./support/faults";
import { addSeats, callTool, gatherPhones, takeDevice } from "./support/party";
import { useDevices, useServer } from "./support/setup";

const server = useServer("--no-rate-limits");
const devices = useDevices();

/** Ana hosts on her own phone. Ben, Cleo and Dev share another. */
async function gather(game: string) {
  const { phones } = await gatherPhones(devices(), server(), game, ["Ana", "Ben"]);
  await addSeats(phones[1], ["Cleo", "Dev"]);
  await callTool(phones[0], "start_game");
  return phones;
}

test("a shared phone hides Relay's word once it is to be passed, and can skip whoever has walked off", async () => {
  const [ana, shared] = await gather("relay");
  const awaitPass = async () => {
    await expect
      .poll(async () => {
        const { view } = await callTool(ana, "get_state");
        if (view.task && !view.task.is_done) await callTool(ana, "act", { text: "skip" });
        return shared.locator(".pass").count();
      })
      .toBe(1);
  };
  await awaitPass();
  await takeDevice(shared);
  const word = await shared.locator(".prompt bdi").innerText();
  const showsWord = async () => (await shared.locator("body").ariaSnapshot()).includes(`this: ${word}`);
  expect(await showsWord()).toBe(true);
  await draw(shared, [
    [200, 200],
    [400, 300],
  ]);
  await press(shared, "Done");
  await button(shared, "Wait, not done!").waitFor();
  await expect.poll(showsWord).toBe(false);
  expect(await shared.locator("canvas").count()).toBe(0);

  await awaitPass();
  expect(await faultsOf(shared)).toEqual([]);
  const { turn } = (await callTool(ana, "get_state")).view;
  await press(shared, /isn’t here$/);
  await expect
    .poll(
      async () =>
        (await callTool(ana, "get_state")).view.turn > turn || (await shared.locator(".showing").count()) > 0,
    )
    .toBe(true);
});

test("a wrong name in Spy is taken back, and the others hear why the clock waits", async () => {
  const [ana, shared] = await gather("spy");
  await callTool(ana, "act", { action: { type: "next" } });
  await press(shared, "Card and notes: Cleo");
  await ana.getByText("The clock waits").waitFor();
  await press(shared, "Wrong name");
  await shared.locator(".peeks").waitFor();
  expect((await callTool(ana, "get_state")).hold).toBeNull();
});

test("a shared phone types a guess in Charades for its player in the acting team", async () => {
  const [ana, shared] = await gather("charades");
  const { view } = await callTool(ana, "act", { action: { type: "go" } });
  await shared.getByLabel("Or type a guess").fill(view.word);
  await shared.keyboard.press("Enter");
  await expect.poll(async () => (await callTool(ana, "get_state")).view.totals).toEqual([1, 0]);
});
