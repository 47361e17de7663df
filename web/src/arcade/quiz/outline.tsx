import { t } from "../../lib/i18n";
import { planOf, type Settings } from "./settings";

/** What the options come to, so that nothing is left out or overruled unsaid. */
export function Outline({ settings }: { settings: Settings }) {
  const { subject, questions, teams, timer } = settings;
  const { asked, shared } = planOf(settings);
  const each = Math.floor(asked / teams);
  const ownTimes = questions.filter(({ seconds }) => timer && seconds && seconds !== timer).length;
  const lines = [
    asked < questions.length
      ? t("quiz-asks-some", { asked, total: questions.length })
      : t("quiz-asks-all", { asked }),
    teams > 1 && each > 0 && t("quiz-asks-each", { each }),
    shared > 0 && t("quiz-asks-shared", { shared }),
    ownTimes > 0 && t("quiz-own-times", { count: ownTimes }),
  ];
  return (
    <div class="tip" role="status">
      {subject.trim() && <h2 dir="auto">{subject}</h2>}
      {lines.filter(Boolean).join(" ")}
    </div>
  );
}
