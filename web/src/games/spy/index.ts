export { Board } from "./board";
export { PassExit, PassNote } from "./pass-note";

export const isDark = true;
