use serde_json::json;

use super::party::*;

/// `G0` and `Second` share a device, and `G1` has their own.
fn high_card() -> Party {
    let mut party = Party::of("high-card", 1);
    party.ok(0, json!({"type": "add_seat", "name": "Second"}));
    party.join();
    party.ok(0, json!({"type": "start"}));
    party
}

fn hand(party: &Party) -> (Option<u64>, Option<u64>, usize) {
    let you = &party.state(0)["you"];
    (you["seat"].as_u64(), you["pass_to"].as_u64(), party.view(0)["cards"].as_array().unwrap().len())
}

#[test]
fn a_passed_device_shows_one_secret_at_a_time_and_only_after_a_tap() {
    let mut party = high_card();
    let stay = json!({"type": "act", "action": {"stay": true}});
    assert_eq!(hand(&party), (None, Some(0), 0));
    assert_eq!(party.send(0, stay.clone()), "pass-first");
    assert_eq!(party.send(0, json!({"type": "take", "seat": 1})), "pass-not-due");
    party.ok(0, json!({"type": "take", "seat": 0}));
    assert_eq!(hand(&party), (Some(0), None, 1));
    party.ok(0, stay.clone());
    assert_eq!(hand(&party), (None, Some(1), 0));
    party.ok(0, json!({"type": "take", "seat": 1}));
    party.reconnect(0);
    assert_eq!(hand(&party), (None, Some(1), 0), "a reload hides the secret again");
    party.ok(0, json!({"type": "take", "seat": 1}));
    party.ok(0, stay);
    assert_eq!(hand(&party), (None, None, 0), "nobody on this device is to move");
}

#[test]
fn room_time_stands_still_on_a_pass_screen() {
    let mut party = high_card();
    party.wait(5 * MINUTE);
    party.disconnect(0);
    party.wait(20_000);
    party.reconnect(0);
    assert_eq!(party.state(1)["table"]["hold"], "passing");
    party.ok(0, json!({"type": "take", "seat": 0}));
    assert_eq!((&party.last(1, "state")["now"], &party.state(1)["table"]["hold"]), (&json!(0), &json!(null)));
}

#[test]
fn a_move_that_changes_nothing_in_a_view_sends_that_viewer_nothing() {
    let mut party = Party::of("high-card", 3);
    party.ok(0, json!({"type": "start"}));
    let before = party.guests[1].texts.len();
    party.ok(0, json!({"type": "act", "action": {"stay": true}}));
    assert_eq!(party.guests[1].texts.len(), before);
}

#[test]
fn a_moderator_sees_what_no_player_does_and_takes_no_seat() {
    let mut party = Party::of("high-card", 3);
    party.ok(0, json!({"type": "configure", "settings": {"moderated": true}}));
    party.ok(0, json!({"type": "start"}));
    assert_eq!((party.players(0, "seat"), hand(&party)), (json!([null, 0, 1]), (None, None, 2)));
    party.ok(0, json!({"type": "leave"}));
    assert_eq!(
        party.view(1)["cards"].as_array().unwrap().len(),
        1,
        "a player who becomes host stays a player"
    );
}

#[test]
fn an_open_game_follows_the_turn_without_a_pass_screen() {
    let mut party = Party::of("tic-tac-toe", 1);
    party.ok(0, json!({"type": "add_seat", "name": "Second"}));
    party.ok(0, json!({"type": "start"}));
    for (row, column) in [(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)] {
        party.ok(0, json!({"type": "act", "action": {"type": "place", "row": row, "column": column}}));
    }
    assert_eq!(party.view(0)["line"], json!([0, 1, 2]));
}

#[test]
fn sketch_seats_one_player_of_a_shared_device() {
    let mut party = Party::drawing(2);
    party.ok(0, json!({"type": "add_seat", "name": "Second"}));
    assert_eq!(party.players(0, "seat"), json!([0, 1, null]));
}
