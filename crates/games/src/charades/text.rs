use parlor_engine::{Line, Roster, msg};

use super::{Action, View};
use crate::common::keyword;
use crate::common::party::{find, lines, names};

pub fn face(view: &View, roster: &Roster) -> Vec<Line> {
    let name = roster.name(view.actor);
    let mut messages = vec![msg!("party-round", round = view.round, rounds = view.rounds)];
    messages.extend(match (view.phase, view.word.as_deref()) {
        ("ready", _) => Some(msg!("charades-text-ready", name = name)),
        ("acting", Some(word)) => Some(msg!("charades-text-act", word = word)),
        ("acting", None) => Some(msg!("charades-text-acting", name = name)),
        ("review", _) => Some(msg!("charades-text-review")),
        _ => None,
    });
    for (card, number) in view.cards.iter().zip(1..) {
        let message = if card.got { msg!("charades-text-got") } else { msg!("charades-text-skipped") };
        messages.push(message.with("number", number).with("word", card.word.as_str()));
    }
    for (team, letter) in ["A", "B"].into_iter().enumerate() {
        let members = names(roster.remaining().filter(|&seat| view.teams[seat] == team), roster);
        messages.push(msg!("charades-text-team", team = letter, names = members, score = view.totals[team]));
    }
    lines(messages)
}

pub fn parse(view: &View, line: &str) -> Option<Action> {
    let step = Some(view.step);
    let commands = [
        (msg!("charades-word-go"), Action::Go),
        (msg!("charades-word-got"), Action::Got { step }),
        (msg!("party-word-skip"), Action::Skip { step }),
        (msg!("party-word-next"), Action::Next { step }),
    ];
    let command = commands.into_iter().find(|(word, _)| keyword::is(line, word));
    let words: Vec<String> = view.cards.iter().map(|card| card.word.clone()).collect();
    let correction = || find(line, &words).map(|card| Action::Correct { card, got: !view.cards[card].got });
    command.map(|(_, action)| action).or_else(correction)
}
