use parlor_engine::kit::{Conformance, TestTable};
use parlor_engine::{Event, Rng};
use serde_json::json;

use super::*;
use crate::common::checks::in_english;
use crate::common::uniform::assert_uniform;

type Table = TestTable<GuessTheNumber>;

impl Conformance for GuessTheNumber {
    fn with_other_secrets(&self, viewer: Viewer, rng: &mut Rng) -> Option<Self> {
        let View { low, high, .. } = self.view(viewer);
        let others: Vec<i64> = (low..=high).filter(|&number| number != self.secret).collect();
        rng.pick(&others).filter(|_| !self.is_over()).map(|&secret| Self { secret, ..self.clone() })
    }

    fn spell(Action::Guess { number }: &Action) -> String {
        number.to_string()
    }

    fn attempts(&self, rng: &mut Rng) -> Vec<Action> {
        let numbers = [0, 101, i64::MIN, 1 + rng.below(100) as i64];
        numbers.iter().chain(self.guesses.first()).map(|&number| Action::Guess { number }).collect()
    }
}

fn after(secret: i64, guesses: &[i64]) -> Table {
    let mut tables = (0..).map(|seed| Table::new(1, json!({}), seed));
    let mut table = tables.find(|table| table.state().secret == secret).unwrap();
    for &number in guesses {
        table.act(0, Action::Guess { number }).unwrap();
    }
    table
}

fn printed(table: &Table) -> Vec<String> {
    in_english(table.game.text(Viewer::Seat(0)))
}

#[test]
fn every_number_from_1_to_100_is_as_likely() {
    let mut counts = [0; 100];
    for seed in 0..2500 {
        counts[Table::new(1, json!({}), seed).state().secret as usize - 1] += 1;
    }
    assert_uniform(&counts);
    assert!(counts.iter().all(|&count| count > 0));
}

#[test]
fn answers_close_in_and_a_wasted_guess_does_not_widen_the_range() {
    let view = after(42, &[50, 25, 90, 3]).view(0);
    let answers: Vec<Answer> = view.tries.iter().map(|one| one.answer).collect();
    assert_eq!(answers, [Answer::Lower, Answer::Higher, Answer::Lower, Answer::Higher]);
    assert_eq!((view.low, view.high, view.secret), (26, 49, None));
}

#[test]
fn the_right_guess_wins_and_names_the_number_and_the_tries() {
    let table = after(42, &[50, 25, 42]);
    assert_eq!(table.game.outcome().unwrap().winners, [0]);
    assert_eq!(printed(&table)[1..], ["42? Correct!", "The number was 42. Found in 3 tries!"]);
    assert_eq!(printed(&after(100, &[100]))[2], "The number was 100. Found in 1 try!");
}

#[test]
fn a_guess_out_of_range_or_repeated_costs_no_try() {
    let mut table = after(42, &[50]);
    for number in [0, 101, -7, i64::MAX] {
        assert_eq!(table.act(0, Action::Guess { number }), Err(out_of_range()));
    }
    let repeated = msg!("guess-the-number-repeated", number = 50, answer = "lower");
    assert_eq!(table.act(0, Action::Guess { number: 50 }), Err(repeated));
    assert_eq!(table.view(0).tries.len(), 1);
}

#[test]
fn junk_is_told_what_to_type() {
    let view = after(42, &[]).view(0);
    assert_eq!(GuessTheNumber::parse(&view, " 07 "), Ok(Action::Guess { number: 7 }));
    assert_eq!(GuessTheNumber::parse(&view, &"9".repeat(30)), Err(out_of_range()));
    for line in ["", "ten", "4.5", "4 2", "-"] {
        assert_eq!(GuessTheNumber::parse(&view, line).unwrap_err().key, "guess-the-number-not-a-number");
    }
}

#[test]
fn stopping_or_leaving_shows_the_number_and_wins_nothing() {
    for event in [Event::Stop, Event::Leave { seat: 0 }] {
        let mut table = after(42, &[50]);
        table.happen(event);
        assert!(table.game.outcome().unwrap().winners.is_empty());
        assert_eq!(printed(&table)[2], "The number was 42. Given up after 1 try.");
    }
}

#[test]
fn the_text_face_draws_what_is_left() {
    let line = format!("1 {}{}{} 100", "░".repeat(10), "█".repeat(15), "░".repeat(25));
    assert_eq!(
        printed(&after(42, &[51, 20])),
        [line.as_str(), "20? Higher!", "2 tries so far: 51, 20", "Guess a number from 21 to 50."]
    );
    assert_eq!(printed(&after(42, &[41, 43]))[3], "Only one number is left. Guess it!");
}
