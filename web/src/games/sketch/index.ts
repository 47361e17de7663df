import { lazy } from "../../ui/lazy";

// Relay takes these from here. Imported one by one they would become files of their own, and cost
// Sketch's guests more requests.
export { Picture } from "../../canvas/picture";
export { Board } from "./board";
export { Pad } from "./pad";
export { teamsOf } from "./teams";
export { FIRST_PEN, Tools } from "./tools";

export const Recap = lazy(async () => (await import("./gallery")).SketchGallery);
