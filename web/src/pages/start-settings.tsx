import type { GameCard } from "../generated/protocol";
import { checkPack } from "../packs/requests";
import { fieldsOf } from "../room/fields";
import { SettingControl } from "../room/setting-control";
import type { Launch } from "./use-launch";

/** A game's settings, before there is a room to hold them. */
export function StartSettings({ card, launch }: { card: GameCard; launch: Launch }) {
  return (
    <div>
      {fieldsOf(card).map(([key, field]) => (
        <SettingControl
          key={key}
          card={card}
          name={key}
          field={field}
          settings={launch.settings}
          onChange={(value) => launch.set(key, value)}
          onPack={(entries) => checkPack(card.id, key, entries).then(() => launch.set(key, entries))}
        />
      ))}
    </div>
  );
}
