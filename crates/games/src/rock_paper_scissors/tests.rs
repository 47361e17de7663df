use parlor_engine::kit::{Conformance, TestTable};
use parlor_engine::{Event, Level, Player, Rng};
use serde_json::{Value, json};

use super::Hand::{Paper, Rock, Scissors};
use super::*;
use crate::common::checks::in_english;
use crate::common::uniform::assert_uniform;

type Table = TestTable<RockPaperScissors>;

impl Conformance for RockPaperScissors {
    fn with_other_secrets(&self, viewer: Viewer, rng: &mut Rng) -> Option<Self> {
        let mut other = self.clone();
        for seat in (0..2).filter(|&seat| !self.score.over && viewer != Viewer::Seat(seat)) {
            other.picks[seat] =
                self.picks[seat].map(|hand| Hand::ALL[(hand as usize + 1 + rng.below(2)) % 3]);
        }
        (other != *self).then_some(other)
    }

    fn spell(action: &Action) -> String {
        match action {
            Action::Go => "go".into(),
            Action::Pick { hand } => hand.key().into(),
        }
    }

    fn attempts(&self, _rng: &mut Rng) -> Vec<Action> {
        vec![Action::Go, pick(Rock)]
    }
}

fn pick(hand: Hand) -> Action {
    Action::Pick { hand }
}

fn against_computer(settings: Value, seed: u64) -> Table {
    Table::deal(vec![Player::human("Ann"), Player::bot("Bot", Level::Normal)], &settings, &[], seed).unwrap()
}

fn after(rounds: &[[Hand; 2]]) -> Table {
    let mut table = Table::new(2, json!({}), 0);
    for &[first, second] in rounds {
        table.act(1, pick(second)).unwrap();
        table.act(0, pick(first)).unwrap();
    }
    table
}

fn printed(table: &Table, viewer: Viewer) -> Vec<String> {
    in_english(table.game.text(viewer))
}

#[test]
fn go_shows_exactly_one_symbol_and_every_pair_of_them_is_as_likely() {
    let mut table = against_computer(json!({}), 0);
    let symbols = |table: &Table| -> Vec<usize> {
        let text = printed(table, Viewer::Seat(0)).concat();
        Hand::ALL.iter().flat_map(|&hand| text.matches(hand.symbol()).map(move |_| hand as usize)).collect()
    };
    assert!(symbols(&table).is_empty());
    let mut go = || {
        table.act(0, Action::Go).unwrap();
        let [symbol] = symbols(&table)[..] else { panic!("not one symbol") };
        symbol
    };
    let mut pairs = [0; 9];
    for _ in 0..1000 {
        pairs[3 * go() + go()] += 1;
    }
    assert_uniform(&pairs);
    assert_eq!((table.game.waiting_on(), table.game.scores()), (vec![0], vec![0, 0]));
}

#[test]
fn the_computers_hand_is_fixed_before_the_players_and_is_uniform() {
    let mut counts = [0; 3];
    for seed in 0..600 {
        let mut table = against_computer(json!({"scored": true}), seed);
        let fixed = table.state().picks[1].unwrap();
        assert_eq!((table.view(0).ready, table.view(0).picks), ([false, true], [None; 2]));
        table.act(0, pick(Hand::ALL[seed as usize % 3])).unwrap();
        assert_eq!(table.view(0).last.unwrap().hands[1], Some(fixed));
        assert_eq!(table.game.waiting_on(), [0]);
        counts[fixed as usize] += 1;
    }
    assert_uniform(&counts);
}

#[test]
fn each_hand_beats_one_other_and_ties_with_itself() {
    let winner = |hands| after(&[hands]).public_view().last.unwrap().winner;
    for [strong, weak] in [[Rock, Scissors], [Scissors, Paper], [Paper, Rock]] {
        assert_eq!([[strong, weak], [weak, strong], [weak, weak]].map(winner), [Some(0), Some(1), None]);
    }
}

#[test]
fn two_people_play_the_best_of_three_and_ties_do_not_count() {
    let table = after(&[[Rock, Paper], [Rock, Rock], [Paper, Rock], [Paper, Paper], [Rock, Paper]]);
    let outcome = table.game.outcome().unwrap();
    assert_eq!((outcome.scores, outcome.winners), (vec![1, 2], vec![1]));
    assert_eq!(printed(&table, Viewer::Public).last().unwrap(), "P1 wins!");
}

#[test]
fn a_pick_is_final_and_hidden_until_the_game_is_over() {
    for event in [Event::Stop, Event::Leave { seat: 0 }] {
        let mut table = after(&[]);
        assert_eq!(table.game.waiting_on(), [0, 1]);
        table.act(1, pick(Paper)).unwrap();
        assert_eq!(table.act(1, pick(Rock)), Err(msg!("rock-paper-scissors-already-picked")));
        let seen = [table.view(0), table.view(1), table.public_view()].map(|view| view.picks[1]);
        assert_eq!(seen, [None, Some(Paper), None]);
        table.happen(event.clone());
        assert_eq!(table.public_view().picks, [None, Some(Paper)]);
        assert_eq!(table.public_view().score.winner, (event != Event::Stop).then_some(1));
    }
}

#[test]
fn other_input_repeats_the_prompt() {
    let mut casual = against_computer(json!({}), 0);
    let prompt = msg!("rock-paper-scissors-prompt-go");
    assert_eq!(casual.game.text(Viewer::Seat(0)), [Line::Message(prompt.clone())]);
    assert_eq!(RockPaperScissors::parse(&casual.view(0), " GO "), Ok(Action::Go));
    for line in ["", "rock", "go go"] {
        assert_eq!(RockPaperScissors::parse(&casual.view(0), line), Err(prompt.clone()));
    }
    assert_eq!(casual.act(0, pick(Rock)), Err(prompt));

    let mut scored = after(&[]);
    for line in ["Scissors", "s", "✂️", "✂"] {
        assert_eq!(RockPaperScissors::parse(&scored.view(0), line), Ok(pick(Scissors)));
    }
    assert_eq!(RockPaperScissors::parse(&scored.view(0), "go"), Err(text::prompt(true)));
    assert_eq!(scored.act(0, Action::Go), Err(text::prompt(true)));
}

#[test]
fn the_last_round_stays_in_the_public_text_while_the_device_is_passed() {
    let mut table = after(&[[Rock, Scissors]]);
    table.act(0, pick(Paper)).unwrap();
    assert_eq!(
        printed(&table, Viewer::Public),
        [
            "P0: 🪨 Rock",
            "P1: ✂️ Scissors",
            "Rock crushes scissors. P0 takes the round.",
            "Score (best of 3) – P0: 1, P1: 0",
            "P0 has picked.",
            "Waiting for P1…"
        ]
    );
    assert_eq!(printed(&table, Viewer::Seat(0))[4], "You picked paper.");
    assert_eq!(printed(&table, Viewer::Seat(1))[5], "Type “rock”, “paper” or “scissors”.");
}
