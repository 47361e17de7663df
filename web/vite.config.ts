import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { BROWSERS, offlineGames } from "./scripts/offline-games.ts";

/** Both forms are needed: browsers offer Brotli only over https, and most guests come over http. */
const precompress: Plugin = {
  name: "precompress",
  writeBundle({ dir = "dist" }) {
    for (const name of ["index.html", ...readdirSync(join(dir, "assets")).map((name) => `assets/${name}`)]) {
      const path = join(dir, name);
      const bytes = readFileSync(path);
      writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
      writeFileSync(`${path}.br`, brotliCompressSync(bytes));
    }
  },
};

export default defineConfig({
  // Relative to the page's <base>, which the server sets to its base path.
  base: "./",
  plugins: [offlineGames(), precompress],
  build: {
    target: BROWSERS,
    // The CSP allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      // What every page needs travels as one file, which also compresses best.
      output: { codeSplitting: { groups: [{ name: "shell", tags: ["$initial"] }] } },
    },
  },
});
