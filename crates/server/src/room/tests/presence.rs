use serde_json::json;

use super::party::*;

#[test]
fn a_lost_player_is_present_for_30_seconds_and_keeps_their_score_when_away() {
    let mut party = Party::drawing(4);
    party.say(1, "lighthouse");
    party.disconnect(1);
    party.wait(29_999);
    assert_eq!(party.players(0, "presence")[1], "reconnecting");
    party.wait(1);
    assert_eq!(party.players(0, "presence")[1], "away");
    party.wait(55_000);
    assert_eq!(party.view(0)["drawer"], 2, "their turn is skipped");
    party.reconnect(1);
    assert_eq!((&party.state(1)["you"]["seat"], &party.players(1, "score")[1]), (&json!(1), &json!(250)));
}

#[test]
fn a_host_who_is_away_gets_the_role_back_and_one_who_leaves_does_not() {
    let mut party = Party::of("sketch", 3);
    party.disconnect(0);
    party.wait(29_000);
    party.disconnect(1);
    assert_eq!(party.state(2)["room"]["host"], party.id(0));
    party.wait(1_000);
    assert_eq!(party.state(2)["room"]["host"], party.id(2), "a connected player comes first");
    party.reconnect(1);
    party.reconnect(0);
    assert_eq!(party.state(2)["room"]["host"], party.id(0));
    party.ok(0, json!({"type": "leave"}));
    party.join();
    assert_eq!(party.state(2)["room"]["host"], party.id(1));
}

#[test]
fn with_too_few_players_the_clock_stands_until_someone_comes() {
    let mut party = Party::drawing(2);
    party.disconnect(1);
    party.wait(60 * MINUTE);
    assert_eq!(party.state(0)["table"]["hold"], "too_few_players");
    let late = party.join();
    assert_eq!(party.last(late, "state")["now"], 30_000);
    assert_eq!((&party.view(late)["phase"], &party.view(late)["round"]), (&json!("drawing"), &json!(1)));
}

#[test]
fn seats_kept_for_those_away_do_not_shut_out_the_player_who_is_needed() {
    let mut party = Party::drawing(10);
    (1..10).for_each(|guest| party.disconnect(guest));
    party.wait(MINUTE);
    let late = party.join();
    assert_eq!(
        (&party.view(late)["role"], &party.state(late)["table"]["hold"]),
        (&json!("guesser"), &json!(null))
    );
}

#[test]
fn an_idle_room_asks_for_no_time() {
    assert_eq!(Party::of("sketch", 3).room.next_wake(), None);
    let mut party = Party::of("tic-tac-toe", 2);
    party.ok(0, json!({"type": "start"}));
    assert_eq!(party.room.next_wake(), None);
}

#[track_caller]
fn assert_ends_after(mut party: Party, life: u64) {
    party.wait(life - 1);
    party.crash(0);
    assert!(!party.room.has_expired());
    party.wait(1);
    assert!(party.room.has_expired());
}

#[test]
fn a_room_ends_10_minutes_after_all_have_left() {
    let mut party = Party::drawing(2);
    party.ok(0, json!({"type": "leave"}));
    party.ok(1, json!({"type": "leave"}));
    assert!(party.room.transcript().unwrap().outcome.stopped, "an abandoned game is revealed");
    assert_ends_after(party, 10 * MINUTE);
}

#[test]
fn a_room_ends_after_6_hours_with_all_away() {
    let mut party = Party::drawing(2);
    party.disconnect(0);
    party.disconnect(1);
    assert_ends_after(party, 30_000 + 6 * 60 * MINUTE);
}

#[test]
fn an_onlooker_does_not_shorten_the_life_of_a_game_against_the_computer() {
    let mut party = Party::of("gomoku", 1);
    party.ok(0, json!({"type": "start"}));
    party.join();
    party.disconnect(0);
    party.disconnect(1);
    party.wait(30_000);
    assert_ends_after(party, 30 * 24 * 60 * MINUTE);
}

#[test]
fn an_unfinished_game_on_one_device_is_kept_for_30_days() {
    let mut party = Party::of("tic-tac-toe", 1);
    party.ok(0, json!({"type": "start"}));
    party.disconnect(0);
    party.wait(30_000);
    assert_eq!(party.room.bot_turn(), None, "the computer does not play to an empty room");
    assert_ends_after(party, 30 * 24 * 60 * MINUTE);
}
