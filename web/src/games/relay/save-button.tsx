import { useState } from "preact/hooks";
import type { Link } from "../../generated/relay";
import { t } from "../../lib/i18n";
import { useTable } from "../../room/context";
import { Button } from "../../ui/button";
import { toast } from "../../ui/toast";
import { wordOf } from "./chain";
import { fetchOps } from "./pictures";
import { posterOf } from "./poster";

export function SaveButton({ chain }: { chain: Link[] }) {
  const { connection, card, nameOf } = useTable();
  const [isBusy, setIsBusy] = useState(false);
  const save = async () => {
    if (isBusy) return;
    setIsBusy(true);
    const drawings = await Promise.all(
      chain.map((link) => (link.kind === "drawing" ? fetchOps(connection.strokes, link.canvas) : [])),
    );
    // A drawing is out of reach once the host has gone on to another chain.
    const poster =
      drawings.every((ops) => ops !== undefined) && (await posterOf(card.name, chain, drawings, nameOf));
    const isSaved = poster && (await poster.save(`${card.name} ${wordOf(chain)}`));
    if (!isSaved) toast(t("relay-save-failed"));
    setIsBusy(false);
  };
  return (
    <Button icon="save" label={t("relay-save-chain")} onClick={save}>
      <span class="save-text">{t("relay-save")}</span>
    </Button>
  );
}
