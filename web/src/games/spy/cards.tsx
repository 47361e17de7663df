import { useState } from "preact/hooks";
import { t } from "../../lib/i18n";
import { Portrait } from "./art";
import { Commit, MoveOn, Progress, Screen } from "./parts";
import { SecretCard } from "./secret-card";
import { useSpy } from "./use-spy";

/** Where a device is shared, everyone looks at their card before the clock starts. */
export function Cards() {
  const { view, act, nameOf, isShared } = useSpy();
  const [hasLooked, setHasLooked] = useState(false);
  const isDue = view.seat !== null && view.waiting.includes(view.seat);
  return (
    <Screen name="lone">
      <div class="middle">
        {!view.card && <Portrait mood="unknown" />}
        <h1>{isDue ? t("spy-card-for", { name: nameOf(view.seat) }) : t("spy-cards")}</h1>
        {view.card && <SecretCard card={view.card} onTurn={() => setHasLooked(true)} />}
        {isDue ? <p class="aside">{t("spy-cards-note")}</p> : <Progress />}
      </div>
      <footer class="buttons">
        {isDue ? (
          <Commit disabled={!hasLooked} send={() => act({ type: "seen" })}>
            {isShared ? t("spy-hide-and-pass") : t("spy-ready")}
          </Commit>
        ) : (
          <MoveOn title={t("spy-start-talk")} note={t("spy-start-talk-note")} />
        )}
      </footer>
    </Screen>
  );
}
