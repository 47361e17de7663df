import "./pass-screen.css";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../lib/i18n";
import { Button } from "../ui/button";
import { Guard } from "../ui/guard";
import { announce } from "../ui/toast";
import { useTable } from "./context";
import { Hud } from "./playing";

/** The board is not in the page at all while this shows. */
export function PassScreen({ seat }: { seat: number }) {
  const { nameOf, send, screens } = useTable();
  const name = nameOf(seat);
  const card = useRef<HTMLDivElement>(null);
  // The card and not its button, so that an Enter meant for the last screen shows no secret.
  useEffect(() => card.current?.focus(), [seat]);
  // The last player's secret may still be where a screen reader finds it.
  useEffect(() => announce(""), [seat]);
  return (
    <div class="pass">
      <Hud>
        <span class="grow" />
      </Hud>
      <div ref={card} class="card stack" tabIndex={-1}>
        <div class="stack" role="alert">
          {screens.PassNote && <screens.PassNote />}
          <h1>{t("pass-to", { name })}</h1>
        </div>
        <p>{t("pass-note")}</p>
        <Guard key={seat}>
          <Button look="primary" onClick={() => send({ type: "take", seat })}>
            {t("pass-ready", { name })}
          </Button>
          {screens.PassExit && <screens.PassExit seat={seat} />}
        </Guard>
      </div>
    </div>
  );
}
