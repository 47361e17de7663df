import type { ComponentChildren } from "preact";
import { t } from "../lib/i18n";
import { messageOf, Refusal } from "../net/api";
import { Button, Link } from "./button";
import { lazy } from "./lazy";
import { Logo } from "./logo";

const CodeForm = lazy(async () => (await import("../pages/front")).CodeForm);

/** A page with one thing to say, and the ways on from there. */
export function Notice({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <main class="page narrow centered">
      <Logo />
      <div class="card stack">
        <div role="alert">
          <h1 class="lead">{text}</h1>
        </div>
        {children}
        <Link to="">{t("go-home")}</Link>
      </div>
    </main>
  );
}

/** Refusals that asking again will not change. */
const FINAL = /-unknown$|-not-found$|-invalid$|^removed/;

/** Stands in for a page that is loading, or has failed to. The children are the ways on after a failure. */
export function Pending({ error, children }: { error?: unknown; children?: ComponentChildren }) {
  if (!error) return <div class="spinner" role="progressbar" aria-label={t("loading")} />;
  const code = error instanceof Refusal ? error.code : "";
  return (
    <Notice text={messageOf(error)}>
      {code === "room-not-found" ? <CodeForm /> : children}
      {!FINAL.test(code) && (
        <Button look="primary" onClick={() => location.reload()}>
          {t("try-again")}
        </Button>
      )}
    </Notice>
  );
}
