export { CodeForm } from "./code-form";
export { Home } from "./home";
export { Start } from "./start";
