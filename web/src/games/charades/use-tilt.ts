import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../lib/i18n";
import { preference } from "../../lib/storage";
import { useValue, Value } from "../../lib/value";
import { toast } from "../../ui/toast";
import { type Lean, restIn, type Zone, zoneOf } from "./tilt";

/** An actor waves the phone about. Only a zone in which it stays this long is meant. */
const REST = 180;

const wantsTilt = preference("charades-tilt", false);
/** A computer has the event too, but never sends an angle. */
const hasSensor = new Value(false);

const orientation = window.DeviceOrientationEvent as { requestPermission?(): Promise<string> } | undefined;
/** iOS, for one, sends no angle until it has been asked, from a tap, on each visit. */
const mustAsk = isSecureContext && navigator.maxTouchPoints > 0 && Boolean(orientation?.requestPermission);

function hearAngles(onAngles: (beta: number, gamma: number) => void): () => void {
  const hear = ({ beta, gamma }: DeviceOrientationEvent) => {
    if (beta === null || gamma === null) return;
    if (!hasSensor.get()) hasSensor.set(true);
    onAngles(beta, gamma);
  };
  if (isSecureContext) addEventListener("deviceorientation", hear);
  return () => removeEventListener("deviceorientation", hear);
}

/** The device's switch. Call `set` and `wake` from a tap. */
export function useTiltSwitch() {
  const isOffered = useValue(hasSensor) || mustAsk;
  const isOn = useValue(wantsTilt) && isOffered;
  useEffect(() => hearAngles(() => {}), []);
  const wake = async () => {
    if (!mustAsk || !wantsTilt.get() || hasSensor.get()) return;
    if ((await orientation?.requestPermission?.().catch(() => "denied")) === "granted") return;
    wantsTilt.set(false);
    toast(t("charades-tilt-denied"));
  };
  const set = (on: boolean) => {
    wantsTilt.set(on);
    wake();
  };
  return { isOffered, isOn, set, wake };
}

/** Calls `onLean` for each tilt, if the switch is on, and says whether the next one would count. */
export function useTilt(onLean: (lean: Lean) => void): "off" | "armed" | "spent" {
  const isWanted = useValue(wantsTilt);
  const isHeard = useValue(hasSensor);
  const [isArmed, setIsArmed] = useState(false);
  const latest = useRef(onLean);
  latest.current = onLean;
  useEffect(() => {
    if (!isWanted) return;
    let state: ReturnType<typeof restIn> = { isArmed: false };
    let current: Zone | undefined;
    let timer: number | undefined;
    const stop = hearAngles((beta, gamma) => {
      const zone = zoneOf(beta, gamma);
      if (zone === current) return;
      current = zone;
      clearTimeout(timer);
      timer = window.setTimeout(() => {
        state = restIn(zone, state.isArmed);
        setIsArmed(state.isArmed);
        if (state.lean) latest.current(state.lean);
      }, REST);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [isWanted]);
  if (!isWanted || !isHeard) return "off";
  return isArmed ? "armed" : "spent";
}
