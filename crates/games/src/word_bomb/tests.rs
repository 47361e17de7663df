use parlor_engine::kit::{Conformance, TestTable};
use parlor_engine::{Event, Rng};
use serde_json::json;

use super::*;

type Table = TestTable<WordBomb>;

const PASS: Action = Action::Pass { step: None, answer: None };

impl Conformance for WordBomb {
    fn with_other_secrets(&self, _viewer: Viewer, rng: &mut Rng) -> Option<Self> {
        let Stage::Burning(fuse) = &self.stage else { return None };
        let changes = fuse.changes.map(|at| at + 1 + rng.below(5_000) as Millis);
        Some(Self { stage: Stage::Burning(Fuse { changes, ..*fuse }), ..self.clone() })
    }

    fn spell(action: &Action) -> String {
        if matches!(action, Action::Pass { .. }) { "pass" } else { "next" }.into()
    }

    fn attempts(&self, _rng: &mut Rng) -> Vec<Action> {
        vec![PASS, say("apple"), say(" "), Action::Next { step: None }, Action::Next { step: Some(0) }]
    }
}

fn say(answer: &str) -> Action {
    Action::Pass { step: None, answer: Some(answer.into()) }
}

fn lit(players: usize, settings: Value, seed: u64) -> Table {
    let mut table = Table::new(players, settings, seed);
    table.wait(LEAD_IN);
    table
}

fn burn_down(table: &mut Table) {
    while table.public_view().phase != "burst" {
        table.wait_for_deadline();
    }
}

#[test]
fn the_fuse_lasts_20_to_60_seconds_and_its_last_warning_does_not_give_the_end_away() {
    let (mut lengths, mut warnings) = (Vec::new(), Vec::new());
    for seed in 0..200 {
        let mut table = lit(2, json!({}), seed);
        for heat in [1, 2] {
            table.wait_for_deadline();
            assert_eq!(table.public_view().heat, heat);
        }
        let warned_at = table.now;
        burn_down(&mut table);
        lengths.push((table.now - LEAD_IN) / 1000);
        warnings.push((table.now - warned_at) / 1000);
    }
    let spread = |seconds: &[Millis]| [seconds.iter().min(), seconds.iter().max()].map(|end| *end.unwrap());
    assert_eq!([spread(&lengths), spread(&warnings)], [[20, 59], [2, 7]]);
}

#[test]
fn the_holder_loses_and_a_repeated_tap_passes_once() {
    let mut table = lit(4, json!({"one_device": true}), 0);
    let tap = Action::Pass { step: Some(table.public_view().step), answer: None };
    table.act(0, tap.clone()).unwrap();
    assert_eq!(table.act(1, tap), Err(msg!("party-moved-on")));
    assert_eq!(table.act(2, PASS), Err(msg!("word-bomb-not-yours")));
    burn_down(&mut table);
    assert_eq!(table.game.outcome().unwrap().winners, [0, 2, 3]);
}

#[test]
fn a_knockout_puts_a_player_out_at_three_and_brings_no_category_twice() {
    let mut table = lit(3, json!({"one_device": true, "knockout": true}), 0);
    let (mut losers, mut categories) = (Vec::new(), std::collections::HashSet::new());
    while !table.game.is_over() {
        burn_down(&mut table);
        losers.push(table.public_view().holder);
        assert!(categories.insert(table.public_view().category));
        let _ = table.act(2, Action::Next { step: None });
    }
    assert_eq!(losers, [0, 0, 0, 1, 1, 1]);
    assert_eq!(table.game.outcome().unwrap().winners, [2]);
}

#[test]
fn a_typed_answer_must_have_the_letter_and_be_new() {
    let mut table = lit(2, json!({"one_device": true, "letter": true}), 0);
    let letter = table.public_view().letter.unwrap();
    assert_eq!(table.act(0, say("1 apple")), Err(msg!("word-bomb-wrong-letter", letter = letter.as_str())));
    table.act(0, say(&format!("{}ee", letter.to_lowercase()))).unwrap();
    assert_eq!(table.act(1, say(&format!("{letter}EE"))).unwrap_err().key, "word-bomb-repeated");
}

#[test]
fn the_bomb_leaves_a_dropout_and_passes_them_by() {
    let mut table = lit(3, json!({}), 0);
    let first = table.public_view().holder;
    table.happen(Event::Away { seat: first });
    table.act((first + 1) % 3, PASS).unwrap();
    table.act((first + 2) % 3, PASS).unwrap();
    assert_eq!(table.public_view().holder, (first + 1) % 3);
}

#[test]
fn every_language_has_a_full_deck() {
    for language in Language::all() {
        let categories = section(language, "categories");
        assert_eq!(own_words(&categories, 30), Ok(categories));
        assert!(section(language, "letters").len() >= 12);
    }
}
