import type { ComponentChildren } from "preact";
import { t } from "../lib/i18n";
import { messageOf, Refusal } from "../net/api";
import { Button, Link } from "./button";
import { Logo } from "./logo";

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

/** Stands in for a page that is loading, or has failed to. */
export function Pending({ error }: { error?: unknown }) {
  if (!error) return <div class="spinner" role="progressbar" aria-label={t("loading")} />;
  return (
    <Notice text={messageOf(error)}>
      {!(error instanceof Refusal && error.code.endsWith("-unknown")) && (
        <Button look="primary" onClick={() => location.reload()}>
          {t("try-again")}
        </Button>
      )}
    </Notice>
  );
}
