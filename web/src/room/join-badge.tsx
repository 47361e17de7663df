import "./join-badge.css";
import { t } from "../lib/i18n";
import { QrCode } from "../ui/qr";
import { useRoom } from "./context";

/** The QR code, the room code, and where to type it. */
export function JoinBadge({ evenIfHidden }: { evenIfHidden?: boolean }) {
  const { room } = useRoom();
  if (room.house?.hide_code && !evenIfHidden) return <p class="join-badge muted">{t("code-hidden")}</p>;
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

export function RoomCode() {
  const { room } = useRoom();
  return room.house?.hide_code ? null : <span class="code">{room.code}</span>;
}
