/** Builds each arcade game as one script and one style sheet, and the script that `parlor make` runs. */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { build, type InlineConfig, type Plugin, type Rolldown } from "vite";
import type { Parts } from "../src/arcade/file/assemble";

const ARCADE = "src/arcade";
const LOCALES = "../locales";
export const BROWSERS = ["chrome111", "firefox121", "safari16.4"];

async function bundle(entry: string, config: InlineConfig = {}): Promise<Parts> {
  const lib = {
    entry: `${ARCADE}/file/${entry}`,
    formats: ["iife" as const],
    name: "parlor",
    cssFileName: "style",
  };
  const built = await build({
    ...config,
    configFile: false,
    logLevel: "warn",
    build: { lib, target: BROWSERS, write: false },
  });
  const files = ([built].flat() as Rolldown.RolldownOutput[]).flatMap(({ output }) => [...output]);
  return {
    script: files.map((file) => (file.type === "chunk" ? file.code : "")).join(""),
    style: files.map((file) => (file.type === "asset" ? file.source : "")).join(""),
  };
}

/** The game's own messages, and those of the others that its script names. */
function messagesFor(game: string, script: string): Record<string, string> {
  const inLanguage = (language: string) => {
    const text = [game, "arcade", "shell", "extras"]
      .map((name) => readFileSync(`${LOCALES}/${language}/${name}.ftl`, "utf8"))
      .join("\n");
    const isNeeded = (key: string) =>
      key.startsWith(`${game}-`) || ["`", '"'].some((quote) => script.includes(quote + key + quote));
    const messages = [...text.matchAll(/^([\w-]+) =.*\n( .*\n)*/gm)];
    return messages.flatMap(([message, key = ""]) => (isNeeded(key) ? [message] : [])).join("");
  };
  return Object.fromEntries(readdirSync(LOCALES).map((language) => [language, inLanguage(language)]));
}

async function partsOf(game: string): Promise<Parts> {
  const alias = [
    { find: "parlor:game", replacement: resolve(ARCADE, game, "index.ts") },
    { find: /^.*\/lib\/i18n$/, replacement: resolve(ARCADE, "file/i18n.ts") },
  ];
  const { script, style } = await bundle("main.tsx", { resolve: { alias } });
  const whole = `const MESSAGES=${JSON.stringify(messagesFor(game, script))};${script}`;
  if (/<\/script|<!--/i.test(whole)) throw new Error(`The script of ${game} would end its own element`);
  return { script: whole, style };
}

export function offlineGames(): Plugin {
  const games = readdirSync(ARCADE).filter((name) => existsSync(`${ARCADE}/${name}/index.ts`));
  return {
    name: "offline-games",
    resolveId: (id) => (id === "parlor:parts" ? `\0${id}` : undefined),
    async load(id) {
      if (id !== "\0parlor:parts") return undefined;
      this.emitFile({ type: "asset", name: "command.js", source: (await bundle("command.ts")).script });
      const addresses: Record<string, string> = {};
      for (const game of games) {
        const source = JSON.stringify(await partsOf(game));
        addresses[game] = this.getFileName(
          this.emitFile({ type: "asset", name: `offline.${game}.json`, source }),
        );
      }
      return `export const PARTS = ${JSON.stringify(addresses)};`;
    },
  };
}
