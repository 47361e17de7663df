import { defineConfig } from "vitest/config";

const MINUTE = 60_000;

export default defineConfig({
  test: {
    projects: [
      { test: { name: "unit", include: ["src/**/*.test.ts"], testTimeout: MINUTE } },
      {
        test: {
          name: "browser",
          include: ["e2e/*.test.ts"],
          // Most of a test is waiting, for the computer's pause or a game's clock.
          maxWorkers: 4,
          // A worker then loads Playwright and the MCP SDK once, and not for each file.
          isolate: false,
          unstubEnvs: true,
          sequence: { groupOrder: 1 },
          testTimeout: 4 * MINUTE,
          hookTimeout: MINUTE,
          expect: { poll: { timeout: 20_000 } },
        },
      },
    ],
  },
});
