import { lazy } from "../../ui/lazy";

export { Board } from "./board";
export { teamsOf } from "./teams";

export const Recap = lazy(async () => (await import("./gallery")).Gallery);
