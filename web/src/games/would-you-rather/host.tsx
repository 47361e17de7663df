import { useRef } from "preact/hooks";
import type { Action, View } from "../../generated/would-you-rather";
import { t } from "../../lib/i18n";
import { useParty } from "../../party/use-party";
import { Button } from "../../ui/button";

/** The room, with an `act` that drops a tap while the one before is on its way. */
export function useGame() {
  const party = useParty<View, Action>();
  const isBusy = useRef(false);
  const act = async (action: Action) => {
    if (isBusy.current) return false;
    isBusy.current = true;
    const accepted = await party.act(action);
    isBusy.current = false;
    return accepted;
  };
  return { ...party, act };
}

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
