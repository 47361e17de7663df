import { t } from "../lib/i18n";
import { useRoom } from "./context";

/** Why some of a shared device's people are down as watching. */
export function SharingNote() {
  return <p class="tip">{t("one-seat-a-device", { kind: useRoom().card.kind })}</p>;
}
