import { useMemo } from "preact/hooks";
import { t } from "../lib/i18n";
import { useLoaded } from "../lib/use-loaded";

export function QrCode({ text }: { text: string }) {
  const encode = useLoaded(() => import("./qr-modules"), "qr").value?.qrModules;
  const rows = useMemo(() => encode?.(text) ?? [], [encode, text]);
  const path = rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg class="qr" viewBox={`0 0 ${rows.length} ${rows.length}`} role="img" aria-label={t("qr-code")}>
      <path d={path} shape-rendering="crispEdges" />
    </svg>
  );
}
