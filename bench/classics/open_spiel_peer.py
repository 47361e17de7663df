"""Compares Parlor with OpenSpiel (`pip install open_spiel`), through the example `open_spiel_bridge`."""

import argparse
import random
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass
from json import loads
from statistics import mean
from string import ascii_uppercase
from typing import Any

import pyspiel

Report = dict[str, Any]

SIMULATIONS = 3000
WINS_NEEDED = 0.95


@dataclass(frozen=True)
class Pairing:
    """One game, as the two programs name it and its moves."""

    open_spiel: str
    moves: list[str]
    """What is typed in Parlor for each of OpenSpiel's actions, in their order."""
    off_the_board: list[str]


def squares(side: int) -> list[str]:
    return [f"{row}{column + 1}" for row in ascii_uppercase[:side] for column in range(side)]


PAIRINGS = {
    "tic-tac-toe": Pairing("tic_tac_toe", squares(3), ["A0", "A4", "D1"]),
    "connect-four": Pairing("connect_four", list("1234567"), ["0", "8"]),
    "gomoku": Pairing("gomoku(size=9)", squares(9), ["A0", "A10", "J1"]),
}


class Duet:
    """A game played in both programs at once. It ends the run at their first disagreement."""

    def __init__(self, bridge: subprocess.Popen[str], game: str, seed: int) -> None:
        self.bridge = bridge
        self.pairing = PAIRINGS[game]
        self.state = pyspiel.load_game(self.pairing.open_spiel).new_initial_state()
        self.compare(self.ask("new", game, str(seed), *self.pairing.moves, *self.pairing.off_the_board))

    def play(self, action: int) -> None:
        self.state.apply_action(action)
        self.compare(self.ask("play", self.pairing.moves[action]))

    def play_computer(self) -> float:
        """Plays the move of Parlor's hard level, and returns the seconds that it took."""
        report = self.ask("computer")
        self.state.apply_action(self.pairing.moves.index(report["played"]))
        self.compare(report)
        return float(report["seconds"])

    def winners(self) -> list[int]:
        return [seat for seat, result in enumerate(self.state.returns()) if result > 0]

    def ask(self, *words: str) -> Report:
        assert self.bridge.stdin and self.bridge.stdout
        print(*words, file=self.bridge.stdin, flush=True)
        report: Report = loads(self.bridge.stdout.readline() or sys.exit("The bridge has stopped."))
        return report

    def compare(self, report: Report) -> None:
        is_over = self.state.is_terminal()
        legal = [self.pairing.moves[action] for action in self.state.legal_actions()]
        expected = {
            "turn": [] if is_over else [self.state.current_player()],
            "winners": self.winners() if is_over else None,
            "offers": len(legal),
            "offered": legal,
            "not_refused": [],
        }
        for key, value in expected.items():
            if report[key] != value:
                played = " ".join(self.pairing.moves[action] for action in self.state.history())
                sys.exit(f"After [{played}], {key} is {report[key]} in Parlor and {value} in OpenSpiel.")


def rules(bridge: subprocess.Popen[str], game: str, games: int) -> None:
    results: Counter[tuple[int, ...]] = Counter()
    positions = 0
    for seed in range(games):
        duet, rng = Duet(bridge, game, seed), random.Random(seed)
        while not duet.state.is_terminal():
            duet.play(rng.choice(duet.state.legal_actions()))
        results[tuple(duet.winners())] += 1
        positions += len(duet.state.history()) + 1
    print(
        f"{game}: {games} random games agree in all {positions} positions; "
        f"the opener won {results[(0,)]}, drew {results[()]}, lost {results[(1,)]}"
    )


def strength(bridge: subprocess.Popen[str], games: int) -> None:
    results: Counter[str] = Counter()
    seconds: list[float] = []
    for seed in range(games):
        duet, hard = Duet(bridge, "gomoku", seed), seed % 2
        mcts = pyspiel.MCTSBot(
            duet.state.get_game(),
            pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=seed),
            uct_c=2.0,
            max_simulations=SIMULATIONS,
            max_memory_mb=1000,
            solve=True,
            seed=seed,
            verbose=False,
        )
        while not duet.state.is_terminal():
            if duet.state.current_player() == hard:
                seconds.append(duet.play_computer())
            else:
                duet.play(mcts.step(duet.state))
        results["won" if hard in duet.winners() else "lost" if duet.winners() else "drew"] += 1
    print(
        f"gomoku: hard against MCTS at {SIMULATIONS} simulations won {results['won']}, "
        f"drew {results['drew']}, lost {results['lost']}; "
        f"a move took {mean(seconds) * 1000:.0f} ms on average and {max(seconds) * 1000:.0f} ms at most"
    )
    if results["won"] < WINS_NEEDED * games:
        sys.exit(f"Hard should win at least {WINS_NEEDED:.0%}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bridge", help="the path of the built open_spiel_bridge")
    commands = parser.add_subparsers(dest="command", required=True)
    of_rules = commands.add_parser("rules", help="compare legal moves and results over random games")
    of_rules.add_argument("--games", type=int, default=10_000)
    of_rules.add_argument("--only", nargs="+", choices=PAIRINGS, default=list(PAIRINGS))
    of_strength = commands.add_parser("strength", help="play Gomoku's hard level against OpenSpiel's MCTS")
    of_strength.add_argument("--games", type=int, default=100)
    arguments = parser.parse_args()

    pipe = subprocess.PIPE
    with subprocess.Popen([arguments.bridge], stdin=pipe, stdout=pipe, text=True) as bridge:
        if arguments.command == "strength":
            strength(bridge, arguments.games)
        else:
            for game in arguments.only:
                rules(bridge, game, arguments.games)


if __name__ == "__main__":
    main()
