import { preference } from "./storage";

export type Theme = "auto" | "light" | "dark";

export const theme = preference<Theme>("theme", "auto");

export function followTheme(): void {
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const dark = theme.get() === "auto" ? prefersDark.matches : theme.get() === "dark";
    document.documentElement.dataset.theme = dark ? "dark" : "light";
  };
  theme.watch(apply);
  prefersDark.addEventListener("change", apply);
  apply();
}
