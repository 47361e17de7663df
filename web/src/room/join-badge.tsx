import "./join-badge.css";
import { t } from "../lib/i18n";
import { QrCode } from "../ui/qr";
import { useRoom } from "./context";

/** The QR code, the room code, and where to type it. */
export function JoinBadge() {
  const { room } = useRoom();
  return (
    <div class="join-badge">
      <QrCode text={`${room.address}/room/${room.code}`} />
      <div>
        <p class="muted">{t("scan-or-go")}</p>
        <p class="address">{room.address.replace(/^http:\/\//, "")}</p>
        <p class="code">{room.code}</p>
      </div>
    </div>
  );
}
