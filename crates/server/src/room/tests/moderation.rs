use serde_json::{Value, json};

use super::party::{Party, dot, visitor};

/// All that a screen which connects now is sent.
fn seen_by_a_newcomer(party: &mut Party) -> String {
    let tv = party.watch();
    json!(party.guests[tv].texts).to_string()
}

#[test]
fn only_the_host_has_these_controls() {
    let mut party = Party::drawing(3);
    let player = party.id(1);
    for command in [
        json!({"type": "house", "family_filter": false}),
        json!({"type": "rename", "player": player, "name": "Me"}),
        json!({"type": "mute", "player": player, "muted": false}),
        json!({"type": "wipe", "canvas": 0}),
        json!({"type": "act", "action": {"type": "skip"}}),
    ] {
        assert_eq!(party.send(1, command), "host-only");
    }
}

#[test]
fn the_family_filter_stops_names_lines_and_captions_and_clears_up_what_was_there() {
    let mut party = Party::of("relay", 3);
    party.knock("Shithead", &visitor("troll", 0)).unwrap();
    party.say(1, "what the fuck");
    party.say(1, "sorry");
    assert!(seen_by_a_newcomer(&mut party).contains("fuck"));
    party.ok(0, json!({"type": "house", "family_filter": true}));
    let seen = seen_by_a_newcomer(&mut party);
    assert!(
        !seen.contains("fuck")
            && !seen.contains("Shit")
            && seen.contains("sorry")
            && seen.contains("Guest 4 joined")
    );
    assert_eq!(party.last(2, "chat")["reset"], true);

    assert_eq!(party.say(1, "sh1t"), "chat-filtered");
    assert_eq!(party.knock("a$$", &visitor("other", 0)).unwrap_err().key, "name-filtered");
    assert_eq!(party.send(1, json!({"type": "add_seat", "name": "Bitch"})), "name-filtered");
    party.ok(0, json!({"type": "start"}));
    assert_eq!(party.send(1, json!({"type": "act", "action": ["caption", null, "a dick"]})), "chat-filtered");
}

#[test]
fn the_hosts_own_words_pass_the_filter() {
    let mut party = Party::of("sketch", 2);
    party.ok(0, json!({"type": "house", "family_filter": true}));
    let words = ["blue tits", "one", "two", "three", "four"];
    party.ok(0, json!({"type": "configure", "settings": {"custom_words": words, "choices": 5}}));
    party.ok(0, json!({"type": "start"}));
    party.ok(0, json!({"type": "act", "action": {"type": "choose", "word": "blue tits"}}));
    assert_eq!(party.say(1, "blue tits"), "ok");
    assert_eq!(party.view(1)["ending"], "all_guessed");
}

#[test]
fn a_new_name_replaces_the_old_one_everywhere_and_the_transcript_still_verifies() {
    let mut party = Party::drawing(3);
    party.say(1, "a boat");
    party.ok(0, json!({"type": "rename", "player": party.id(1), "name": " g2 "}));
    party.say(1, "lighthouse");
    party.ok(0, json!({"type": "stop"}));
    party.crash(0);
    let seen = seen_by_a_newcomer(&mut party);
    assert!(!seen.contains("G1") && seen.contains("g2 2 got it"), "{seen}");
    party.room.transcript().unwrap().verify(&parlor_games::catalogue()).unwrap();
}

#[test]
fn a_muted_player_is_heard_by_nobody_and_still_scores() {
    let mut party = Party::drawing(3);
    party.say(1, "earlier");
    party.ok(0, json!({"type": "mute", "player": party.id(1), "muted": true}));
    party.say(1, "later");
    assert!(party.heard(1).contains(&"later") && !party.heard(2).contains(&"later"));
    assert!(!seen_by_a_newcomer(&mut party).contains("earlier"));
    party.say(1, "lighthouse");
    assert!(party.players(0, "score")[1].as_i64() > Some(0));
    party.ok(0, json!({"type": "mute", "player": party.id(1), "muted": false}));
    party.say(1, "thanks");
    assert!(party.heard(0).contains(&"thanks"));
}

#[test]
fn with_guesses_only_no_guests_text_reaches_another() {
    let mut party = Party::drawing(3);
    party.ok(0, json!({"type": "house", "guesses_only": true}));
    assert_eq!(party.say(1, "anything at all"), "ok");
    party.say(1, "lighthouse");
    assert_eq!(party.say(1, "easy"), "chat-guesses-only");
    party.ok(0, json!({"type": "stop"}));
    assert_eq!(party.say(0, "well done"), "ok");
    assert_eq!((party.heard(1), party.heard(2)), (vec!["anything at all", "well done"], vec!["well done"]));
}

