import "./pass-screen.css";
import { t } from "../lib/i18n";
import { Button } from "../ui/button";
import { Guard } from "../ui/guard";
import { useTable } from "./context";
import { Hud } from "./playing";

/** The board is not in the page at all while this shows. */
export function PassScreen({ seat }: { seat: number }) {
  const { nameOf, send, screens } = useTable();
  const name = nameOf(seat);
  return (
    <div class="pass">
      <Hud>
        <span class="grow" />
      </Hud>
      <div class="card stack">
        <div class="stack" role="alert">
          {screens.PassNote && <screens.PassNote />}
          <h1>{t("pass-to", { name })}</h1>
        </div>
        <p>{t("pass-note")}</p>
        <Guard key={seat}>
          <Button look="primary" onClick={() => send({ type: "take", seat })}>
            {t("pass-ready", { name })}
          </Button>
        </Guard>
      </div>
    </div>
  );
}
