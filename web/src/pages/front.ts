export { CodeForm } from "./code-form";
export { Home } from "./home";
export { Maker } from "./lazy-maker";
export { Start } from "./start";
