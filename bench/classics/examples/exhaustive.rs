//! Hard never does worse than a position's value, in Tic-Tac-Toe and Checkers Lite.
//!
//! The solver here shares nothing with the bots: it learns each game from the engine's offers and
//! outcomes. It then walks every line in which hard plays one seat and anything is played in the other.

use std::collections::{BTreeSet, HashMap, HashSet};

use bench_classics::{deal, play};
use parlor_engine::{Hash, Level, Match, Rules, Seat, Seed, Terms, Viewer};
use serde_json::{Value, json};

/// The moves from the start of a game.
type History = Vec<(Seat, Value)>;

struct Position {
    history: History,
    /// `None` once the game is over.
    turn: Option<Seat>,
    /// Each legal move, and the index of the position that it leads to.
    moves: Vec<(Value, usize)>,
    /// For the opener under perfect play: 1, 0 or -1.
    value: i8,
}

struct Tree {
    rules: Rules,
    terms: Terms,
    positions: Vec<Position>,
    index: HashMap<String, usize>,
}

fn main() {
    for id in ["tic-tac-toe", "checkers"] {
        let mut tree = Tree {
            rules: parlor_games::catalogue().get(id).expect("the game is in the catalogue").clone(),
            terms: deal(id, &json!({"opener": "player"}), &[Level::Hard; 2], 0).save().terms,
            positions: Vec::new(),
            index: HashMap::new(),
        };
        let start = tree.solve(Vec::new());
        let value = ["a loss for the opener", "a draw", "a win for the opener"];
        let value = value[(tree.positions[start].value + 1) as usize];
        println!("{id}: {} positions; perfect play gives {value}", tree.positions.len());
        for (hard, role) in ["opening", "second"].into_iter().enumerate() {
            let (positions, picks) = tree.follow(start, hard);
            println!(
                "  hard, {role}: {positions} positions reached, and all {picks} of its moves keep the value"
            );
        }
    }
}

impl Tree {
    fn replay(&self, history: &History, seed: u64) -> Match {
        let seed = Seed(Hash::of(&[&seed.to_le_bytes()]).0);
        let mut game = Match::deal(&self.rules, self.terms.clone(), seed).expect("the game can be dealt");
        history.iter().for_each(|(seat, action)| play(&mut game, *seat, action.clone()));
        game
    }

    /// Minimax over all that can follow `history`. Returns the index of its position.
    fn solve(&mut self, history: History) -> usize {
        let game = self.replay(&history, 0);
        // Neither game hides anything, and in neither does the last move bear on the next.
        let mut view = game.view(Viewer::Public);
        view["last"] = Value::Null;
        let key = view.to_string();
        if let Some(&known) = self.index.get(&key) {
            return known;
        }
        let turn = game.waiting_on().first().copied();
        let mut moves = Vec::new();
        if let Some(seat) = turn {
            for action in game.offers(Viewer::Seat(seat)) {
                let next = self.solve([history.as_slice(), &[(seat, action.clone())]].concat());
                moves.push((action, next));
            }
        }
        let values = moves.iter().map(|&(_, next)| self.positions[next].value);
        let value = match turn {
            Some(0) => values.max(),
            Some(_) => values.min(),
            None => game.outcome().map(|end| end.winners.first().map_or(0, |&seat| [1, -1][seat])),
        };
        self.positions.push(Position {
            history,
            turn,
            moves,
            value: value.expect("a game goes on or is over"),
        });
        self.index.insert(key, self.positions.len() - 1);
        self.positions.len() - 1
    }

    /// Checks all of hard's moves, and counts the positions reached and the moves checked.
    fn follow(&self, start: usize, hard: Seat) -> (usize, usize) {
        let (mut seen, mut open, mut checked) = (HashSet::from([start]), vec![start], 0);
        while let Some(index) = open.pop() {
            let position = &self.positions[index];
            let picks = (position.turn == Some(hard)).then(|| self.picks(position, hard));
            for (action, next) in &position.moves {
                if let Some(picks) = &picks {
                    if !picks.contains(action) {
                        continue;
                    }
                    let history = &position.history;
                    assert_eq!(
                        self.positions[*next].value, position.value,
                        "hard plays {action} after {history:?}"
                    );
                    checked += 1;
                }
                open.extend(seen.insert(*next).then_some(*next));
            }
        }
        (seen.len(), checked)
    }

    /// Every move that hard may pick. Both bots draw once, from a list of their best moves, so the
    /// seeds are chosen to make that draw land on each place of a list of each possible length.
    fn picks(&self, position: &Position, hard: Seat) -> HashSet<Value> {
        let lengths = 1..=position.moves.len();
        let mut draws: BTreeSet<_> =
            lengths.clone().flat_map(|n| (0..n).map(move |place| (n, place))).collect();
        let mut picks = HashSet::new();
        for game in (0..).map(|seed| self.replay(&position.history, seed)) {
            if lengths.clone().filter(|&n| draws.remove(&(n, game.bot_rng(hard).below(n)))).count() > 0 {
                let pick = game.bot_job(hard, |_| Vec::new())().expect("the computer has a move");
                assert!(position.moves.iter().any(|(action, _)| *action == pick), "{pick} is not on offer");
                picks.insert(pick);
            }
            if draws.is_empty() {
                break;
            }
        }
        picks
    }
}
