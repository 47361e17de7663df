import { expect, test } from "vitest";
import { PHONE } from "./support/browser";
import { faultsOf } from "./support/faults";
import { useDevices, useServer } from "./support/setup";

const server = useServer();
const devices = useDevices();

async function type(page, line) {
  const answered = page.waitForResponse("**/api/text");
  await page.getByRole("textbox").fill(line);
  await page.keyboard.press("Enter");
  await answered;
}

test("a game is played by lines, outlives a killed server, and ends with its check", async () => {
  const page = await devices().open(PHONE, server().insecureUrl);
  await page.getByRole("link", { name: "Text mode" }).tap();
  await page.getByText("Language?").waitFor();
  for (const line of ["en", "<b>Ada</b>", "1", "players Kit", "set opener=player", "a1", "junk", "b1"])
    await type(page, line);
  await page.getByText("Hello, <b>Ada</b>!").waitFor();
  await page.getByText("Name a square from A1 to C3.").waitFor();
  // The computer may have opened the first game on that square too.
  const lastAnswer = page.locator(".record > div", { hasText: "b1" }).last();
  await lastAnswer.getByText("B, nought, empty, empty").waitFor({ state: "attached" });
  expect(await faultsOf(page)).toEqual([]);

  await server().kill("SIGKILL");
  await server().restart();
  for (const line of ["a2", "b2", "a3"]) await type(page, line);
  await page.getByText("<b>Ada</b> wins!").waitFor();
  await page.getByText("Fair play: checked").last().tap();
  expect(await page.locator(".report").last().locator(".is-true").count()).toBe(5);

  await type(page, "restart");
  await page.reload();
  await page.getByText("A, empty ×3").last().waitFor({ state: "attached" });
});

test("no answer holds the seed before the game is over", async () => {
  const answers = [];
  const say = async (line) => {
    const headers = { Authorization: `Bearer ${answers.at(-1)?.token}` };
    answers.push(await (await server().post("/api/text", { line }, headers)).json());
  };
  for (const line of [undefined, "", "Ada", "minesweeper", "help", "menu", "minesweeper", "finish"])
    await say(line);
  const { seed } = answers.pop().output.find(({ type }) => type === "transcript").transcript;
  expect(seed).toHaveLength(64);
  expect(JSON.stringify(answers)).not.toContain(seed);
  expect((await server().post("/api/text", { nonce: "not hex" })).status).toBe(400);
});
