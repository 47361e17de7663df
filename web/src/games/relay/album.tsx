import "./album.css";
import { useEffect, useState } from "preact/hooks";
import type { View } from "../../generated/relay";
import { t } from "../../lib/i18n";
import { useTable } from "../../room/context";
import { Verdict } from "../../room/verdict";
import { Button } from "../../ui/button";
import { fateOf, wordOf } from "./chain";
import { SaveButton } from "./save-button";
import { Step } from "./step";

const TV_TIME_FOR_A_CHAIN = 10_000;

/** The end: every chain, one at a time, so that only its drawings are fetched and painted. */
export function Album() {
  const { view, table, isWatcher } = useTable<View>();
  const { chains } = view;
  const [place, setPlace] = useState(0);
  const [isLeftAlone, setIsLeftAlone] = useState(isWatcher);
  // Nobody touches a TV, so there the album turns its own pages.
  useEffect(() => {
    if (!isLeftAlone || !matchMedia("(width >= 60rem)").matches) return;
    const timer = setInterval(() => setPlace((shown) => (shown + 1) % chains.length), TV_TIME_FOR_A_CHAIN);
    return () => clearInterval(timer);
  }, [isLeftAlone]);
  const open = (wanted: number) => {
    setIsLeftAlone(false);
    setPlace((wanted + chains.length) % chains.length);
  };

  const chain = chains[place] ?? [];
  const fates = chains.map(fateOf);
  const count = fates.filter((fate) => fate === "survived").length;
  const isCutShort = table.outcome?.stopped || !fates.some(Boolean);
  const rows = chain.length <= 2 ? 1 : chain.length <= 8 ? 2 : 3;
  const fate = fates[place];
  return (
    <div class="album">
      <Verdict headline={isCutShort ? t("relay-pencils-down") : t("relay-headline", { count })} />
      <div class="leafing">
        {chains.length > 1 && (
          <div class="row">
            <Button icon="back" label={t("relay-previous-chain")} onClick={() => open(place - 1)} />
            <select
              aria-label={t("relay-chains")}
              value={place}
              onChange={(event) => open(event.currentTarget.selectedIndex)}
            >
              {chains.map((one, index) => (
                <option key={index} value={index}>
                  {index + 1}. {wordOf(one)}
                </option>
              ))}
            </select>
            <Button icon="back" label={t("relay-next-chain")} onClick={() => open(place + 1)} />
          </div>
        )}
        <SaveButton chain={chain} />
      </div>
      <ol
        key={place}
        class="spread"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls
        tabIndex={0}
        aria-label={t("relay-steps")}
        style={{ "--rows": rows, "--columns": Math.ceil(chain.length / rows) }}
      >
        {chain.map((link, index) => (
          <li key={index} style={{ "--index": index }}>
            <Step link={link}>
              {index === chain.length - 1 && fate && (
                <p class={`stamp ${fate}`}>{t("relay-fate", { fate })}</p>
              )}
            </Step>
          </li>
        ))}
      </ol>
    </div>
  );
}
