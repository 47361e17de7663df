export { Board } from "./board";
export { PassNote } from "./pass-note";
