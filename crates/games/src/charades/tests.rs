use parlor_engine::kit::{Conformance, TestTable};
use parlor_engine::{Event, Rng};
use parlor_locales::Language;
use serde_json::json;

use super::settings::Level;
use super::*;
use crate::common::language::LanguageCode;
use crate::common::patience::PATIENCE;
use crate::common::pile::own_words;

type Table = TestTable<Charades>;

const GOT: Action = Action::Got { step: None };
const NEXT: Action = Action::Next { step: None };

impl Conformance for Charades {
    fn with_other_secrets(&self, viewer: Viewer, _rng: &mut Rng) -> Option<Self> {
        let Stage::Acting { ends_at, .. } = self.stage else { return None };
        let stage = Stage::Acting { word: "another".into(), ends_at };
        (viewer != Viewer::Seat(self.actor)).then(|| Self { stage, ..self.clone() })
    }

    fn spell(action: &Action) -> String {
        match action {
            Action::Go => "go",
            Action::Got { .. } => "got",
            Action::Skip { .. } => "skip",
            _ => "next",
        }
        .into()
    }

    fn attempts(&self, rng: &mut Rng) -> Vec<Action> {
        let text = self.view(Viewer::Seat(self.actor)).word.unwrap_or_default();
        let correction = Action::Correct { card: rng.below(4), got: rng.chance(1, 2) };
        vec![Action::Switch { seat: rng.below(7) }, Action::Guess { text }, correction, GOT]
    }
}

/// Returns the actor.
fn play_turn(table: &mut Table, points: usize) -> Seat {
    let actor = table.public_view().actor;
    table.act(actor, Action::Go).unwrap();
    (0..points).for_each(|_| table.act(actor, GOT).unwrap());
    table.wait(60_000);
    table.act(actor, NEXT).unwrap();
    actor
}

#[test]
fn teams_alternate_everyone_acts_and_the_higher_total_wins() {
    let mut table = Table::new(5, json!({}), 0);
    let actors = [1, 2, 0, 3, 1, 0].map(|points| play_turn(&mut table, points));
    assert_eq!(actors, [0, 1, 2, 3, 4, 1]);
    let outcome = table.game.outcome().unwrap();
    assert_eq!((outcome.scores, outcome.winners), (vec![2, 5, 2, 5, 2], vec![1, 3]));
}

#[test]
fn five_taps_score_once_and_the_word_in_hand_at_the_beep_can_be_counted() {
    let mut table = Table::new(4, json!({}), 0);
    table.act(0, Action::Go).unwrap();
    let tap = Action::Got { step: Some(table.public_view().step) };
    assert_eq!((0..5).filter(|_| table.act(0, tap.clone()).is_ok()).count(), 1);
    let in_hand = table.view(0).word.unwrap();
    table.wait(60_000);
    assert_eq!(table.public_view().cards[1], Card { word: in_hand, got: false });
    table.act(1, Action::Correct { card: 1, got: true }).unwrap();
    assert_eq!(table.public_view().totals, [2, 0]);
}

#[test]
fn only_a_team_mates_typed_guess_counts() {
    let mut table = Table::new(4, json!({}), 0);
    table.act(0, Action::Go).unwrap();
    let word = table.view(0).word.unwrap();
    let heard = [0, 1, 2].map(|seat| table.state().hear(Viewer::Seat(seat), &word));
    let guess = Action::Guess { text: word };
    assert_eq!(
        heard,
        [Heard::Withheld, Heard::Chat(Audience::Everyone), Heard::Guess(Guess::Right(guess.clone()))]
    );
    assert_eq!([0, 1, 2].map(|seat| table.act(seat, guess.clone()).is_ok()), [false, false, true]);
}

#[test]
fn a_team_mate_stands_in_for_a_dropout() {
    let mut table = Table::new(4, json!({}), 0);
    table.happen(Event::Away { seat: 1 });
    play_turn(&mut table, 0);
    table.wait(PATIENCE);
    assert_eq!(play_turn(&mut table, 0), 3);
}

#[test]
fn the_host_can_change_the_teams_but_not_empty_one() {
    let mut table = Table::new(3, json!({}), 0);
    assert_eq!(table.host(Action::Switch { seat: 1 }), Err(msg!("charades-team-empty")));
    table.host(Action::Switch { seat: 0 }).unwrap();
    assert_eq!((table.public_view().teams, table.public_view().actor), (vec![1, 1, 0], 2));
}

#[test]
fn a_category_keeps_to_its_words_and_outlasts_its_level() {
    let mut table = Table::new(2, json!({"category": "jobs"}), 0);
    table.act(0, Action::Go).unwrap();
    (0..40).for_each(|_| table.act(0, GOT).unwrap());
    let words: Vec<String> = table.public_view().cards.into_iter().map(|card| card.word).collect();
    let jobs = Settings { category: settings::Category::Jobs, ..Settings::default() };
    let (easy, medium) = (jobs.built_in(Level::Easy), jobs.built_in(Level::Medium));
    let (first, rest) = words.split_at(easy.len());
    assert!(first.iter().all(|word| easy.contains(word)) && rest.iter().all(|word| medium.contains(word)));
    assert_eq!(own_words(&words, 40), Ok(words));
}

#[test]
fn every_language_has_a_full_deck_at_each_level() {
    for language in Language::all() {
        let settings = Settings { language: LanguageCode(language.code().into()), ..Settings::default() };
        for words in [Level::Easy, Level::Medium, Level::Hard].map(|level| settings.built_in(level)) {
            assert_eq!(own_words(&words, 60), Ok(words));
        }
    }
}
