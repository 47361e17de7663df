use parlor_engine::Seed;
use serde_json::json;

use super::party::*;

#[test]
fn a_removed_player_is_told_why_and_stays_out() {
    let mut party = Party::of("sketch", 3);
    party.disconnect(2);
    for guest in [1, 2] {
        party.ok(0, json!({"type": "remove", "player": party.id(guest), "reason": "be kind"}));
    }
    party.crash(0);
    assert_eq!(party.last(1, "bye")["reason"]["message"], "The host removed you from this room: “be kind”");
    assert_eq!(party.connect(&party.guests[2].token.clone()).unwrap_err().key, "removed-because");
    assert_eq!(party.knock("New name", &visitor("G1", 0)).unwrap_err().key, "removed-because");
    assert_eq!(party.room.watch(&visitor("G1", 0)).unwrap_err().key, "removed-because");
    assert!(party.knock("Neighbour", &visitor("other", 0)).is_ok());
}

#[test]
fn a_block_keeps_a_network_out_for_ten_minutes() {
    let mut party = Party::of("sketch", 2);
    party.ok(0, json!({"type": "remove", "player": party.id(1), "block": true}));
    party.wait(10 * MINUTE - 1);
    assert_eq!(party.knock("Neighbour", &visitor("other", 0)).unwrap_err().key, "room-blocked");
    assert!(party.knock("Far away", &visitor("far", 7)).is_ok());
    party.reconnect(0);
    party.wait(1);
    assert!(party.knock("Neighbour", &visitor("other", 0)).is_ok());
}

#[test]
fn a_lock_keeps_newcomers_out_and_lets_everyone_else_back() {
    let mut party = Party::of("sketch", 2);
    let tv = party.watch();
    party.ok(0, json!({"type": "configure", "locked": true}));
    assert_eq!(party.knock("New", &visitor("new", 0)).unwrap_err().key, "room-locked");
    assert_eq!(party.room.watch(&visitor("new", 0)).unwrap_err().key, "room-locked");
    assert_eq!(party.send(1, json!({"type": "add_seat", "name": "Smuggled"})), "room-locked");
    party.reconnect(1);
    party.reconnect(tv);
    assert_eq!(party.players(tv, "presence"), json!(["connected", "connected"]));
}

#[test]
fn a_pause_stops_the_clock_the_pen_and_the_guesses() {
    let mut party = Party::drawing(2);
    party.wait(10_500);
    party.ok(0, json!({"type": "pause", "paused": true}));
    assert_eq!(party.room.next_wake(), None);
    party.wait(60 * MINUTE);
    for guess in ["lighthouse", "lighthose", "a lighthouse?", "tower"] {
        assert_eq!(party.say(1, guess), "game-paused", "no answer tells a right guess from a wrong one");
    }
    assert_eq!(party.draw(0, party.epoch(), 0, &dot(1)), "game-paused");
    party.ok(0, json!({"type": "pause", "paused": false}));
    assert_eq!((&party.last(1, "state")["now"], party.heard(1)), (&json!(10_500), vec![]));
}

#[test]
fn phones_that_lock_in_a_pause_cost_no_turn() {
    for (waking_time, phase) in [(14_000, "drawing"), (16_000, "reveal")] {
        let mut party = Party::drawing(3);
        party.ok(0, json!({"type": "pause", "paused": true}));
        party.disconnect(0);
        party.wait(5 * MINUTE);
        party.ok(1, json!({"type": "pause", "paused": false}));
        party.wait(waking_time);
        party.reconnect(0);
        party.wait(1_000);
        assert_eq!(party.view(1)["phase"], phase);
    }
}

#[test]
fn a_removed_device_cannot_go_on_watching() {
    let mut party = Party::of("sketch", 2);
    let token = party.room.watch(&visitor("G1", 0)).unwrap();
    let (own_tv, other_tv) = (party.connect(&token).unwrap(), party.watch());
    party.ok(0, json!({"type": "remove", "player": party.id(1)}));
    assert_eq!((party.guests[own_tv].closed, party.guests[other_tv].closed), (true, false));
    assert_eq!(party.connect(&token).unwrap_err().key, "removed");
    let forged = token.expose().replacen(&token.expose()[7..71], &"0".repeat(64), 1);
    assert_eq!(party.connect(&crate::ids::Token::from_client(&forged)).unwrap_err().key, "token-invalid");
}

