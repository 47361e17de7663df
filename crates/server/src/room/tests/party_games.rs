//! What the party games ask of a room: the host's actions, a moderator, and uploaded packs.

use serde_json::{Map, Value, json};

use super::party::*;

fn act(action: Value) -> Value {
    json!({"type": "act", "action": action})
}

fn started(game: &str, guests: usize) -> Party {
    let mut party = Party::of(game, guests);
    party.ok(0, json!({"type": "start"}));
    party
}

/// Four on the host's device.
fn spy_on_one_device() -> Party {
    let mut party = Party::of("spy", 1);
    ["B", "C", "D"].into_iter().for_each(|name| party.ok(0, json!({"type": "add_seat", "name": name})));
    party.ok(0, json!({"type": "start"}));
    for seat in 0..4 {
        assert_eq!(party.view(0)["card"], Value::Null);
        party.ok(0, json!({"type": "take", "seat": seat}));
        party.ok(0, act(json!({"type": "seen"})));
    }
    party
}

#[test]
fn two_start_presses_deal_once() {
    let mut party = started("spy", 4);
    let card = party.view(1)["card"].clone();
    assert_eq!(party.send(0, json!({"type": "start"})), "game-running");
    assert_eq!((&party.state(1)["table"]["number"], &party.view(1)["card"]), (&json!(1), &card));
}

#[test]
fn phones_that_sleep_for_five_minutes_in_spy_come_back_to_their_seats_and_cards() {
    let mut party = started("spy", 4);
    let hands = |party: &Party| -> Vec<Value> {
        (0..4).map(|guest| json!([party.state(guest)["you"]["seat"], party.view(guest)["card"]])).collect()
    };
    let before = hands(&party);
    (0..4).for_each(|guest| party.disconnect(guest));
    party.wait(5 * MINUTE + 20_000);
    (0..4).for_each(|guest| party.reconnect(guest));
    assert_eq!((hands(&party), &party.view(0)["phase"]), (before, &json!("vote")));
}

#[test]
fn a_shared_device_that_sleeps_in_the_vote_loses_nobodys_turn() {
    let mut party = spy_on_one_device();
    party.ok(0, act(json!({"type": "next"})));
    party.disconnect(0);
    party.wait(5 * MINUTE);
    party.reconnect(0);
    party.wait(MINUTE);
    assert_eq!(party.view(0)["waiting"], json!([0, 1, 2, 3]));
}

#[test]
fn a_shared_device_acts_for_its_own_seats_only() {
    let mut party = spy_on_one_device();
    let stranger = party.join();
    let peek = json!({"type": "act", "action": {"type": "peek"}, "seat": 2});
    assert_eq!(party.send(stranger, peek.clone()), "seat-not-yours");
    party.ok(0, peek);
    assert_eq!((&party.state(0)["you"]["pass_to"], &party.view(0)["card"]), (&json!(2), &Value::Null));
}

/// `G0` on a phone of their own, and `G1`, `C` and `D` on another.
fn mixed(game: &str, settings: Value) -> Party {
    let mut party = Party::of(game, 2);
    ["C", "D"].into_iter().for_each(|name| party.ok(1, json!({"type": "add_seat", "name": name})));
    party.ok(0, json!({"type": "configure", "settings": settings}));
    party.ok(0, json!({"type": "start"}));
    party
}

#[test]
fn a_pass_screen_skips_a_player_who_has_walked_off_without_showing_their_task() {
    let mut party = mixed("relay", json!({}));
    if party.state(1)["you"]["pass_to"].is_null() {
        party.ok(0, act(json!({"type": "done"})));
        party.wait(3_000);
    }
    let (seat, turn) = (party.state(1)["you"]["pass_to"].as_u64().unwrap(), party.view(1)["turn"].clone());
    let skip = |seat| json!({"type": "act", "action": {"type": "absent"}, "seat": seat});
    assert_eq!(party.send(1, skip(seat % 3 + 1)), "pass-first");
    party.ok(1, skip(seat));
    party.wait(3_000);
    assert_ne!(party.view(1)["turn"], turn);
    assert!(party.guests[1].texts.iter().all(|text| text["state"]["table"]["view"]["task"].is_null()));
}

#[test]
fn a_player_who_skips_on_a_shared_device_can_take_that_back() {
    let mut party = Party::of("relay", 1);
    ["B", "C", "D"].into_iter().for_each(|name| party.ok(0, json!({"type": "add_seat", "name": name})));
    party.ok(0, json!({"type": "start"}));
    party.ok(0, json!({"type": "take", "seat": party.state(0)["you"]["pass_to"]}));
    party.ok(0, act(json!({"type": "skip"})));
    party.ok(0, act(json!({"type": "resume"})));
    assert_eq!(party.view(0)["task"]["is_done"], false);
}

