import "./wager.css";
import { useState } from "preact/hooks";
import { t } from "../../lib/i18n";
import { play } from "../../lib/sound";
import { Button } from "../../ui/button";
import { Icon } from "../../ui/icon";
import { Sheet } from "../../ui/sheet";
import { Badge, Name, RoundArt } from "./art";
import { Crowd } from "./standings";
import { hasPhone, isWagerIn, needsHostsWager, ranked, type Team } from "./teams";
import { useTrivia } from "./use-trivia";

const NUDGE = 5;

export function Wagers() {
  const { teams, own, isSolo, mayHost } = useTrivia();
  // On a small screen, the host's sliders must not be the ones out of sight.
  const listed = mayHost ? [...new Set([...teams.filter(needsHostsWager), ...teams])] : teams;
  const others = isSolo ? (
    <Crowd teams={ranked(teams.filter(hasPhone))} isDone={isWagerIn} />
  ) : (
    <Stakes teams={listed} />
  );
  return (
    <section class="wagering">
      <header>
        <RoundArt round="final" />
        <h1>{t("trivia-place-wagers")}</h1>
      </header>
      {own ? <OwnWager own={own} /> : others}
    </section>
  );
}

/** For a host whose own screen is a pad. */
export function WagerSheet({ onClose }: { onClose(): void }) {
  const { teams } = useTrivia();
  return (
    <Sheet title={t("trivia-other-wagers")} onClose={onClose}>
      <Stakes teams={teams.filter(needsHostsWager)} />
    </Sheet>
  );
}

function Stakes({ teams }: { teams: Team[] }) {
  return (
    <ul class="stakes">
      {teams.map((team) => (
        <Stake key={team.id} team={team} />
      ))}
    </ul>
  );
}

/** Whether a team's wager is in. The host sets that of a team without a phone here. */
function Stake({ team }: { team: Team }) {
  const { act, mayHost } = useTrivia();
  const [draft, setDraft] = useState<number>();
  const isIn = isWagerIn(team);
  // A host with a seat is not sent the wagers that they have set.
  const known = draft ?? team.wager ?? (team.has_wagered ? undefined : 0);
  const state = !team.most_wager
    ? t("trivia-nothing-to-wager")
    : isIn
      ? t("trivia-locked")
      : t("trivia-deciding");
  return (
    <li class={isIn ? "lit" : ""} style={{ "--team": team.color, "--accent": team.color }}>
      <div class="row">
        <Badge team={team} />
        <p class="grow">
          <Name team={team} />
          <small>{t("trivia-may-wager", { score: team.score, most: team.most_wager })}</small>
        </p>
      </div>
      {mayHost && needsHostsWager(team) ? (
        <Dial
          label={t("trivia-wager-for", { team: team.name })}
          points={known}
          most={team.most_wager}
          onDraft={setDraft}
          onSet={(points) => act({ type: "set_wager", team: team.id, points })}
        />
      ) : (
        <p class="stake-state">
          {team.has_wagered && <Icon name="lock" />} {state}
        </p>
      )}
    </li>
  );
}

function OwnWager({ own }: { own: Team }) {
  const { act } = useTrivia();
  const [draft, setDraft] = useState<number>();
  const points = draft ?? own.wager ?? 0;
  const isLocked = own.wager === points;
  const lock = async () => {
    if (!(await act({ type: "wager", points }))) return;
    play("move");
    // From here on it shows the team's wager, which a teammate may change.
    setDraft((latest) => (latest === points ? undefined : latest));
  };
  if (!own.most_wager) return <p class="own-wager lead">{t("trivia-play-for-honour")}</p>;
  return (
    <div class="own-wager">
      <p>{t("trivia-wager-secret", { most: own.most_wager })}</p>
      <Dial label={t("trivia-your-wager")} points={points} most={own.most_wager} onDraft={setDraft} />
      <p class="prospects">
        <span>{t("trivia-if-right", { score: own.score + points })}</span>
        <span>{t("trivia-if-wrong", { score: own.score - points })}</span>
      </p>
      <Button look="primary" icon="lock" disabled={isLocked} onClick={lock}>
        {isLocked ? t("trivia-locked") : t("trivia-lock")}
      </Button>
    </div>
  );
}

interface DialProps {
  label: string;
  /** Undefined for a wager that this device may not see. */
  points?: number;
  most: number;
  onDraft(points: number): void;
  /** Once the finger is off. */
  onSet?(points: number): void;
}

function Dial({ label, points, most, onDraft, onSet }: DialProps) {
  const value = Math.min(points ?? 0, most);
  const set = (to: number) => {
    const within = Math.max(0, Math.min(to, most));
    onDraft(within);
    onSet?.(within);
  };
  return (
    <div class="dial">
      <Button icon="minus" label={t("fewer", { label })} onClick={() => set(value - NUDGE)} />
      <b class="chip">{points ?? "?"}</b>
      <Button icon="plus" label={t("more", { label })} onClick={() => set(value + NUDGE)} />
      <input
        type="range"
        aria-label={label}
        max={most}
        value={value}
        onInput={(event) => onDraft(event.currentTarget.valueAsNumber)}
        onChange={(event) => set(event.currentTarget.valueAsNumber)}
        // The host's Space would be lost on a slider that kept the focus.
        onPointerUp={(event) => event.currentTarget.blur()}
      />
    </div>
  );
}
