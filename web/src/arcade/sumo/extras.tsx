import "./extras.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../lib/i18n";
import { useValue } from "../../lib/value";
import { Button } from "../../ui/button";
import { closeRanks, pressMainButton, readPads } from "./gamepads";
import { dashKeyOf, driverOf, prefersTouch } from "./hud";
import { bindings } from "./keys";
import { KeysSheet } from "./keys-sheet";
import { lookOf } from "./looks";
import { Portrait } from "./portrait";
import { blobCount, lineupNotes, type Settings } from "./settings";

/** In milliseconds: shorter than a press of a button. */
const PAD_READING_GAP = 50;

/** Who plays with what, and the way to the keys. */
export function Extras({ settings }: { settings: Settings }) {
  const [isOpen, setIsOpen] = useState(false);
  const [padCount, setPadCount] = useState(0);
  const list = useRef<HTMLUListElement>(null);
  const isTouch = prefersTouch();
  useValue(bindings);
  useEffect(() => {
    const timer = setInterval(() => {
      const pads = readPads().filter(Boolean);
      closeRanks();
      setPadCount(pads.length);
      if (!isOpen && pads.some((pad) => pad?.starts)) pressMainButton(list.current);
    }, PAD_READING_GAP);
    return () => clearInterval(timer);
  }, [isOpen]);
  return (
    <>
      <ul ref={list} class="sumo-lineup">
        {Array.from({ length: blobCount(settings) }, (_, seat) => (
          <li key={seat}>
            <Portrait seat={seat} />
            <b>{lookOf(seat).name}</b>
            <small>{driverOf({ seat, settings, isTouch, hasPad: seat < padCount })}</small>
            {settings.dash && !isTouch && seat >= padCount && seat < settings.players && (
              <small>
                {t("sumo-action", { action: "dash" })}: {dashKeyOf(seat)}
              </small>
            )}
          </li>
        ))}
      </ul>
      {lineupNotes(settings, t).map((note) => (
        <p key={note} class="tip" role="status">
          {note}
        </p>
      ))}
      <Button onClick={() => setIsOpen(true)}>{t("sumo-keys")}</Button>
      {isOpen && <KeysSheet onClose={() => setIsOpen(false)} />}
    </>
  );
}
