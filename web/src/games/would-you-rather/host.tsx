import { useState } from "preact/hooks";
import { t } from "../../lib/i18n";
import { Button } from "../../ui/button";
import { Confirm } from "../../ui/sheet";
import { useGame } from "./use-game";

export function WaitForHost() {
  return <p class="waiting">{t("party-waiting-for-one", { name: useGame().hostName })}</p>;
}

export function RevealButton() {
  const { view, act, isShared } = useGame();
  const [isAsking, setIsAsking] = useState(false);
  const missing = view.waiting.length;
  const reveal = () => act({ type: "reveal" });
  // Whoever holds a shared device has the host's button, and a lone vote is no secret.
  const needsAsking = isShared || view.voted.length === 1;
  return missing ? (
    <>
      <Button disabled={!view.voted.length} onClick={needsAsking ? () => setIsAsking(true) : reveal}>
        <span>
          {t("would-you-rather-reveal-early")}{" "}
          <small>{t("would-you-rather-missing", { count: missing })}</small>
        </span>
      </Button>
      {isAsking && (
        <Confirm
          title={t("would-you-rather-reveal-early")}
          text={t("would-you-rather-reveal-early-note")}
          onConfirm={reveal}
          onClose={() => setIsAsking(false)}
        />
      )}
    </>
  ) : (
    <span class="big">
      <Button look="primary" disabled={!view.voted.length} onClick={reveal}>
        {t("would-you-rather-reveal")}
      </Button>
    </span>
  );
}
