import "./talk.css";
import { t } from "../../lib/i18n";
import { Button } from "../../ui/button";
import { Clock } from "./clock";
import { Notes } from "./notes";
import { Commit, Face, Fitted, MoveOn, Places, Screen } from "./parts";
import { PassingQuestion } from "./questions";
import { SecretCard } from "./secret-card";
import { useSpy } from "./use-spy";

export function Talk() {
  const { view, table, act, nameOf, isShared, mayHost, hasCompany } = useSpy();
  const { card, seat, callers } = view;
  const hasCalled = seat !== null && callers.includes(seat);
  const isPeeking = isShared && seat !== null;
  return (
    <Screen name={`talk ${card ? "private" : "public"}`}>
      <div class="timing">
        <Clock />
        <div>
          <h1>{t("spy-asks-first", { name: nameOf(view.first_asker) })}</h1>
          {callers.length ? (
            <p class="callers" role="status">
              {t("spy-callers", { count: callers.length })}
            </p>
          ) : (
            <p class="aside">{table.hold === "passing" ? t("spy-clock-waits") : t("spy-how-to-ask")}</p>
          )}
        </div>
      </div>
      {card ? <SecretCard card={card} /> : <PassingQuestion />}
      {card ? (
        <Notes />
      ) : (
        <div class="sheaf">
          <h2>{t("spy-one-of-these")}</h2>
          <Places />
          {isShared && <Peeks />}
        </div>
      )}
      <footer class="buttons">
        {!isPeeking && <MoveOn title={t("spy-start-vote")} note={t("spy-start-vote-note")} />}
        {seat !== null && (!mayHost || (isPeeking && hasCompany)) && (
          <Button
            icon={hasCalled ? "check" : undefined}
            disabled={hasCalled}
            onClick={() => act({ type: "call_vote" })}
          >
            {t("spy-call-vote")}
          </Button>
        )}
        {isPeeking && <Commit send={() => act({ type: "seen" })}>{t("spy-put-back")}</Commit>}
      </footer>
    </Screen>
  );
}

/** Each asks for the shared device, which then shows its pass screen. */
function Peeks() {
  const { view, act, nameOf, ownSeats } = useSpy();
  const seats = ownSeats.filter((seat) => view.suspects.includes(seat));
  return (
    <>
      <h2>{t("spy-peek-title")}</h2>
      <div class={`peeks ${seats.length > 6 ? "many" : ""}`}>
        {seats.map((seat) => (
          <button
            key={seat}
            type="button"
            class="button"
            aria-label={t("spy-peek", { name: nameOf(seat) })}
            onClick={() => act({ type: "peek" }, seat)}
          >
            <Face seat={seat} />
            <Fitted text={nameOf(seat)} />
          </button>
        ))}
      </div>
    </>
  );
}
