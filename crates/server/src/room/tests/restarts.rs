use parlor_engine::Rng;
use serde_json::{Value, json};

use super::party::*;
use crate::room::{Room, Unreadable};

#[test]
fn seats_scores_picture_and_time_left_come_back() {
    let mut party = Party::drawing(3);
    let epoch = party.epoch();
    party.say(1, "lighthouse");
    party.draw(0, epoch, 0, &dot(1));
    party.wait(12_900);
    party.draw(0, epoch, 1, &dot(2));
    party.wait(250);
    party.draw(0, epoch, 2, &dot(3));
    let view = party.view(2).clone();

    party.crash(60 * MINUTE);
    party.wait(20_000);
    (0..3).for_each(|guest| party.reconnect(guest));
    assert_eq!((party.view(2), &party.last(2, "state")["now"]), (&view, &json!(13_100)));
    assert_eq!(party.picture(2), [dot(1), dot(2)].concat());
    assert_eq!(party.draw(0, epoch, 2, &dot(3)), "draw-late", "the stream has a new epoch");
    assert_eq!(party.draw(0, party.epoch(), 2, &dot(3)), "ok");
}

#[test]
fn a_turn_outlasts_a_restart_that_only_the_tv_notices() {
    let mut party = Party::drawing(3);
    party.crash(0);
    let tv = party.watch();
    party.wait(5 * MINUTE);
    (0..3).rev().for_each(|guest| party.reconnect(guest));
    party.wait(15_000);
    assert_eq!((&party.view(tv)["phase"], &party.view(tv)["drawer"]), (&json!("drawing"), &json!(0)));
}

/// Something that a guest might do, whether or not it is allowed.
fn stir(party: &mut Party, rng: &mut Rng) {
    let guest = rng.below(party.guests.len());
    let word = *rng.pick(&["lighthouse", "one", "two", "three", "four"]).unwrap();
    let command = match rng.below(24) {
        0 if party.room.state.members.len() < 6 && !party.room.state.choices.locked => {
            party.join();
            return;
        }
        1 | 2 => return party.disconnect(guest),
        3..=5 => match party.connect(&party.guests[guest].token.clone()) {
            Ok(_) => return drop(party.guests.swap_remove(guest)),
            Err(_) => return drop(party.guests.pop()),
        },
        6..=8 => return party.wait(rng.below(40_000) as u64),
        9 | 10 => return drop(party.draw(guest, party.epoch(), rng.below(2) as u32, &dot(1))),
        11 => json!({"type": rng.pick(&["leave", "stop", "lobby"])}),
        12 => json!({"type": "pause", "paused": rng.chance(1, 3)}),
        13 => json!({"type": "configure", "game": rng.pick(&["sketch", "tic-tac-toe", "high-card"])}),
        14 => json!({"type": "remove", "player": party.id(rng.below(party.guests.len()))}),
        15 if party.room.state.members.len() < 6 => json!({"type": "add_seat", "name": "Extra"}),
        16 => json!({"type": "take", "seat": rng.below(3)}),
        17 => {
            json!({"type": "act", "action": {"type": "place", "row": rng.below(3), "column": 1, "stay": true}})
        }
        18 => json!({"type": "act", "action": {"type": "choose", "word": word}}),
        19 | 20 => json!({"type": "start"}),
        _ => json!({"type": "chat", "text": word}),
    };
    party.send(guest, command);
}

#[test]
fn whatever_happens_the_journal_gives_the_same_room() {
    for seed in 0..30 {
        let (mut party, mut rng) = (Party::drawing(3), Rng::from_number(seed));
        for step in 1..=120 {
            stir(&mut party, &mut rng);
            if step % 30 == 0 {
                party.step(Room::save_everything);
                let mut loaded = Room::load(shared(), &party.snapshot, &party.journal, party.now).unwrap();
                loaded.state.stream_epoch -= 1;
                assert!(loaded.take_snapshot() == party.room.take_snapshot(), "seed {seed}, step {step}");
            }
            if step == 60 {
                (party.snapshot, party.journal) = (party.room.take_snapshot(), Vec::new());
            }
        }
    }
}