#[test]
fn the_players_stay_for_the_next_game_and_start_from_zero() {
    let mut party = Party::drawing(3);
    party.say(1, "lighthouse");
    assert_eq!(party.send(0, json!({"type": "configure", "game": "tic-tac-toe"})), "game-running");
    party.ok(0, json!({"type": "stop"}));
    assert_eq!(party.players(0, "score"), json!([50, 250, 0]));
    party.ok(0, json!({"type": "start"}));
    assert_eq!(party.players(0, "score"), json!([0, 0, 0]));
    assert_eq!(party.view(0)["choices"].as_array().unwrap().len(), 4, "the lighthouse has been drawn");

    party.ok(0, json!({"type": "stop"}));
    party.ok(0, json!({"type": "configure", "game": "tic-tac-toe"}));
    party.ok(1, json!({"type": "watch", "player": party.id(1), "watching": true}));
    party.ok(0, json!({"type": "start"}));
    assert_eq!(party.players(0, "seat"), json!([0, null, 1]));
}

#[test]
fn at_a_small_table_the_winner_stays_on_and_the_rest_queue() {
    let mut party = Party::of("tic-tac-toe", 4);
    party.ok(0, json!({"type": "configure", "settings": {"opener": "player"}}));
    party.ok(0, json!({"type": "start"}));
    for (guest, row, column) in [(0, 0, 0), (1, 1, 0), (0, 0, 1), (1, 1, 1), (0, 2, 2), (1, 1, 2)] {
        party.ok(guest, json!({"type": "act", "action": {"type": "place", "row": row, "column": column}}));
    }
    assert_eq!(party.players(0, "plays_next"), json!([false, true, true, false]));
    party.ok(0, json!({"type": "start"}));
    party.ok(0, json!({"type": "stop"}));
    assert_eq!(party.players(0, "plays_next"), json!([true, false, false, true]));
}

#[test]
fn the_computer_fills_a_seat_until_a_friend_comes() {
    let mut party = Party::of("tic-tac-toe", 1);
    party.ok(0, json!({"type": "start"}));
    let turn = party.room.bot_turn().unwrap();
    let action = party.room.bot_job(turn).unwrap()().unwrap();
    party.step(|room| room.play_bot_move(turn, action.clone()));
    party.step(|room| room.play_bot_move(turn, action));
    assert_eq!((party.players(0, "kind"), &party.view(0)["turn"]), (json!(["human", "bot"]), &json!(0)));

    party.join();
    party.ok(0, json!({"type": "stop"}));
    party.ok(0, json!({"type": "start"}));
    assert_eq!((party.players(0, "kind"), party.room.bot_turn()), (json!(["human", "human"]), None));
}

#[test]
fn the_seed_is_the_one_committed_to_and_takes_in_the_nonces() {
    let mut party = Party::of("tic-tac-toe", 2);
    let commitment = party.state(1)["room"]["commitment"].clone();
    let nonce = |nonce| json!({"type": "nonce", "commitment": commitment, "nonce": nonce});
    assert_eq!(party.send(1, nonce("not hex")), "nonce-invalid");
    party.ok(1, nonce("c0ffee"));
    assert_eq!(party.send(1, nonce("ab")), "nonce-late");
    party.ok(0, json!({"type": "start"}));
    assert_eq!(party.send(0, nonce("ab")), "nonce-late");
    assert_eq!(party.room.transcript().unwrap_err().key, "game-not-finished");

    party.ok(0, json!({"type": "stop"}));
    let seed: Seed = serde_json::from_value(party.state(1)["table"]["seed"].clone()).unwrap();
    let transcript = party.room.transcript().unwrap();
    assert_eq!(
        (json!(seed.commitment()), &transcript.play.terms.nonces[..]),
        (commitment.clone(), &["c0ffee".into()][..])
    );
    assert_eq!(transcript.verify(&shared().catalogue), Ok(()));
    assert_ne!(party.state(1)["room"]["commitment"], commitment);
}

#[test]
fn the_rooms_address_is_the_one_that_works_for_guests() {
    let address = |reached_at: &str| {
        let now = Party::of("sketch", 0).now;
        let code = crate::ids::RoomCode::random();
        crate::room::Room::new(shared(), code, "sketch", Some(reached_at.into()), now).public_view().address
    };
    assert_eq!(address("https://games.example.org"), "https://games.example.org");
    assert_eq!(address("http://127.0.0.1:8787"), shared().site.addresses()[0]);
    let mut party = Party::of("sketch", 1);
    assert_eq!(
        party.send(0, json!({"type": "configure", "address": "https://elsewhere.example"})),
        "invite-unknown"
    );
}
