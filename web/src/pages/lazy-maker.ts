import { lazy } from "../ui/lazy";

export const Maker = lazy(async () => (await import("../arcade/maker/page")).Maker);
