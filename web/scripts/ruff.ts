/** Ruff on the trainer, from its WebAssembly build, so that the checks need no Python. `--write` formats. */

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { PositionEncoding, Workspace } from "@astral-sh/ruff-wasm-nodejs";

const FOLDER = new URL("../../crates/ai/trainer/", import.meta.url);
const SETTINGS = {
  "line-length": 110,
  "target-version": "py312",
  lint: { select: ["E", "F", "W", "B", "UP", "SIM", "ANN"] },
};

interface Finding {
  code: string;
  message: string;
  start_location: { row: number };
}

const ruff = new Workspace(SETTINGS, PositionEncoding.Utf16);

for (const name of readdirSync(FOLDER).filter((name) => name.endsWith(".py"))) {
  const file = new URL(name, FOLDER);
  if (process.argv.includes("--write")) writeFileSync(file, ruff.format(readFileSync(file, "utf8")));
  const source = readFileSync(file, "utf8");
  const findings: Finding[] = ruff.check(source);
  const problems = findings.map((one) => `${name}:${one.start_location.row}: ${one.code} ${one.message}`);
  if (ruff.format(source) !== source) problems.push(`${name} is not formatted: run npm run format`);
  for (const problem of problems) console.error(problem);
  if (problems.length) process.exitCode = 1;
}
