import type { FunctionComponent } from "preact";
import { t, withExtras } from "../lib/i18n";
import { useLoaded } from "../lib/use-loaded";
import { Button } from "./button";

/** A component whose code is fetched when it is first shown, and so is off a guest's way into a game. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  return (props) => {
    const { value: Loaded, error } = useLoaded(() => withExtras(load()), "");
    // A browser remembers a failed import until the page is loaded again.
    if (error) return <Button onClick={() => location.reload()}>{t("load-failed")}</Button>;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
