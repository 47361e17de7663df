import { t } from "../../lib/i18n";
import { TEAMS } from "./paint";
import { SIDES, type State } from "./rules";
import { nameOf } from "./view";

/** Each bout's taps, with a star for its winner. */
export function Results({ state: { decided } }: { state: State }) {
  return (
    <table class="tug-of-war-results">
      <thead>
        <tr>
          <td />
          {SIDES.map((side) => (
            <th key={side}>{nameOf(side)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {decided.map(({ taps, pulled, result }, place) => (
          <tr key={place}>
            <th scope="row">
              {t("tug-of-war-bout", { number: place + 1, seconds: Math.round(pulled / 100) / 10 })}
            </th>
            {SIDES.map((side) => (
              <td key={side}>
                <span class={side === result?.winner ? "won" : ""} style={{ "--team": TEAMS[side] }}>
                  {t("tug-of-war-taps", { count: taps[side] })}
                </span>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