#[test]
fn a_save_that_fails_its_check_does_not_open() {
    let mut party = Party::drawing(2);
    let snapshot = String::from_utf8(party.room.take_snapshot()).unwrap();
    let load = |from, to| Room::load(shared(), snapshot.replace(from, to).as_bytes(), &[], party.now).err();
    assert_eq!(load("", ""), None);
    assert_eq!(load(r#""format":3"#, r#""format":4"#), Some(Unreadable::Newer(4)));
    assert!(load(r#""text":"four""#, r#""text":"five""#).unwrap().to_string().contains("binding hash"));
    assert!(load(r#""word":"lighthouse""#, r#""word":"one""#).unwrap().to_string().contains("chain hash"));
    assert!(load("}", "").unwrap().to_string().contains("bad JSON"));
}

#[test]
fn a_save_that_contradicts_itself_does_not_open() {
    let mut party = Party::drawing(2);
    party.wait(5_000);
    party.join();
    let snapshot: Value = serde_json::from_slice(&party.room.take_snapshot()).unwrap();
    let changes = [
        ("/table/seats", json!(["p2"]), "seats"),
        ("/table/time", json!(0), "time"),
        ("/table/time", json!(u64::MAX), "time"),
    ];
    for (place, value, fault) in changes {
        let mut changed = snapshot.clone();
        *changed.pointer_mut(place).unwrap() = value;
        let error = Room::load(shared(), changed.to_string().as_bytes(), &[], party.now).err().unwrap();
        assert!(error.to_string().contains(fault), "{place}: {error}");
    }
    for (from, to) in [(r#""seats":["p2","p4"]"#, r#""seats":[]"#), (r#","joiner":"p6""#, "")] {
        let change = |entry| str::from_utf8(entry).unwrap().replace(from, to).into_bytes();
        let journal: Vec<_> = party.journal.iter().map(|entry| change(entry)).collect();
        assert!(Room::load(shared(), &party.snapshot, &journal, party.now).is_err(), "{from}");
    }
}

#[test]
fn a_room_whose_counters_are_at_their_highest_plays_on() {
    let mut party = Party::of("sketch", 2);
    let state = &mut party.room.state;
    (state.stream_epoch, state.tables_dealt, state.last_number) = (u32::MAX, u32::MAX, u32::MAX);
    state.chat_count = u64::MAX;
    (party.snapshot, party.journal) = (party.room.take_snapshot(), Vec::new());
    party.crash(0);
    party.reconnect(0);
    party.join();
    party.ok(0, json!({"type": "start"}));
}

#[test]
fn a_pack_cannot_be_nested_too_deeply_to_be_read_back() {
    let mut party = Party::of("would-you-rather", 3);
    let nest = (0..121).fold(json!([]), |inner, _| json!([inner]));
    party.ok(
        0,
        json!({"type": "configure", "settings": {"questions": [{"a": "tea", "b": "milk", "c": nest}]}}),
    );
    party.ok(0, json!({"type": "start"}));
    party.crash(0);
    party.reconnect(0);
    assert!(party.view(0).to_string().contains("milk"));
}

/// A snapshot and its journal, one a line, as a release wrote them. Such a file never changes.
fn stored(fixture: &str) -> Party {
    let mut lines = fixture.lines().map(|line| line.as_bytes().to_vec());
    let mut party = Party::of("sketch", 0);
    (party.snapshot, party.journal) = (lines.next().unwrap(), lines.collect());
    party
}

#[test]
fn a_room_of_format_1_opens_whole() {
    let mut party = stored(include_str!("../../../fixtures/room-format-1.jsonl"));
    party.crash(20 * MINUTE);
    let tv = party.watch();
    assert_eq!(party.players(tv, "name"), json!(["G0", "G1", "G2", "G4"]));
    assert_eq!(party.players(tv, "score"), json!([243, 50, 0, 0]));
    assert_eq!(party.players(tv, "presence")[2], "away");
    assert_eq!(
        (&party.view(tv)["drawer"], &party.state(tv)["table"]["hold"]),
        (&json!(1), &Value::from("paused"))
    );
    assert_eq!((party.picture(tv), party.heard(tv)), ([dot(1), dot(2)].concat(), vec!["a tower?"]));
}

#[test]
fn a_room_of_format_1_with_bots_and_a_half_shown_drawing_opens_whole() {
    let mut party = stored(include_str!("../../../fixtures/room-with-bots-format-1.jsonl"));
    party.crash(MINUTE);
    let tv = party.watch();
    assert_eq!(party.players(tv, "name"), json!(["G0", "Inky", "gone"]));
    assert_eq!(
        (&party.players(tv, "bot")[1]["level"], &party.view(tv)["teams"]),
        (&json!("easy"), &json!([0, 1, 1]))
    );
    assert_eq!(party.room.drawing_to_come(0).unwrap().op_count(), 112);
}

#[test]
fn a_room_of_format_2_opens_with_its_night_and_its_hosts_rules() {
    let mut party = stored(include_str!("../../../fixtures/room-format-2.jsonl"));
    party.crash(MINUTE);
    let tv = party.watch();
    let room = &party.state(tv)["room"];
    assert_eq!(
        room["house"],
        json!({"family_filter": true, "guesses_only": false, "hide_code": true, "timers": 150})
    );
    assert_eq!(room["night"]["poll"], json!([{"game": "spy", "votes": 0}, {"game": "relay", "votes": 1}]));
    assert_eq!(room["night"]["queue"], json!(["trivia"]));
    assert_eq!(party.players(tv, "muted"), json!([null, true, null]));
    let recap = party.room.recap();
    let points: Vec<_> = recap.standings.iter().map(|one| (one.name.as_str(), one.points)).collect();
    assert_eq!(points, [("G2", 5), ("G0", 3), ("Ben", 1)]);
    assert_eq!(recap.drawings.iter().map(|one| one.caption.as_str()).collect::<Vec<_>>(), ["lighthouse"]);
}

#[test]
fn a_room_of_format_3_opens_in_its_arcade_game() {
    let mut party = stored(include_str!("../../../fixtures/room-format-3.jsonl"));
    party.crash(MINUTE);
    let tv = party.watch();
    assert_eq!(party.state(tv)["room"]["night"]["arcade"], "sumo");
    assert_eq!(json!(party.room.recap())["games"][1], json!({"game": "sumo", "winners": ["G1"]}));
}
