import "./board.css";
import { useState } from "preact/hooks";
import { BoardFrame } from "../../board/frame";
import { Side } from "../../board/sides";
import { useTurn } from "../../board/use-turn";
import type { Action, View } from "../../generated/word-chain";
import { t } from "../../lib/i18n";
import { play } from "../../lib/sound";
import { useChange } from "../../lib/use-change";
import { useTable } from "../../room/context";
import { Chain, colorOf } from "./chain";
import { Entry } from "./entry";

type NameOf = (seat: number | null) => string;

function askOf({ letters: [letter], chain, turn }: View, nameOf: NameOf, isOwnTurn: boolean): string {
  const name = nameOf(turn);
  if (isOwnTurn) return letter ? t("word-chain-needs", { letter }) : t("word-chain-any");
  if (letter) return t("word-chain-ask", { name, letter });
  return chain.length ? t("word-chain-ask-any", { name }) : t("word-chain-ask-first", { name });
}

function setbackOf({ stuck, lives }: View, nameOf: NameOf): string | undefined {
  if (stuck === null) return undefined;
  const name = nameOf(stuck);
  return lives[stuck] ? t("word-chain-passed", { name }) : t("word-chain-out", { name });
}

export function Board() {
  const { view, table, you, nameOf } = useTable<View, Action>();
  const { mayMove, move } = useTurn<Action>(view.turn);
  const [draft, setDraft] = useState("");
  const isMine = view.turn !== null && view.turn === view.you;
  const lives = view.lives[view.you ?? -1] ?? 0;
  useChange(view.chain.length, () => play(isMine ? "yourTurn" : "someoneScored"));
  useChange(view.lives.join(), () => table.outcome || play("hit"));

  const send = async (action: Action) => {
    // What was typed while the answer was on its way belongs to the next word.
    if (await move(action)) setDraft((now) => (now.startsWith(draft) ? now.slice(draft.length) : now));
  };
  const entry = (
    <Entry
      draft={draft}
      language={view.language}
      lives={lives}
      mayMove={mayMove}
      onDraft={setDraft}
      onPlay={() => draft.trim() && send({ type: "play", word: draft })}
      onPass={() => send({ type: "pass" })}
    />
  );
  const last = view.chain.at(-1);
  const [rare, letter] = view.letters;
  const setback = setbackOf(view, nameOf);
  const rareNote = rare && letter && !table.outcome ? t("word-chain-rare", { rare, letter }) : "";
  const played = last ? t("word-chain-played", { name: nameOf(last.by), word: last.word }) : "";
  return (
    <BoardFrame
      name="word-chain"
      top={view.lives.map((_, seat) => <Player key={seat} seat={seat} />)}
      status={askOf(view, nameOf, isMine && you.players.length === 1)}
      news={`${setback ?? played} ${rareNote}`}
      controls={lives > 0 && entry}
    >
      <div class="card stage">
        <Chain view={view} draft={isMine ? draft : ""} nameOf={nameOf} />
        {last && <p class="length">{t("word-chain-length", { count: view.chain.length })}</p>}
        {setback && (
          <p key={view.lives.join()} class="note setback">
            {setback}
          </p>
        )}
        {rareNote && <p class="note">{rareNote}</p>}
        {view.chain.slice(-2).some(({ checked }) => !checked) && (
          <p class="note small">{t("word-chain-unchecked")}</p>
        )}
      </div>
    </BoardFrame>
  );
}

function Player({ seat }: { seat: number }) {
  const { view, nameOf } = useTable<View>();
  const lives = view.lives[seat] ?? 0;
  const words = view.chain.filter(({ by }) => by === seat).length;
  return (
    <Side seat={seat} active={view.turn === seat}>
      <svg
        key={lives}
        class="lives"
        viewBox="0 0 40 38"
        role="img"
        aria-label={t("word-chain-standing", { name: nameOf(seat), words, lives })}
      >
        <path d="M20 36C-16 14 8-10 20 8C32-10 56 14 20 36z" fill={lives ? colorOf(seat) : "#d5d0de"} />
        {lives ? (
          <text x="20" y="25">
            {lives}
          </text>
        ) : (
          <path d="M20 8l-4 8 8 6-4 14" fill="none" />
        )}
      </svg>
    </Side>
  );
}
