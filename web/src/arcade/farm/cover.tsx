import { Growth, Produce } from "./plants";
import { Barn } from "./scenery";
import { Can, Sun } from "./sprites";

export function Art() {
  return (
    <g stroke-width="3">
      <g transform="translate(160 32) scale(.8)">
        <Sun />
      </g>
      <path d="M-400 96H0q70-26 160-8t160-8h400v90H-400z" fill="#9bdc7c" />
      <g transform="translate(262 88)">
        <Barn />
      </g>
      <rect x="22" y="112" width="276" height="38" rx="16" fill="#8a5a3c" />
      <g transform="translate(56 128) scale(1.2)">
        <Growth crop="turnip" stage={1} />
      </g>
      <g transform="translate(52 48) scale(-1.1 1.1) rotate(-28) translate(18)">
        <Can />
      </g>
      <path d="M68 68l-1 7M60 80l-2 7M72 84l-1 7" stroke="#2f9be8" stroke-width="5" />
      {(["turnip", "carrot", "pumpkin"] as const).map((crop, place) => (
        <g key={crop} transform={`translate(${[116, 172, 236][place]} 106) scale(1.25)`} stroke-width="2.6">
          <Produce crop={crop} />
        </g>
      ))}
    </g>
  );
}
