export { Board } from "./board";
export { PassExit, PassNote } from "./waiting";
