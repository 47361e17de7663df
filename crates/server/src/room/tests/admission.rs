use serde_json::json;

use super::party::*;
use crate::ids::Token;

#[test]
fn names_are_cleaned_numbered_or_refused() {
    let mut party = Party::of("sketch", 1);
    let mut knock = |name: &str| party.knock(name, &visitor(name, 0)).map(drop).map_err(|why| why.key);
    assert_eq!(knock(" \u{200B}\u{3164}"), Err("name-blank".into()));
    assert_eq!(knock(&"n".repeat(25)), Err("name-too-long".into()));
    assert_eq!([knock("g0"), knock("G0"), knock(" <b>x</b>\n")], [Ok(()), Ok(()), Ok(())]);
    assert_eq!(party.players(0, "name"), json!(["G0", "g0 2", "G0 3", "<b>x</b>"]));
}

#[test]
fn a_room_has_40_seats_and_then_only_watchers() {
    let mut party = Party::of("sketch", 1);
    (1..40).for_each(|_| _ = party.knock("Guest", &visitor("", 0)).unwrap());
    assert_eq!(party.knock("One more", &visitor("", 0)).unwrap_err().key, "room-full");
    let tv = party.watch();
    assert_eq!(party.players(tv, "id").as_array().unwrap().len(), 40);
    assert_eq!(party.say(tv, "hello"), "watcher-only");
}

#[test]
fn sketch_seats_ten_until_the_host_raises_the_limit() {
    let mut party = Party::drawing(12);
    assert_eq!((&party.view(9)["role"], &party.view(10)["role"]), (&json!("guesser"), &json!("spectator")));
    party.ok(0, json!({"type": "configure", "max_players": 11}));
    assert_eq!((&party.view(10)["role"], &party.view(11)["role"]), (&json!("guesser"), &json!("spectator")));
    assert_eq!(party.send(0, json!({"type": "configure", "max_players": 41})), "max-players-range");
}

#[test]
fn a_second_socket_takes_the_seat_over() {
    let mut party = Party::drawing(2);
    let second = party.connect(&party.guests[0].token.clone()).unwrap();
    assert!(party.guests[0].closed);
    assert_eq!(party.last(0, "bye")["reason"]["code"], "replaced");
    assert_eq!(party.view(second)["word"], "lighthouse");
    party.say(0, "from the old socket");
    party.disconnect(0);
    assert_eq!(
        (party.heard(second), party.players(1, "presence")),
        (vec![], json!(["connected", "connected"]))
    );
}

#[test]
fn a_seat_is_handed_to_another_device_once_with_its_score() {
    let mut party = Party::drawing(3);
    party.say(1, "lighthouse");
    assert_eq!(party.send(2, json!({"type": "hand_over", "player": party.id(1)})), "host-only");
    party.ok(0, json!({"type": "configure", "locked": true}));
    let ticket = |party: &mut Party| {
        party.ok(0, json!({"type": "hand_over", "player": party.id(1)}));
        Token::from_client(party.last(0, "ok")["link"].as_str().unwrap().split_once("#seat=").unwrap().1)
    };
    let (first, expiring) = (ticket(&mut party), visitor("late", 0));
    let moved = party.step(|room| room.claim(&first, &visitor("new", 0))).unwrap();
    let new = party.connect(&moved.token).unwrap();
    assert_eq!((party.id(new), &party.view(new)["scores"][1]), (party.id(1), &json!(250)));
    assert_eq!(party.last(1, "bye")["reason"]["code"], "seat-moved");
    assert_eq!(party.step(|room| room.claim(&first, &expiring)).unwrap_err().key, "ticket-invalid");

    let second = ticket(&mut party);
    party.wait(10 * MINUTE);
    assert_eq!(party.step(|room| room.claim(&second, &expiring)).unwrap_err().key, "ticket-invalid");
    let third = ticket(&mut party);
    party.crash(9 * MINUTE);
    assert!(party.step(|room| room.claim(&third, &expiring)).is_ok());
}

#[test]
fn a_token_from_elsewhere_or_from_someone_who_left_is_refused() {
    let (mut party, other) = (Party::of("sketch", 2), Party::of("sketch", 1));
    assert_eq!(party.connect(&other.guests[0].token).unwrap_err().key, "token-invalid");
    party.ok(1, json!({"type": "leave"}));
    assert_eq!(party.connect(&party.guests[1].token.clone()).unwrap_err().key, "left");
    assert!(party.knock("G1", &visitor("G1", 0)).is_ok(), "they can join afresh");
}
