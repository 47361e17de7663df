import "./ready.css";
import { useEffect, useState } from "preact/hooks";
import type { Action, View } from "../../generated/charades";
import { t } from "../../lib/i18n";
import { hasMouse } from "../../lib/screen";
import { useParty } from "../../party/use-party";
import { Switch } from "../../ui/form";
import { Icon } from "../../ui/icon";
import { Billing } from "./billing";
import { LineUp } from "./line-up";
import { MainButton } from "./main-button";
import { sound } from "./sounds";
import { colorOf } from "./teams";
import { Theatre } from "./theatre";
import { useTiltSwitch } from "./use-tilt";

const COUNT_FROM = 3;
const BEAT = 650;

/** Before a turn: who acts, the teams, and for the actor the way to start. */
export function Ready() {
  const { view, table, act, mayHost, nameOf } = useParty<View, Action>();
  const [count, setCount] = useState<number>();
  useEffect(() => {
    if (count === undefined) return;
    // After a pause the actor may no longer be ready.
    if (table.hold === "paused" || table.hold === "too_few_players") return setCount(undefined);
    sound("count");
    const timer = setTimeout(async () => {
      if (count > 1) setCount(count - 1);
      else if (!(await act({ type: "go" }))) setCount(undefined);
    }, BEAT);
    return () => clearTimeout(timer);
  }, [count, table.hold]);

  if (count !== undefined) {
    return (
      <div class="splash count-in" style={{ background: colorOf(view.team) }} role="alert">
        <h1>{t("charades-get-ready")}</h1>
        <b key={count}>{count}</b>
      </div>
    );
  }
  return (
    <div class="scene between">
      <Theatre team={view.team} pose="wave">
        <Billing />
      </Theatre>
      <LineUp />
      <div class="controls">
        {view.can_switch && mayHost && <p class="aside">{t("charades-move-hint")}</p>}
        {view.role === "actor" ? (
          <ActorControls onStart={() => setCount(COUNT_FROM)} />
        ) : (
          <p class="waiting">{t("party-waiting-for-one", { name: nameOf(view.actor) })}</p>
        )}
      </div>
    </div>
  );
}

function ActorControls({ onStart }: { onStart(): void }) {
  const tilt = useTiltSwitch();
  const byHand = hasMouse() ? "keys" : "swipe";
  const way = tilt.isOn ? "tilt" : byHand;
  const start = async () => {
    await tilt.wake();
    onStart();
  };
  return (
    <>
      <ul class="how-to">
        <li class="got">
          <Icon name="send" />
          <span>
            <b>{t("charades-got")}</b> {t("charades-how-up", { way })}
          </span>
        </li>
        <li class="skipped">
          <Icon name="send" />
          <span>
            <b>{t("charades-skip")}</b> {t("charades-how-down", { way })}
          </span>
        </li>
      </ul>
      <div class="launch">
        {tilt.isOffered && <Switch label={t("charades-tilt")} value={tilt.isOn} onChange={tilt.set} />}
        <MainButton onPress={start}>
          <Icon name="play" />
          {t("charades-start")}
        </MainButton>
      </div>
    </>
  );
}
