import "./invite.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../lib/i18n";
import { copyText } from "../lib/share";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { toast } from "../ui/toast";
import { useRoom } from "./context";
import { JoinBadge } from "./join-badge";

/** A host who has waited this long alone may have guests who cannot get through. */
const HINT_AFTER = 40_000;

const isLocal = (address: string) => /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])([:/]|$)/.test(address);

export function CopyField({ label, link }: { label: string; link: string }) {
  const field = useRef<HTMLInputElement>(null);
  const copy = async () => toast((await copyText(link, field.current)) ? t("copied") : t("copy-by-hand"));
  return (
    <div class="row">
      <input ref={field} class="link" value={link} aria-label={label} readOnly />
      <Button icon="copy" onClick={copy}>
        {t("copy")}
      </Button>
    </div>
  );
}

export function Invite() {
  const { room, you, send, hasCompany } = useRoom();
  const [hasWaited, setHasWaited] = useState(false);
  const [peeks, setPeeks] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setHasWaited(true), HINT_AFTER);
    return () => clearTimeout(timer);
  }, []);
  const isStuck = you.host && !hasCompany && hasWaited && room.address.startsWith("http:");
  // The host's own screen is often the one on the stream.
  if (room.house?.hide_code && !peeks)
    return (
      <div class="stack">
        <JoinBadge />
        <Button onClick={() => setPeeks(true)}>{t("show-code")}</Button>
      </div>
    );
  return (
    <div class="stack">
      <JoinBadge evenIfHidden />
      <CopyField label={t("room-link")} link={`${room.address}/room/${room.code}`} />
      <TvLink />
      {room.locked && <p class="tip">{t("locked-note")}</p>}
      {isLocal(room.address) ? (
        <p class="tip">{t("local-only")}</p>
      ) : (
        isStuck && <p class="tip">{t("nobody-joined")}</p>
      )}
      {you.addresses.length > 1 && (
        <details open={isStuck}>
          <summary class="muted">{t("other-address")}</summary>
          <select
            aria-label={t("other-address")}
            value={room.address}
            onChange={(event) => send({ type: "configure", address: event.currentTarget.value })}
          >
            {you.addresses.map((address) => (
              <option key={address}>{address}</option>
            ))}
          </select>
        </details>
      )}
    </div>
  );
}

function TvLink() {
  return (
    <a class="button" href={`./tv/${useRoom().room.code}`} target="_blank" rel="noopener">
      <Icon name="tv" /> {t("open-tv")}
    </a>
  );
}
