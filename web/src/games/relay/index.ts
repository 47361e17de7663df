export { Board } from "./board";
export { PassNote } from "./waiting";
