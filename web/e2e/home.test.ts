import { expect, test } from "vitest";
import { newFarm } from "../src/arcade/farm/farm";
import { answer, mostPeople } from "../src/pages/home-fit";
import { press } from "./support/actions";
import { PHONE } from "./support/browser";
import { hostRoom } from "./support/party";
import { useDevices, useServer } from "./support/setup";

const server = useServer();
const devices = useDevices();

const get = async (path) => (await fetch(`${server().url}/api/${path}`)).json();

test("every group gets an answer, and the page knows Relay's limit on one device", async () => {
  const games = await get("games");
  for (let people = 1; people <= 40; people++)
    for (const devices of ["one", "each"])
      expect(answer(games, { people, devices, minutes: 2 }).games, `${people} ${devices}`).not.toEqual([]);
  const relay = await get("games/relay");
  expect(mostPeople(relay, "one")).toBe(relay.settings.properties.one_device["x-max-players"]);
});

test("the home page says what a group can play, and what this device can resume", async () => {
  const page = await devices().open(PHONE);
  const names = () => page.locator(".tile strong").allTextContents();
  await page.goto(server().insecureUrl);
  const sketch = await page.locator(".tile.drawing").boundingBox();
  expect(sketch.y + sketch.height).toBeLessThan(PHONE.viewport.height);

  await page.getByLabel("People").selectOption("12 of us");
  await page.getByLabel("Devices").selectOption("One shared");
  await page.getByLabel("Time").selectOption("5 min");
  await expect.poll(names).toEqual(["Word Bomb", "Quiz", "Sentence Builder"]);
  await page.locator(".tile", { hasText: "Word Bomb" }).tap();
  await expect.poll(() => page.locator(".name-grid input").count()).toBe(12);

  const code = await hostRoom(page, server(), "spy", "Ana");
  await press(page, "Change game");
  await page.locator("dialog .tile", { hasText: "Word Bomb" }).getByText("Needs 2").waitFor();
  expect((await names()).slice(-6).join()).toBe(
    "Word Bomb,Spy,Would You Rather,Charades,Reaction,Tug of War",
  );

  const save = JSON.stringify({ version: 1, farm: { ...newFarm(), day: 4 }, isOver: false });
  await page.evaluate((save) => localStorage.setItem("parlor.v1.farm.endless.", save), save);
  await page.goto(server().insecureUrl);
  await page.getByText("3 games fit.").waitFor();
  await page.getByRole("link", { name: `Spy ${code} In the lobby Ana` }).waitFor();

  await page.getByLabel("People").selectOption("30 of us");
  await page.getByLabel("Devices").selectOption("One each");
  await page.getByText("Nothing is that quick.").waitFor();
  expect(await names()).toEqual(["Would You Rather", "Charades", "Trivia", "Sketch"]);
  await press(page, "Show all 33");
  await expect.poll(names).toHaveLength(33);

  await page.getByRole("link", { name: "Farm Day 4 · 20 coins" }).tap();
  await page.getByText("Your farm is waiting: day 4").waitFor();
});
