import type { FunctionComponent } from "preact";
import { lazy } from "../ui/lazy";
import type { NightParts } from ".";

/** One of the night's components, fetched when it is first shown. */
export const nightPart = <Name extends keyof NightParts>(name: Name) =>
  lazy(async () => (await (await import(".")).loadNight())[name] as FunctionComponent) as NightParts[Name];
