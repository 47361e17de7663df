use parlor_engine::{Event, Hash};
use serde_json::json;

use super::party::*;

#[test]
fn readers_and_latecomers_get_the_same_log_and_no_new_view() {
    let mut party = Party::drawing(2);
    let (tv, epoch) = (party.watch(), party.epoch());
    let texts = party.guests[1].texts.len();
    party.draw(0, epoch, 0, &dot(1));
    party.draw(0, epoch, 1, &[dot(2), dot(3)].concat());
    assert_eq!(party.guests[1].texts.len(), texts);
    let late = party.join();
    party.draw(0, epoch, 3, &dot(4));
    for guest in [1, tv, late] {
        assert_eq!(party.picture(guest), [1, 2, 3, 4].map(dot).concat());
    }
}

#[test]
fn a_finished_picture_is_hashed_into_the_transcript_and_can_be_fetched() {
    let mut party = Party::drawing(2);
    party.draw(0, party.epoch(), 0, &dot(1));
    party.say(1, "lighthouse");
    party.wait(6_000);
    party.ok(0, json!({"type": "stop"}));
    let hashed = Event::Canvas { canvas: 0, hash: Hash::of(&[&dot(1)]) };
    assert!(party.room.transcript().unwrap().play.actions.iter().any(|action| action.event == hashed));

    let tv = party.watch();
    party.ok(tv, json!({"type": "resync", "canvas": 0}));
    assert_eq!(party.picture(tv), dot(1));
}

#[test]
fn chat_reaches_only_whom_the_game_allows_also_in_the_history() {
    let mut party = Party::drawing(4);
    let tv = party.watch();
    for (guest, text) in [(1, "Lighthouse"), (1, "easy"), (0, "thanks"), (2, "lighthose"), (3, "a tower")] {
        assert_eq!(party.say(guest, text), "ok");
    }
    for _ in 0..2 {
        assert_eq!(party.heard(0), ["easy", "thanks", "a tower"]);
        assert_eq!(party.heard(1), ["easy", "thanks", "a tower"]);
        assert_eq!(party.heard(2), ["lighthose", "a tower"]);
        assert_eq!((party.heard(3), party.heard(tv)), (vec!["a tower"], vec!["a tower"]));
        (0..=tv).for_each(|guest| party.reconnect(guest));
    }
}
