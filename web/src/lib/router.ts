import { Value } from "./value";

const base = new URL(document.baseURI).pathname;
const currentPath = () => location.pathname.slice(base.length);

/** The address after the base path, such as `room/CDF347`. */
export const path = new Value(currentPath());

export function navigate(to: string): void {
  history.pushState(null, "", base + to);
  path.set(currentPath());
  scrollTo(0, 0);
}

addEventListener("popstate", () => path.set(currentPath()));
