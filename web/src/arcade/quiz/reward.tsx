import "./reward.css";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Reward } from "./settings";

export const STAR = "M24 4l6 13 14 2-10 10 2 14-12-7-12 7 2-14L4 19l14-2z";

const KINDS: Record<Reward, { shape: string; shine: string; colors: string[] }> = {
  stars: { shape: STAR, shine: "M20 21l3-6", colors: ["#ffc83d", "#ffe27a", "#ffab3d"] },
  balloons: {
    shape: "M24 33C8 28 8 3 24 3s16 25 0 30l3 4h-6zm0 4q-3 5 0 9-3-4 0-9",
    shine: "M17 16q0-6 5-8",
    colors: ["#ff7a59", "#6fb1ff", "#ffc83d", "#3ec9b0", "#ff8fc7"],
  },
  hearts: {
    shape: "M24 42C-8 22 10-4 24 14 38-4 56 22 24 42z",
    shine: "M11 19q0-5 4-6",
    colors: ["#ff6b8b", "#ff9ec7", "#ff7a59"],
  },
  sweets: {
    shape: "M13 24L3 15v18zm22 0l10-9v18zm-23 0a12 11 0 1024 0 12 11 0 10-24 0",
    shine: "M18 26l6-8m0 12l6-8",
    colors: ["#ff8fc7", "#3ec9b0", "#ffc83d", "#b99cff"],
  },
};

const PIECES = 26;

export function Token({ reward, shade = 0 }: { reward: Reward; shade?: number }) {
  const { shape, shine, colors } = KINDS[reward];
  return (
    <svg class="quiz-art" viewBox="0 0 48 48" aria-hidden="true">
      <path d={shape} fill={colors[shade % colors.length]} stroke="#2b1b3d" />
      <path d={shine} fill="none" stroke="#fff" />
    </svg>
  );
}

function scatter(_: unknown, piece: number) {
  const [angle, reach] = [((piece + Math.random()) / PIECES) * 2 * Math.PI, 0.35 + Math.random() * 0.65];
  return {
    "--x": Math.cos(angle) * reach,
    "--y": Math.sin(angle) * reach,
    "--size": 0.6 + Math.random() * 0.8,
  };
}

/** Flies out of the answer that was picked. It lies over the whole game, since the answers may be clipped. */
export function Burst({ reward }: { reward: Reward }) {
  const root = useRef<HTMLDivElement>(null);
  const pieces = useMemo(() => Array.from({ length: PIECES }, scatter), []);
  useLayoutEffect(() => {
    const game = root.current?.parentElement;
    const [whole, from] = [game, game?.querySelector(".picked")].map((one) => one?.getBoundingClientRect());
    if (!whole || !from) return;
    root.current?.style.setProperty("left", `${from.x + from.width / 2 - whole.x}px`);
    root.current?.style.setProperty("top", `${from.y + from.height / 2 - whole.y}px`);
  }, []);
  return (
    <div ref={root} class={`burst ${reward}`}>
      {pieces.map((style, piece) => (
        <i key={piece} style={style}>
          <Token reward={reward} shade={piece} />
        </i>
      ))}
    </div>
  );
}
