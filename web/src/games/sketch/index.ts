export { Board } from "./board";
export { Recap, useHeadline } from "./recap";
