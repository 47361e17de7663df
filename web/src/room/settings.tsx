import { t } from "../lib/i18n";
import { keyOf } from "../lib/translator";
import { Button } from "../ui/button";
import { useRoom } from "./context";
import { fieldsOf, optionName, packSize } from "./fields";

/** The game's settings, for those who cannot change them. */
export function SettingsSummary() {
  const { card, room } = useRoom();
  return (
    <div class="read-only">
      {fieldsOf(card)
        .filter(([, field]) => !field["x-names"])
        .map(([name, field]) => {
          const value = room.settings[name];
          const shown = field.enum
            ? optionName(card.id, name, field, `${value}`)
            : field.type === "boolean"
              ? t("switch-state", { state: `${value}` })
              : field["x-pack"]
                ? packSize(field, value)
                : `${value}`;
          return (
            <p key={name} class="setting">
              {t(keyOf(card.id, `setting-${name}`))} <b>{shown}</b>
            </p>
          );
        })}
    </div>
  );
}

/** Offers the host to raise the limit, where that would seat people who are left out. */
export function SeatEveryone() {
  const { card, room, you, send } = useRoom();
  const willing = room.players.filter(
    ({ kind, bot, watching, presence }) => (kind !== "bot" || bot) && !watching && presence !== "away",
  );
  const wanted = Math.min(willing.length, card.max_players);
  if (!you.host || wanted <= room.max_players) return null;
  return (
    <Button icon="plus" onClick={() => send({ type: "configure", max_players: wanted })}>
      {t("seat-more", { count: wanted - room.max_players })}
    </Button>
  );
}
