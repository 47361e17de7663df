export { Board } from "./board";

export const isDark = true;