#[test]
fn a_shared_device_guesses_for_its_player_in_the_acting_team() {
    let mut party = mixed("charades", json!({}));
    party.ok(0, act(json!({"type": "go"})));
    let word = party.view(0)["word"].as_str().unwrap().to_owned();
    party.say(1, &format!("{word}{word}"));
    assert_eq!(party.last(1, "chat")["lines"][0]["reach"], "close");
    assert_eq!(party.say(1, &word), "ok");
    assert_eq!(party.view(0)["cards"][0], json!({"word": word, "got": true}));
}

#[test]
fn all_who_share_a_phone_in_trivia_get_its_points_for_the_night() {
    let mut party = mixed("trivia", json!({"host": "player"}));
    let team = party.view(1)["team"].clone();
    party.ok(0, act(json!({"type": "next"})));
    party.ok(0, act(json!({"type": "reveal"})));
    party.ok(0, act(json!({"type": "mark", "team": team, "up": true})));
    party.ok(0, json!({"type": "stop"}));
    assert_eq!(json!(party.room.recap())["games"][0]["winners"], json!(["G1", "C", "D"]));
}

#[test]
fn the_reveal_is_the_hosts_and_goes_with_the_role() {
    let mut party = started("would-you-rather", 3);
    party.ok(2, act(json!({"type": "vote", "side": "a"})));
    assert_eq!(party.send(1, act(json!({"type": "reveal"}))), "host-only");
    party.disconnect(0);
    party.wait(MINUTE);
    party.ok(1, act(json!({"type": "reveal"})));
    assert_eq!(party.view(2)["splits"][0]["percent"], json!([100, 0]));
}

#[test]
fn a_host_who_stands_in_for_the_remote_moves_on_without_seeing_answers() {
    let mut party = Party::of("trivia", 2);
    party.ok(0, json!({"type": "configure", "settings": {"host": "remote"}}));
    party.ok(0, json!({"type": "start"}));
    party.disconnect(0);
    party.wait(MINUTE);
    party.ok(1, act(json!({"type": "next"})));
    assert!(party.view(1)["question"]["text"].is_string() && party.view(1)["question"]["key"].is_null());
    party.reconnect(0);
    assert!(party.view(0)["question"]["key"].is_object());
}

#[test]
fn forty_players_fit_beside_a_moderator() {
    let mut party = started("trivia", 41);
    assert_eq!(party.state(0)["table"]["seats"].as_array().unwrap().len(), 40);
    assert_eq!(party.knock("Late", &visitor("late", 0)).unwrap_err().key, "room-full");
}

fn pictures(count: usize, answers: Value) -> Map<String, Value> {
    let question = json!({"question": "What?", "answers": answers, "correct": [0], "picture": ""});
    Map::from_iter([("picture_questions".to_owned(), vec![question; count].into())])
}

#[test]
fn a_picture_lasts_through_a_crash_and_a_refused_upload_until_no_question_names_it() {
    let mut party = Party::of("trivia", 2);
    let upload = |party: &mut Party, guest: usize, settings, jpegs: &[&[u8]]| {
        let (token, jpegs) =
            (party.guests[guest].token.clone(), jpegs.iter().map(|jpeg| jpeg.to_vec()).collect());
        party.step(|room| room.upload(&token, settings, jpegs)).map_err(|reason| reason.key)
    };
    assert_eq!(upload(&mut party, 1, pictures(1, json!(["Owl"])), &[b"owl"]), Err("host-only".into()));
    upload(&mut party, 0, pictures(1, json!(["Owl"])), &[b"owl"]).unwrap();
    assert_eq!(upload(&mut party, 0, pictures(1, json!([])), &[b"bat"]), Err("party-bad-entry".into()));
    party.crash(1_000);
    party.reconnect(0);
    assert_eq!(party.state(0)["room"]["settings"]["picture_questions"], 1);
    party.ok(0, json!({"type": "start"}));
    party.ok(0, act(json!({"type": "next"})));
    let id = party.view(0)["question"]["picture"].as_str().unwrap().to_owned();
    assert_eq!(party.room.picture(&id).unwrap(), b"owl");
    party.ok(0, json!({"type": "stop"}));
    upload(&mut party, 0, pictures(0, Value::Null), &[]).unwrap();
    assert!(party.room.picture(&id).is_err());
}
