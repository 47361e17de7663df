export { Home } from "./home";
export { Start } from "./start";
