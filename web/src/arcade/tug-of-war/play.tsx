import { t } from "../../lib/i18n";
import { label } from "../kit/effects";
import { useKeyCodes, useLoop, useShell } from "../kit/play";
import { useSurface } from "../kit/surface";
import { begin, LINE, rules, WIDTH } from "./rules";

export function Play() {
  const { finish } = useShell();
  const surface = useSurface();
  const loop = useLoop(rules, begin, ({ flag }) => {
    const pen = surface.begin(WIDTH, 400);
    if (pen) label(pen, "|", { x: WIDTH / 2 + flag, y: 200 }, 80);
    if (Math.abs(flag) > LINE) finish({ headline: t("tug-of-war-name"), isWon: true });
  });
  useKeyCodes((code, isDown, at) => {
    const side = ({ KeyA: -1, KeyL: 1 } as const)[code];
    if (side && isDown) loop.send(side, at);
    return !!side;
  });
  return (
    <canvas
      ref={surface.ref}
      onPointerDown={(event) => loop.send(surface.pointOf(event).x < WIDTH / 2 ? -1 : 1, event.timeStamp)}
    />
  );
}
