use serde_json::{Value, json};

use super::sample::*;
use super::{TestTable, check};
use crate::{Catalogue, Event, Match, Rules, Seed, Transcript, Viewer};

#[test]
fn a_sound_game_conforms() {
    assert!(
        check::<HighCard>()
            .iter()
            .any(|line| *line == crate::Line::Message(crate::msg!("game-not-your-turn")))
    );
}

#[test]
#[should_panic(expected = "a secret shows to Public")]
fn the_kit_finds_a_leak() {
    check::<HighCard<LEAKS_A_CARD>>();
}

#[test]
#[should_panic(expected = "changed the state")]
fn the_kit_finds_a_refusal_that_changes_the_state() {
    check::<HighCard<CHANGES_ON_REFUSAL>>();
}

#[test]
#[should_panic(expected = "and then refused")]
fn the_kit_finds_an_offer_that_is_refused() {
    check::<HighCard<OFFERS_TOO_MUCH>>();
}

#[test]
#[should_panic(expected = "a replay gives another state")]
fn the_kit_finds_global_state() {
    check::<HighCard<READS_A_GLOBAL>>();
}

#[test]
#[should_panic(expected = "text and JSON disagree")]
fn the_kit_finds_a_text_face_that_misreads() {
    check::<HighCard<MISREADS_TEXT>>();
}

fn played() -> TestTable<HighCard> {
    let mut table = TestTable::<HighCard>::new(2, json!({}), 7);
    table.act(0, Action { stay: true }).unwrap();
    table.act(1, Action { stay: false }).unwrap();
    table.wait(ROUND_TIME + 5);
    table.act(1, Action { stay: false }).unwrap();
    table
}

fn verdict_after(tamper: impl FnOnce(&mut Value)) -> String {
    let mut table = played();
    table.happen(Event::Stop);
    let mut json = serde_json::to_value(Transcript::of(&table.game)).unwrap();
    tamper(&mut json);
    let transcript: Transcript = serde_json::from_value(json).unwrap();
    let verdict = transcript.verify(&Catalogue::new(vec![Rules::of::<HighCard>()]));
    verdict.map_or_else(|why| why.key, |()| "agrees".into())
}

#[test]
fn verifying_names_what_was_changed() {
    let drop_action =
        |index| move |json: &mut Value| drop(json["actions"].as_array_mut().unwrap().remove(index));
    assert_eq!(verdict_after(|_| {}), "agrees");
    assert_eq!(verdict_after(|json| json["seed"] = "00".repeat(32).into()), "verify-seed");
    assert_eq!(verdict_after(|json| json["deck"] = json!(["ace"])), "verify-terms");
    assert_eq!(verdict_after(|json| json["nonces"] = json!(["ab"])), "verify-terms");
    assert_eq!(verdict_after(|json| json["outcome"]["scores"][1] = 9.into()), "verify-outcome");
    assert_eq!(verdict_after(|json| json["format"] = 2.into()), "verify-format");
    let totals_only = |json: &mut Value| {
        json["actions"] = json!([]);
        json["totals"] = json!([]);
    };
    assert_eq!(verdict_after(totals_only), "verify-unfinished", "this game has no private votes");
    assert_eq!(verdict_after(drop_action(2)), "verify-action", "a timer was skipped");
    assert_eq!(verdict_after(drop_action(3)), "verify-chain", "a move that changed no score was dropped");
}

#[test]
fn the_seed_stays_sealed_until_the_game_is_over() {
    let mut table = played();
    assert_eq!((table.game.revealed_seed(), Transcript::of(&table.game)), (None, None));
    table.happen(Event::Stop);
    assert_eq!(table.game.revealed_seed().unwrap().commitment(), table.game.commitment());
    assert_eq!(table.act(0, Action { stay: true }).unwrap_err().key, "game-over");
}

#[test]
fn a_nonce_changes_the_deal() {
    let deal = |nonce: &str| {
        let mut terms = played().game.save().terms;
        terms.nonces = vec![nonce.to_owned()];
        Match::deal(&Rules::of::<HighCard>(), terms, Seed([1; 32])).unwrap().view(Viewer::Moderator)
    };
    assert_eq!(deal("aa"), deal("aa"));
    assert_ne!(deal("aa"), deal("ab"));
}

#[test]
fn stray_fields_of_an_action_are_not_journaled() {
    let mut table = played();
    table.happen(Event::Action { by: Viewer::Seat(0), action: json!({"stay": true, "padding": "x"}) });
    let last = table.game.save().actions.pop().unwrap();
    assert_eq!(last.event, Event::Action { by: Viewer::Seat(0), action: json!({"stay": true}) });
}
