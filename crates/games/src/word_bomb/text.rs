use parlor_engine::{Line, Roster, msg};

use super::{Action, View};
use crate::common::keyword;
use crate::common::party::lines;

pub fn face(view: &View, roster: &Roster) -> Vec<Line> {
    let name = roster.name(view.holder);
    let mut messages = vec![msg!("word-bomb-text-category", category = view.category.as_str())];
    messages.extend(view.letter.as_deref().map(|letter| msg!("word-bomb-text-letter", letter = letter)));
    if !view.answers.is_empty() {
        let answers: Vec<&str> = view.answers.iter().map(|answer| answer.text.as_str()).collect();
        messages.push(msg!("word-bomb-text-answers", answers = answers.join(", ")));
    }
    messages.extend(match view.phase {
        "ready" => Some(msg!("word-bomb-text-ready", name = name)),
        "burning" => Some(msg!("word-bomb-text-holder", name = name, heat = view.heat)),
        "burst" => Some(msg!("word-bomb-text-burst", name = name)),
        _ => None,
    });
    for (seat, &losses) in view.losses.iter().flatten().enumerate() {
        messages.push(msg!("word-bomb-text-losses", name = roster.name(seat), losses = losses));
    }
    lines(messages)
}

pub fn parse(view: &View, line: &str) -> Action {
    let step = Some(view.step);
    if view.phase == "burst" && keyword::is(line, &msg!("party-word-next")) {
        return Action::Next { step };
    }
    let is_bare = keyword::is(line, &msg!("word-bomb-word-pass"));
    Action::Pass { step, answer: (!is_bare).then(|| line.to_owned()) }
}
