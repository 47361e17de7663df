import type { FunctionComponent } from "preact";
import { loadMessages } from "../lib/i18n";
import type { GameChunks, GameScreens } from "./registry";

const screens = import.meta.glob<GameScreens>("./*/index.ts");
const covers = import.meta.glob<{ Art: FunctionComponent }>(["./*/cover.tsx", "../arcade/*/cover.tsx"]);
// The server puts its own messages into words, so their files stay out of the client.
const messages = import.meta.glob<string>(
  ["../../../locales/*/*.ftl", "!**/{cli,directions,engine,games,hub,packs,server}.ftl"],
  { query: "?raw", import: "default" },
);

export const loadOtherMessages = (name: string) => loadMessages(name, messages);

export const chunksOf = (game: string): GameChunks => ({
  messages: () => Promise.all([game, "board", "extras"].map(loadOtherMessages)),
  cover: () => (covers[`./${game}/cover.tsx`] ?? covers[`../arcade/${game}/cover.tsx`])?.(),
  screens: () => screens[`./${game}/index.ts`]?.(),
});
