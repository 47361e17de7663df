import "./mime.css";
import { colorOf } from "./teams";

const INK = "#2b1b3d";
const WHITE = "#fffdf8";

/** An elbow and a hand, for the arm on the left of the picture. The other is mirrored. */
type Arm = [elbowX: number, elbowY: number, handX: number, handY: number];

const ON_HIP: Arm = [50, 138, 72, 158];
const RAISED: Arm = [48, 102, 40, 66];
const OUT: Arm = [54, 122, 26, 108];
const FLAT: Arm = [46, 138, 38, 106];
const FLEXED: Arm = [40, 116, 44, 84];

const STANDING = "M89 164l-4 46M111 164l4 46";
const ASTRIDE = "M89 164l-17 20 4 26M111 164l17 20-4 26";

const POSES = {
  wave: { arms: [ON_HIP, RAISED], lean: -4, legs: STANDING, gasps: false },
  wall: { arms: [FLAT, FLEXED], lean: 5, legs: STANDING, gasps: true },
  fly: { arms: [OUT, OUT], lean: -11, legs: STANDING, gasps: false },
  flex: { arms: [FLEXED, FLEXED], lean: 0, legs: ASTRIDE, gasps: true },
  dance: { arms: [RAISED, ON_HIP], lean: 9, legs: ASTRIDE, gasps: false },
  cheer: { arms: [RAISED, RAISED], lean: 0, legs: ASTRIDE, gasps: false },
  shrug: { arms: [FLAT, FLAT], lean: 0, legs: STANDING, gasps: true },
} satisfies Record<string, { arms: [Arm, Arm]; lean: number; legs: string; gasps: boolean }>;

export type Pose = keyof typeof POSES;

const ROUTINE = ["wall", "fly", "flex", "dance"] as const;

/** It goes by the count of words, and so tells nothing about the one in hand. */
export const poseFor = (words: number): Pose => ROUTINE[words % ROUTINE.length] ?? "wall";

interface MimeProps {
  team: number;
  pose: Pose;
}

/** The mime in a spotlight. */
export function Mime(props: MimeProps) {
  return (
    <svg class={`mime ${props.pose}`} viewBox="-15 0 230 230" aria-hidden="true">
      <circle cx="100" cy="115" r="114" fill={colorOf(props.team)} opacity=".25" />
      <circle cx="100" cy="115" r="101" fill={colorOf(props.team)} />
      <Figure {...props} />
    </svg>
  );
}

/** In a box of 200 by 230. */
export function Figure({ team, pose }: MimeProps) {
  const { arms, lean, legs, gasps } = POSES[pose];
  const stance = legs === ASTRIDE ? 31 : 22;
  return (
    <g fill="none" stroke={INK} stroke-width="4" stroke-linecap="round" stroke-linejoin="round">
      <path d={legs} stroke-width="17" />
      <ellipse cx={100 - stance} cy="214" rx="15" ry="7" fill="#e0455e" />
      <ellipse cx={100 + stance} cy="214" rx="15" ry="7" fill="#e0455e" />
      <g transform={`rotate(${lean} 100 165)`}>
        <g class="torso">
          <path d="M76 108q24-10 48 0l2 58q-26 8-52 0z" fill={WHITE} />
          <path d="M76 124h48M76 139h48M75 154h50" stroke-width="7" stroke-linecap="butt" />
          <Limb arm={arms[0]} />
          <g transform="matrix(-1 0 0 1 200 0)">
            <Limb arm={arms[1]} />
          </g>
          <path d="M84 100h32l-16 20z" fill="#e0455e" />
          <Head team={team} gasps={gasps} />
        </g>
      </g>
    </g>
  );
}

function Limb({ arm }: { arm: Arm }) {
  const [elbowX, elbowY, x, y] = arm;
  const sleeve = `M76 115L${elbowX} ${elbowY} ${x} ${y}`;
  const turn = (Math.atan2(x - elbowX, elbowY - y) * 180) / Math.PI;
  return (
    <g class={arm === ON_HIP ? undefined : "limb"}>
      <path d={sleeve} stroke-width="17" />
      <path d={sleeve} stroke={WHITE} stroke-width="9" stroke-dasharray="8 6" stroke-linecap="butt" />
      <path
        transform={`translate(${x} ${y}) rotate(${turn})`}
        d="M-8 6q-4-7-5-18a3.5 3.5 0 017-2q-1-7 3-7t4 6q1-5 5-4t2 11q6-5 8-1t-8 15z"
        fill={WHITE}
        stroke-width="3.5"
      />
    </g>
  );
}

function Head({ team, gasps }: { team: number; gasps: boolean }) {
  return (
    <g class="head">
      <circle cx="100" cy="72" r="33" fill={WHITE} />
      <path d="M79 83h.1M121 83h.1" stroke="#ffa3ae" stroke-width="11" />
      <path d="M88 70v4M112 70v4" stroke-width="7" />
      <path d="M81 62q6-6 12-2M119 62q-6-6-12-2" stroke-width="3" />
      {gasps ? (
        <ellipse cx="100" cy="89" rx="5.5" ry="7" fill="#e0455e" stroke-width="3" />
      ) : (
        <path d="M89 84h22q-2 12-11 12t-11-12z" fill="#e0455e" stroke-width="3" />
      )}
      <path d="M66 56q-8-24 30-28t44 16q-4 8-16 5-30-8-58 7zM98 27l-2-8" fill={INK} />
      <rect x="112" y="32" width="14" height="14" rx={team ? 1 : 7} fill={colorOf(team)} stroke="none" />
    </g>
  );
}
