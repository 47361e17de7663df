use parlor_canvas::{Op, Shape, decode};
use parlor_engine::{Message, PlayerKind};
use serde_json::json;

use super::party::*;
use crate::ids::Token;
use crate::room::{AgentCall, Effort, Visitor};

fn seat_agent(party: &mut Party) -> Token {
    party.knock("Agent", &Visitor { kind: PlayerKind::Agent, ..visitor("", 0) }).unwrap()
}

fn call<T>(
    party: &mut Party,
    token: &Token,
    call: impl FnOnce(&mut AgentCall) -> Result<T, Message>,
) -> Result<T, String> {
    let caller = visitor("", 0).caller;
    party.step(|room| call(&mut room.admit_agent(token, caller, Effort::Action)?)).map_err(|why| why.key)
}

/// An agent that has begun its turn, with one person guessing.
fn agent_drawing() -> (Party, Token, String) {
    let mut party = Party::of("sketch", 0);
    let agent = seat_agent(&mut party);
    party.join();
    let begin = |agent: &mut AgentCall| {
        agent.obey(crate::protocol::Command::Start)?;
        agent.type_line("1").map(|()| agent.briefing().view["word"].as_str().unwrap().to_owned())
    };
    let word = call(&mut party, &agent, begin).unwrap();
    (party, agent, word)
}

fn circles(count: usize) -> Vec<Shape> {
    serde_json::from_value(json!(vec![json!({"type": "circle", "x": 400, "y": 300, "r": 200}); count]))
        .unwrap()
}

#[test]
fn an_agent_is_present_for_two_minutes_after_any_call_and_is_host_only_without_a_person() {
    let mut party = Party::of("sketch", 1);
    let agent = seat_agent(&mut party);
    party.join();
    party.wait(100_000);
    call(&mut party, &agent, |_| Ok(())).unwrap();
    party.ok(0, json!({"type": "leave"}));
    assert_eq!(party.state(1)["room"]["host"], party.id(1));
    party.wait(119_999);
    assert_eq!(party.players(1, "presence")[0], "connected");
    party.wait(1);
    assert_eq!(party.players(1, "presence")[0], "away");
    party.ok(1, json!({"type": "leave"}));
    let briefing = call(&mut party, &agent, |agent| Ok(agent.briefing())).unwrap();
    assert_eq!((briefing.host, briefing.players.len()), (briefing.player_id, 1));
}

#[test]
fn an_agent_that_became_host_during_a_reload_yields_to_the_person() {
    let mut party = Party::of("sketch", 2);
    let agent = seat_agent(&mut party);
    call(&mut party, &agent, |_| Ok(())).unwrap();
    let person = party.id(1);
    party.disconnect(1);
    party.ok(0, json!({"type": "leave"}));
    let briefing = call(&mut party, &agent, |agent| Ok(agent.briefing())).unwrap();
    assert_eq!(briefing.host, briefing.player_id);
    party.reconnect(1);
    assert_eq!(party.state(1)["room"]["host"], person);
}

#[test]
fn a_persons_token_is_no_session() {
    let mut party = Party::of("sketch", 1);
    let token = party.guests[0].token.clone();
    assert_eq!(call(&mut party, &token, |_| Ok(())), Err("token-invalid".into()));
}

#[test]
fn a_large_drawing_replays_over_14_seconds_and_stands_still_in_a_pause() {
    let (mut party, agent, _) = agent_drawing();
    let whole =
        call(&mut party, &agent, |agent| agent.draw(&circles(20)).and_then(|()| agent.picture())).unwrap();
    party.now.steady += 1;
    party.step(|_| ());
    party.wait(7_000);
    let shown = party.picture(0).len();
    assert!((40..60).contains(&(100 * shown / whole.len())));
    let pause = |paused| {
        move |agent: &mut AgentCall| agent.obey(crate::protocol::Command::Pause { paused, table: None })
    };
    call(&mut party, &agent, pause(true)).unwrap();
    party.wait(MINUTE);
    assert_eq!(party.picture(0).len(), shown);
    call(&mut party, &agent, pause(false)).unwrap();
    party.step(|_| ());
    party.wait(7_000);
    assert_eq!(party.picture(0), whole);
}

#[test]
fn a_picture_that_is_guessed_early_is_finished_at_once_and_stored_whole() {
    let (mut party, agent, word) = agent_drawing();
    let whole =
        call(&mut party, &agent, |agent| agent.draw(&circles(5)).and_then(|()| agent.picture())).unwrap();
    party.say(0, &word);
    assert_eq!(party.picture(0), whole);
    party.crash(0);
    assert_eq!(call(&mut party, &agent, |agent| agent.picture()), Ok(whole));
}

#[test]
fn undo_takes_back_one_shape_whether_it_is_waiting_or_half_shown() {
    let (mut party, agent, _) = agent_drawing();
    call(&mut party, &agent, |agent| agent.draw(&circles(2))).unwrap();
    party.step(|_| ());
    party.wait(1_000);
    call(&mut party, &agent, |agent| agent.undo().and_then(|()| agent.undo())).unwrap();
    party.wait(1_000);
    let ops = decode(&party.picture(0)).unwrap();
    let strokes = ops.iter().filter(|op| matches!(op, Op::Line { joined: false, .. })).count();
    assert_eq!((strokes, ops.len() < 30, ops.last()), (1, true, Some(&Op::Undo)));
}

#[test]
fn a_whisper_between_others_is_no_news_to_an_agent() {
    let mut party = Party::drawing(3);
    let agent = seat_agent(&mut party);
    party.say(1, "lighthouse");
    let briefing = call(&mut party, &agent, |agent| Ok(agent.briefing())).unwrap();
    assert!(!json!(briefing).to_string().contains("lighthouse"));
    let has_news =
        |party: &mut Party| call(party, &agent, |agent| Ok(agent.wait_for_news(true).is_none())).unwrap();
    party.say(1, "psst");
    assert!(!has_news(&mut party));
    party.say(2, "a tower?");
    assert!(has_news(&mut party));
}

#[test]
fn a_crash_in_the_middle_of_a_replay_loses_none_of_the_drawing() {
    for by_snapshot in [false, true] {
        let (mut party, agent, _) = agent_drawing();
        assert_eq!(call(&mut party, &agent, |agent| agent.undo()), Err("draw-nothing-to-undo".into()));
        call(&mut party, &agent, |agent| agent.draw(&circles(4))).unwrap();
        party.step(|_| ());
        party.wait(1_000);
        let whole = call(&mut party, &agent, |agent| agent.undo().and_then(|()| agent.picture())).unwrap();
        party.wait(1_130);
        if by_snapshot {
            (party.snapshot, party.journal) = (party.room.take_snapshot(), Vec::new());
        }
        party.crash(MINUTE);
        party.reconnect(0);
        party.now.steady += 50;
        party.step(|_| ());
        party.wait(14_000);
        assert_eq!(party.picture(0), whole);
    }
}

#[test]
fn a_start_that_the_game_refuses_changes_no_setting() {
    let mut party = Party::of("sketch", 0);
    let agent = seat_agent(&mut party);
    seat_agent(&mut party);
    let start = |settings| {
        move |agent: &mut AgentCall| {
            agent.start(serde_json::from_value(json!({"settings": settings})).unwrap())
        }
    };
    assert_eq!(
        call(&mut party, &agent, start(json!({"mode": "humans-vs-ai"}))),
        Err("sketch-needs-both-sides".into())
    );
    assert_eq!(call(&mut party, &agent, start(json!({}))), Ok(()));
}
