use parlor_engine::{Line, Roster, msg};

use super::{Action, View};
use crate::common::keyword;
use crate::common::party::{find, lines, names, numbered, score_lines};

pub fn face(view: &View, roster: &Roster) -> Vec<Line> {
    let mut messages = vec![msg!("party-round", round = view.round, rounds = view.rounds)];
    messages.extend(view.card.as_ref().map(|card| match card.word.as_deref() {
        Some(place) => msg!("spy-text-card", place = place),
        None => msg!("spy-text-card-spy"),
    }));
    if view.place.is_none() {
        messages.push(msg!("spy-text-places", places = numbered(&view.places)));
    }
    match view.phase {
        "talk" => messages.push(msg!("spy-text-talk", name = roster.name(view.first_asker))),
        "vote" => messages.push(msg!("spy-text-vote", players = numbered(&view.names))),
        _ => {}
    }
    for (voter, &vote) in view.votes.iter().enumerate() {
        messages.extend(
            vote.map(|seat| msg!("spy-text-voted", voter = roster.name(voter), name = roster.name(seat))),
        );
    }
    messages.extend(view.spy.map(|spy| match view.caught {
        Some(true) => msg!("spy-text-caught", name = roster.name(spy)),
        Some(false) => msg!("spy-text-escaped", name = roster.name(spy)),
        None => msg!("spy-text-unvoted", name = roster.name(spy)),
    }));
    messages.extend((view.phase == "guess").then(|| msg!("spy-text-guess")));
    messages.extend(view.guess.as_deref().map(|place| msg!("spy-text-guessed", place = place)));
    messages.extend(view.place.as_deref().map(|place| msg!("spy-text-place", place = place)));
    if !view.waiting.is_empty() {
        messages.push(msg!("party-waiting-for", names = names(view.waiting.clone(), roster)));
    }
    if view.phase == "result" {
        messages.extend(score_lines(&view.scores, roster));
    }
    lines(messages)
}

pub fn parse(view: &View, line: &str) -> Option<Action> {
    if keyword::is(line, &msg!("party-word-next")) {
        return Some(Action::Next { step: Some(view.step) });
    }
    let named = keyword::after(line, &msg!("spy-word-vote"));
    match view.phase {
        "cards" | "talk" if keyword::is(line, &msg!("party-word-done")) => Some(Action::Seen),
        "talk" => named.map(|_| Action::CallVote),
        "vote" => find(named.unwrap_or(line), &view.names).map(|seat| Action::Vote { seat }),
        "guess" => find(line, &view.places).map(|place| Action::Guess { place }),
        _ => None,
    }
}
