import { t } from "../../lib/i18n";
import { Button } from "../../ui/button";
import { useGame } from "./use-game";

export function WaitForHost() {
  return <p class="waiting">{t("party-waiting-for-one", { name: useGame().hostName })}</p>;
}

export function RevealButton() {
  const { view, act } = useGame();
  const missing = view.waiting.length;
  const reveal = () => act({ type: "reveal" });
  return missing ? (
    <Button disabled={!view.voted.length} onClick={reveal}>
      <span>
        {t("would-you-rather-reveal-early")}{" "}
        <small>{t("would-you-rather-missing", { count: missing })}</small>
      </span>
    </Button>
  ) : (
    <span class="big">
      <Button look="primary" disabled={!view.voted.length} onClick={reveal}>
        {t("would-you-rather-reveal")}
      </Button>
    </span>
  );
}
