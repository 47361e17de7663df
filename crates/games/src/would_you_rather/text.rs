use parlor_engine::{Line, Roster, msg};

use super::{Action, Side, View};
use crate::common::keyword;
use crate::common::party::{lines, names, score_lines};

pub fn face(view: &View, roster: &Roster) -> Vec<Line> {
    let mut messages = vec![match view.phase {
        "writing" => msg!("would-you-rather-text-write"),
        _ => msg!("party-round", round = view.round, rounds = view.rounds),
    }];
    if let Some(question) = &view.question {
        messages.push(msg!(
            "would-you-rather-text-question",
            a = question.a.as_str(),
            b = question.b.as_str()
        ));
        messages.extend(view.guess_majority.then(|| msg!("would-you-rather-text-guess")));
    }
    for split in &view.splits {
        for (option, percent) in [&split.question.a, &split.question.b].into_iter().zip(split.percent) {
            messages.push(msg!("would-you-rather-text-share", option = option.as_str(), percent = percent));
        }
        messages.extend(split.quip.map(|quip| msg!("would-you-rather-quip", quip = quip)));
    }
    if !view.waiting.is_empty() {
        messages.push(msg!("party-waiting-for", names = names(view.waiting.clone(), roster)));
    }
    if view.guess_majority {
        messages.extend(score_lines(&view.scores, roster));
    }
    lines(messages)
}

pub fn parse(view: &View, line: &str) -> Option<Action> {
    let step = Some(view.step);
    if let Some((a, b)) = line.split_once('|') {
        return Some(Action::Write { a: a.to_owned(), b: b.to_owned() });
    }
    let commands = [
        (msg!("party-word-next"), Action::Next { step }),
        (msg!("party-word-reveal"), Action::Reveal),
        (msg!("party-word-skip"), Action::Skip),
    ];
    if let Some((_, action)) = commands.into_iter().find(|(word, _)| keyword::is(line, word)) {
        return Some(action);
    }
    let side = |word: &str| match word {
        "a" | "A" | "1" => Some(Side::A),
        "b" | "B" | "2" => Some(Side::B),
        _ => None,
    };
    match line.split_whitespace().map(side).collect::<Option<Vec<Side>>>()?[..] {
        [side] => Some(Action::Vote { step, side, majority: None }),
        [side, majority] => Some(Action::Vote { step, side, majority: Some(majority) }),
        _ => None,
    }
}
