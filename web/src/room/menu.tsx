import { useState } from "preact/hooks";
import { t } from "../lib/i18n";
import { nightPart } from "../night/lazy";
import { Button, Link } from "../ui/button";
import { Icon } from "../ui/icon";
import { Preferences } from "../ui/preferences";
import { Confirm, Sheet } from "../ui/sheet";
import { useRoom } from "./context";
import { Invite } from "./invite";
import { People } from "./people";
import { SeatEveryone } from "./settings";
import { DoorSettings } from "./settings-form";

const Standings = nightPart("Standings");
const WipeButton = nightPart("WipeButton");

type Open = "menu" | "invite" | "end" | "leave";

export function Menu({ onClose: close }: { onClose(): void }) {
  const { room, you, table, send, isWatcher } = useRoom();
  const [open, setOpen] = useState<Open>("menu");
  const isRunning = table && !table.outcome;
  const paused = table?.hold === "paused";
  const togglePause = () => {
    send({ type: "pause", paused: !paused, table: table?.number });
    close();
  };
  return (
    <>
      {open === "menu" && (
        <Sheet
          title={room.house?.hide_code ? t("menu") : t("room-title", { code: room.code })}
          onClose={close}
        >
          {you.host && isRunning && <WipeButton onDone={close} />}
          {you.host && isRunning && (
            <div class="buttons">
              <Button icon={paused ? "play" : "pause"} onClick={togglePause}>
                {paused ? t("go-on") : t("pause")}
              </Button>
              <Button icon="stop" onClick={() => setOpen("end")}>
                {t("end-game")}
              </Button>
            </div>
          )}
          <div class="buttons">
            <Button icon="plus" onClick={() => setOpen("invite")}>
              {t("invite")}
            </Button>
            {isWatcher && <Link to={`room/${room.code}`}>{t("join")}</Link>}
          </div>
          {table && <SeatEveryone />}
          {table && <People />}
          {isRunning && room.night && <Standings />}
          {you.host && table && <DoorSettings withSeatLimit />}
          <Preferences />
          <div class="buttons">
            <Link to="">
              <Icon name="home" /> {isWatcher ? t("go-home") : t("keep-seat")}
            </Link>
            {!isWatcher && (
              <Button icon="exit" onClick={() => setOpen("leave")}>
                {t("leave")}
              </Button>
            )}
          </div>
        </Sheet>
      )}
      {open === "invite" && (
        <Sheet title={t("invite")} onClose={close}>
          <Invite />
        </Sheet>
      )}
      {open === "end" && (
        <Confirm
          title={t("end-game")}
          text={t("end-game-note")}
          onConfirm={() => send({ type: "stop", table: table?.number })}
          onClose={close}
        />
      )}
      {open === "leave" && (
        <Confirm
          title={t("leave")}
          text={t("leave-note")}
          onConfirm={() => send({ type: "leave" })}
          onClose={close}
        />
      )}
    </>
  );
}
