import { useState } from "preact/hooks";
import { t } from "../lib/i18n";
import { Button } from "../ui/button";
import { lazy } from "../ui/lazy";

const Menu = lazy(async () => (await import("./menu")).Menu);

export function MenuButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="menu" label={t("menu")} look="quiet" onClick={() => setOpen(true)} />
      {open && <Menu onClose={() => setOpen(false)} />}
    </>
  );
}
