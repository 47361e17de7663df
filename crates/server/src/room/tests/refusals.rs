use parlor_canvas::{Op, encode};
use serde_json::json;

use super::party::*;
use crate::protocol::ClientMessage;

/// Checks that `attempt` gets the reason `code`, changes nothing, and is shown to nobody else.
#[track_caller]
fn assert_refused(party: &mut Party, code: &str, attempt: impl FnOnce(&mut Party) -> String) {
    let heard = |party: &Party| {
        party.guests.iter().map(|guest| guest.texts.len() + guest.binaries.len()).sum::<usize>()
    };
    let before = (party.room.take_snapshot(), party.journal.len(), heard(party) + 1);
    assert_eq!(attempt(party), code);
    assert!(
        before == (party.room.take_snapshot(), party.journal.len(), heard(party)),
        "{code} changed something"
    );
}

#[test]
fn malformed_and_oversized_messages() {
    let party = &mut Party::drawing(3);
    let deep = "[".repeat(1000);
    let texts =
        ["", "{", "null", "[]", &deep, r#"{"type":"start"}"#, r#"{"type":"start","id":-1}"#, r#"{"id":99}"#];
    for text in texts {
        assert_refused(party, "message-malformed", |p| p.deliver(0, ClientMessage::from_text(text)));
    }
    for command in
        [json!({"type": "dance"}), json!({"type": "chat", "text": 5}), json!({"type": "take", "seat": -1})]
    {
        assert_refused(party, "message-malformed", |p| p.send(0, command));
    }
    assert_refused(party, "game-unreadable", |p| {
        p.send(1, json!({"type": "act", "action": {"type": "win"}}))
    });
    assert_refused(party, "chat-blank", |p| p.say(1, " \u{200B}"));
    assert_refused(party, "chat-too-long", |p| p.say(1, &"a".repeat(201)));
    assert_refused(party, "message-too-large", |p| p.say(1, &"a".repeat(1_100_000)));
    assert_refused(party, "player-unknown", |p| p.send(0, json!({"type": "remove", "player": "p99"})));
    assert_refused(party, "canvas-unknown", |p| p.send(1, json!({"type": "resync", "canvas": 7})));

    let epoch = party.epoch();
    assert_refused(party, "draw-malformed", |p| p.deliver(0, ClientMessage::from_binary(vec![1, 2].into())));
    assert_refused(party, "draw-malformed", |p| p.draw(0, epoch, 0, &[dot(1), vec![77]].concat()));
    assert_refused(party, "message-too-large", |p| p.draw(0, epoch, 0, &dot(1).repeat(4000)));
}

#[test]
fn messages_out_of_turn() {
    let party = &mut Party::drawing(3);
    let epoch = party.epoch();
    for kind in ["start", "stop", "lobby", "configure"] {
        assert_refused(party, "host-only", |p| p.send(1, json!({"type": kind})));
    }
    assert_refused(party, "host-only", |p| p.send(1, json!({"type": "pause", "paused": true})));
    assert_refused(party, "host-only", |p| p.send(1, json!({"type": "remove", "player": p.id(0)})));
    assert_refused(party, "remove-self", |p| p.send(1, json!({"type": "remove", "player": p.id(1)})));
    assert_refused(party, "game-running", |p| p.send(0, json!({"type": "start"})));
    assert_refused(party, "draw-not-yours", |p| p.draw(1, epoch, 0, &dot(1)));
    assert_refused(party, "draw-gap", |p| p.draw(0, epoch, 1, &dot(1)));
    let choose = json!({"type": "choose", "word": "one"});
    assert_refused(party, "sketch-not-choosing", |p| p.send(1, json!({"type": "act", "action": choose})));
    assert_refused(party, "game-changed", |p| {
        p.send(0, json!({"type": "act", "action": choose, "table": 0}))
    });

    party.wait(85_000);
    party.ok(1, json!({"type": "act", "action": choose}));
    assert_refused(party, "draw-late", |p| p.draw(0, epoch, 0, &dot(1)));
}

#[test]
fn a_bad_part_of_a_configure_takes_the_good_parts_along() {
    let party = &mut Party::of("sketch", 2);
    let with = |settings| json!({"type": "configure", "locked": true, "settings": settings});
    assert_refused(party, "setting-number", |p| p.send(0, with(json!({"hints": false, "rounds": 0}))));
    assert_refused(party, "words-too-few", |p| p.send(0, with(json!({"custom_words": ["a", "b"]}))));
    assert_refused(party, "game-unknown", |p| {
        p.send(0, json!({"type": "configure", "game": "chess", "listed": true}))
    });
    assert_refused(&mut Party::of("sketch", 1), "game-player-count", |p| p.send(0, json!({"type": "start"})));
}

#[test]
fn what_is_sent_twice_counts_once_also_after_a_restart() {
    let party = &mut Party::drawing(3);
    let (chat, epoch) = (json!({"type": "chat", "text": "a tower?", "id": 50}), party.epoch());
    party.ok(1, chat.clone());
    assert_refused(party, "message-repeated", |p| p.send(1, chat.clone()));
    assert_eq!(party.draw(0, epoch, 0, &dot(1)), "ok");
    assert_refused(party, "draw-repeated", |p| p.draw(0, epoch, 0, &dot(1)));

    party.crash(0);
    party.reconnect(1);
    assert_eq!(party.last(1, "welcome")["last_id"], 50);
    assert_refused(party, "message-repeated", |p| p.send(1, chat));
}

#[test]
fn each_rate_limit_says_which_it_is_and_survives_a_reconnect() {
    let first_refusal = |guest: usize, attempt: &dyn Fn(&mut Party, u32) -> String| {
        let mut party = Party::drawing(3);
        let code = (0..1000)
            .map(|count| attempt(&mut party, count))
            .find(|code| code.starts_with("limit-"))
            .unwrap();
        let kept = party.connect(&party.guests[guest].token.clone()).is_err() || {
            party.guests.swap_remove(guest);
            attempt(&mut party, 0) == code
        };
        assert!(kept, "{code} was refilled");
        code
    };
    let wrong_guess = json!({"type": "act", "action": {"type": "guess", "text": "no"}});
    assert_eq!(first_refusal(1, &|p, _| p.say(1, "hello")), "limit-chat");
    assert_eq!(first_refusal(1, &|p, _| p.send(1, json!({"type": "resync"}))), "limit-resync");
    assert_eq!(first_refusal(1, &|p, _| p.send(1, wrong_guess.clone())), "limit-refusals");
    assert_eq!(first_refusal(0, &|p, _| p.send(0, json!({"type": "configure"}))), "limit-commands");
    assert_eq!(first_refusal(0, &|p, count| p.draw(0, p.epoch(), count, &dot(1))), "limit-draw");
}

#[test]
fn an_oversized_drawing_keeps_the_socket_and_the_picture() {
    let party = &mut Party::drawing(2);
    let (epoch, ops) = (
        party.epoch(),
        encode(&[Op::Line { color: [0; 3], size: 2, points: vec![(1, 1); 8000], joined: false }]),
    );
    (0..12).for_each(|index| assert_eq!(party.draw(0, epoch, index, &ops), "ok"));
    assert_refused(party, "draw-too-large", |p| p.draw(0, epoch, 12, &ops));
    party.reconnect(1);
    assert_eq!((party.picture(1), party.guests[0].closed), (ops.repeat(12), false));
}

#[test]
fn a_huge_action_never_reaches_the_game() {
    let padded =
        |bytes| json!({"type": "act", "action": {"type": "guess", "text": " ".repeat(bytes) + "lighthouse"}});
    let party = &mut Party::drawing(3);
    assert_refused(party, "message-too-large", |p| p.send(1, padded(20_000)));
    party.ok(1, padded(100));
}

#[test]
fn the_largest_sound_action_is_taken() {
    let party = &mut Party::of("life", 1);
    party.ok(0, json!({"type": "configure", "settings": {"size": "20x20"}}));
    party.ok(0, json!({"type": "start"}));
    let cells: Vec<_> = (0..400).map(|cell| json!({"row": cell / 20, "column": cell % 20})).collect();
    party.ok(0, json!({"type": "act", "action": {"type": "set", "cells": cells, "alive": true}}));
}
