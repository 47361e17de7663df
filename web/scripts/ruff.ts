/** Ruff on the trainer and the benchmarks, from its WebAssembly build, so that the checks need no Python. `--write` formats. */

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { PositionEncoding, Workspace } from "@astral-sh/ruff-wasm-nodejs";

const ROOT = new URL("../../", import.meta.url);
const FOLDERS = ["crates/ai/trainer/", "bench/classics/"];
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

const names = FOLDERS.flatMap((folder) => readdirSync(new URL(folder, ROOT)).map((name) => folder + name));

for (const name of names.filter((name) => name.endsWith(".py"))) {
  const file = new URL(name, ROOT);
  if (process.argv.includes("--write")) writeFileSync(file, ruff.format(readFileSync(file, "utf8")));
  const source = readFileSync(file, "utf8");
  const findings: Finding[] = ruff.check(source);
  const problems = findings.map((one) => `${name}:${one.start_location.row}: ${one.code} ${one.message}`);
  if (ruff.format(source) !== source) problems.push(`${name} is not formatted: run npm run format`);
  for (const problem of problems) console.error(problem);
  if (problems.length) process.exitCode = 1;
}
