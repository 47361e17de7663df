import { LENGTHS } from "./berths";

const INK = "#2b1b3d";
const PALE = "#fffdf8";
const HULLS = ["#c9bdf0", "#ffe9c2", "#ffc83d", "#9bdc7c", "#ffb3d1"];
const BURST = "M50 5l10 23 22-12-7 24 21 11-22 10 9 24-23-11-10 22-10-22-23 11 9-24L4 51l21-11-7-24 22 12z";

function Turret({ x, reach }: { x: number; reach: number }) {
  return (
    <>
      <path d={`M${x} 43h${reach}M${x} 57h${reach}`} />
      <circle cx={x} cy="50" r="17" fill={PALE} />
    </>
  );
}

function Bridge({ x, width }: { x: number; width: number }) {
  return (
    <>
      <rect x={x} y="31" width={width} height="38" rx="11" fill={PALE} />
      <path d={`M${x + width - 14} 43v14`} stroke="#2f8fd8" />
      <circle cx={x + 19} cy="50" r="6" fill={INK} />
    </>
  );
}

function Deck({ ship }: { ship: number }) {
  switch (ship) {
    case 0:
      return (
        <>
          <Turret x={68} reach={-38} />
          <Bridge x={106} width={92} />
          <Turret x={236} reach={38} />
          <Turret x={308} reach={38} />
        </>
      );
    case 1:
      return (
        <>
          <circle cx="46" cy="50" r="13" stroke="#f0533a" stroke-width="9" />
          <Bridge x={84} width={86} />
          <Turret x={210} reach={38} />
        </>
      );
    case 2:
      return (
        <>
          <rect x="130" y="35" width="66" height="30" rx="15" fill="#ff8a66" />
          <path d="M152 50h22M76 50h.1M102 50h.1M226 50h.1M252 50h.1" stroke-width="11" />
        </>
      );
    case 3:
      return (
        <>
          <Bridge x={28} width={56} />
          <Turret x={120} reach={36} />
        </>
      );
    default:
      return (
        <>
          <path d="M30 38v24M140 40l14 10-14 10" />
          <Bridge x={52} width={66} />
        </>
      );
  }
}

/** A ship from above, heading right, with 100 units to a square. */
export function ShipShape({ ship }: { ship: number }) {
  const bow = (LENGTHS[ship] ?? 0) * 100 - 6;
  const hull =
    ship === 2
      ? "M44 40Q70 19 120 19H240q52 0 52 31t-52 31H120Q70 81 44 60L12 78V22z"
      : `M28 14H${bow - 80}q54 2 80 36q-26 34-80 36H28Q9 86 9 50t19-36z`;
  return (
    <g fill="none" stroke={INK} stroke-width="7" stroke-linecap="round" stroke-linejoin="round">
      <path class="hull" d={hull} fill={HULLS[ship]} />
      <Deck ship={ship} />
    </g>
  );
}

export function Burst() {
  return (
    <g stroke={INK} stroke-width="6" stroke-linejoin="round">
      <path d={BURST} fill="#f0533a" />
      <circle cx="50" cy="51" r="14" fill="#ffd95e" stroke="none" />
    </g>
  );
}

export function Splash() {
  return (
    <g fill="none" stroke={PALE} stroke-linecap="round">
      <circle cx="50" cy="50" r="36" fill="#14508c59" stroke="none" />
      <path d="M36 36l28 28m0-28L36 64" stroke-width="11" />
    </g>
  );
}

export function Sight() {
  const path = "M50 18a32 32 0 10.1 0M50 4v28M50 68v28M4 50h28M68 50h28";
  return (
    <g fill="none" stroke-linecap="round">
      <path d={path} stroke={INK} stroke-width="17" />
      <path d={path} stroke="#ffd95e" stroke-width="8" />
    </g>
  );
}