#[test]
fn a_wiped_drawing_is_gone_from_screens_store_and_recap_and_its_turn_is_over() {
    let mut party = Party::drawing(3);
    assert_eq!(party.draw(0, party.epoch(), 0, &dot(5)), "ok");
    assert_eq!(party.send(0, json!({"type": "wipe", "canvas": 7})), "canvas-unknown");
    party.ok(0, json!({"type": "wipe", "canvas": 0}));
    assert_eq!((party.picture(1), &party.view(1)["ending"]), (Vec::new(), &json!("skipped")));
    assert_eq!(party.draw(0, party.epoch(), 0, &dot(6)), "draw-late");
    party.crash(0);
    party.reconnect(0);
    party.ok(0, json!({"type": "stop"}));
    assert!(party.room.recap().drawings.is_empty() && party.room.table.as_ref().unwrap().drawings.is_empty());
    party.room.transcript().unwrap().verify(&parlor_games::catalogue()).unwrap();

    let mut party = Party::drawing(2);
    party.draw(0, party.epoch(), 0, &dot(5));
    party.ok(0, json!({"type": "stop"}));
    party.ok(0, json!({"type": "start"}));
    assert_eq!(party.state(0)["room"]["night"]["drawings"], 1);
    party.ok(0, json!({"type": "wipe", "canvas": 0, "table": 1}));
    assert_eq!(party.state(0)["room"]["night"]["drawings"], 0);
}

#[test]
fn longer_timers_stretch_what_is_left_of_a_turn() {
    let mut party = Party::drawing(2);
    assert_eq!(party.send(0, json!({"type": "house", "timers": 0})), "timers-range");
    party.wait(20_000);
    party.ok(0, json!({"type": "house", "timers": 150}));
    party.wait(89_999);
    assert_eq!(party.view(1)["ending"], Value::Null);
    party.wait(1);
    assert_eq!(party.view(1)["ending"], "time_up");
}

#[test]
fn a_guest_who_stands_in_for_the_host_cannot_undo_the_hosts_order() {
    let mut party = Party::of("sketch", 3);
    let (teacher, troll) = (party.id(0), party.id(1));
    party.ok(0, json!({"type": "mute", "player": troll, "muted": true}));
    party.disconnect(0);
    party.wait(31_000);
    assert_eq!(party.state(2)["you"]["host"], true);
    for command in [
        json!({"type": "house", "family_filter": false}),
        json!({"type": "mute", "player": troll, "muted": false}),
        json!({"type": "remove", "player": teacher}),
        json!({"type": "hand_over", "player": teacher}),
    ] {
        assert_eq!(party.send(2, command), "owner-only");
    }
    party.ok(2, json!({"type": "start"}));
}

#[test]
fn no_stand_in_can_put_the_host_out_who_gets_the_role_back() {
    let mut party = Party::of("sketch", 3);
    let (host, guest) = (party.id(0), party.id(2));
    party.disconnect(0);
    party.wait(31_000);
    assert_eq!(party.send(1, json!({"type": "remove", "player": host})), "owner-only");
    party.ok(1, json!({"type": "remove", "player": guest}));
    party.reconnect(0);
    assert_eq!(party.state(0)["you"]["host"], true);
}

#[test]
fn neither_a_new_seat_nor_joining_again_ends_a_mute() {
    let mut party = Party::of("spy", 2);
    party.ok(0, json!({"type": "mute", "player": party.id(1), "muted": true}));
    assert_eq!(party.send(1, json!({"type": "add_seat", "name": "Read this"})), "host-only");
    party.send(1, json!({"type": "leave"}));
    party.knock("Back", &visitor("G1", 0)).unwrap();
    assert_eq!(party.players(0, "muted"), json!([null, true]));
}

#[test]
fn a_removed_player_leaves_no_line_or_point() {
    let mut party = Party::drawing(3);
    party.say(1, "something nasty");
    party.say(1, "lighthouse");
    party.ok(0, json!({"type": "stop"}));
    party.ok(0, json!({"type": "remove", "player": party.id(1)}));
    assert!(!seen_by_a_newcomer(&mut party).contains("nasty"));
    assert!(!json!(party.room.recap()).to_string().contains("G1"));
}
