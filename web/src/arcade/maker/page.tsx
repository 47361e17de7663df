import "./page.css";
import { PARTS } from "parlor:parts";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { colorOf } from "../../games/colors";
import type { Question } from "../../generated/protocol";
import { language, languages, t } from "../../lib/i18n";
import { useTitle } from "../../lib/screen";
import { saveFile } from "../../lib/share";
import { recall, remember } from "../../lib/storage";
import { useLoaded } from "../../lib/use-loaded";
import { api } from "../../net/api";
import { Button, Link } from "../../ui/button";
import { FormError, useAttempt } from "../../ui/form";
import { Icon } from "../../ui/icon";
import { Notice, Pending } from "../../ui/notice";
import { toast } from "../../ui/toast";
import { assemble, type Parts, sizeWarnings } from "../file/assemble";
import { FieldControl } from "../kit/field-control";
import { fieldsOf, labelOf, settle, type Values } from "../kit/fields";
import { fromPack } from "../kit/questions";
import { Shell } from "../kit/shell";
import { type LoadedGame, loadArcadeGame } from "../load";
import { QuestionsControl, useOwnQuestions } from "./questions-control";

/** The form is played through once it has been left alone this long. */
const JUDGE_AFTER = 500;

/** `/make/:game`: a form, a live preview, and Download. */
export function Maker({ id }: { id: string }) {
  const { value, error } = useLoaded(async () => ({ loaded: await loadArcadeGame(id) }), id);
  if (!value) return <Pending error={error} />;
  return value.loaded ? <Workbench {...value.loaded} /> : <Notice text={t("page-not-found")} />;
}

function Workbench({ game, builtIn }: LoadedGame) {
  const { definition } = game;
  const [given, setGiven] = useState(() => recall<Values>(`maker.${definition.id}`) ?? {});
  const [questions, setQuestions] = useOwnQuestions(definition.id);
  const [warnings, setWarnings] = useState<string[]>([]);
  const { busy, error, attempt } = useAttempt();
  const preview = useRef<HTMLElement>(null);
  const heading = t("arcade-maker", { game: t(`${definition.id}-name`) });
  useTitle(heading);

  const settleWith = (values: Values, own: Question[]) =>
    settle(definition, own.length ? { ...values, questions: own.map(fromPack) } : values, t, builtIn);
  const { settings, problem } = useMemo(() => settleWith(given, questions), [given, questions]);
  // While a value is half typed, the preview keeps the last whole settings.
  const shown = useRef({ settings: settleWith({}, []).settings ?? {}, version: 0 });
  if (settings && settings !== shown.current.settings)
    shown.current = { settings, version: shown.current.version + 1 };
  useEffect(() => {
    setWarnings([]);
    const timer = setTimeout(
      () => settings && setWarnings(definition.warnings?.(settings, t) ?? []),
      JUDGE_AFTER,
    );
    return () => clearTimeout(timer);
  }, [settings]);

  const keep = (values: Values) => {
    setGiven(values);
    remember(`maker.${definition.id}`, values);
  };
  const change = (key: string, value: unknown) => keep({ ...given, [key]: value });
  const download = async () => {
    if (!settings) return;
    const html = assemble(
      { definition, settings, language, languages },
      await api<Parts>(PARTS[definition.id] ?? ""),
      t,
    );
    saveFile(`${`${settings.title}`.trim() || definition.id}.html`, new Blob([html], { type: "text/html" }));
    sizeWarnings(html, t).forEach(toast);
  };
  const values = { ...shown.current.settings, ...given };
  return (
    <main class="page maker" style={{ "--accent": colorOf(definition.id) }}>
      <header>
        <Link to={`play/${definition.id}`} class="button quiet">
          <Icon name="back" /> {t(`${definition.id}-name`)}
        </Link>
        <h1>{heading}</h1>
        <p class="muted">{t("arcade-maker-note")}</p>
      </header>
      <section class="card maker-form" aria-label={t("settings")}>
        {fieldsOf(definition).map(([name, field]) => {
          const [Control, label] = [game.controls?.[name], labelOf(definition, name, t)];
          const onChange = (value: unknown) => change(name, value);
          if (Control) return <Control key={name} label={label} settings={values} onChange={onChange} />;
          if (field.kind === "questions")
            return (
              <QuestionsControl
                key={name}
                game={definition.id}
                label={label}
                count={questions.length}
                onUse={setQuestions}
              />
            );
          return (
            <FieldControl
              key={name}
              definition={definition}
              name={name}
              field={field}
              value={values[name]}
              onChange={onChange}
            />
          );
        })}
        {Object.keys(given).length > 0 && (
          <Button icon="undo" onClick={() => keep({})}>
            {t("arcade-reset")}
          </Button>
        )}
      </section>
      <section ref={preview} class="card maker-preview" aria-label={t("arcade-preview")}>
        <Shell
          game={game}
          settings={shown.current.settings}
          version={shown.current.version}
          onChange={change}
        />
      </section>
      <div class="stack action-bar">
        <FormError text={problem ?? error} />
        <div class="stack" role="status">
          {warnings.map((warning) => (
            <p key={warning} class="tip">
              {warning}
            </p>
          ))}
        </div>
        <div class="buttons">
          <Button icon="play" onClick={() => preview.current?.scrollIntoView()}>
            {t("arcade-preview")}
          </Button>
          <Button look="primary" icon="save" disabled={busy || !settings} onClick={() => attempt(download)}>
            {t("arcade-download")}
          </Button>
        </div>
      </div>
    </main>
  );
}
