use parlor_engine::{Line, Message, Roster, msg};

use super::grammar::Chapter;
use super::{Action, Author, Sentence, View};
use crate::common::keyword;

const CAST_SHOWN: usize = 6;
const STARTERS_SHOWN: usize = 3;

pub fn parse(line: &str) -> Action {
    let bare = line.trim().trim_end_matches(['.', '!']);
    match () {
        () if keyword::is(bare, &msg!("sentence-builder-word-end")) => Action::End { answer: None },
        () if keyword::is(bare, &msg!("sentence-builder-word-pass")) => Action::Pass,
        () if keyword::is(bare, &msg!("sentence-builder-word-story")) => Action::Read,
        () => Action::Write { text: line.trim().to_owned(), answer: None },
    }
}

pub fn face(view: &View, roster: &Roster) -> Vec<Line> {
    // Enough for each writer to see all that came since their own last turn.
    let recent = 2 * roster.remaining().count();
    let from = if view.whole { 0 } else { view.tale.len().saturating_sub(recent) };
    let first_by_grammar = view.tale.iter().position(|one| one.by == Author::Grammar);
    let mut messages = Vec::new();
    for (index, sentence) in view.tale.iter().enumerate().skip(from) {
        if first_by_grammar == Some(index) && !view.over {
            messages.push(Line::Message(msg!("sentence-builder-english-only")));
        }
        messages.push(Line::Message(line_of(sentence, view.over, roster)));
    }
    let after = if view.over { colophon(view, roster) } else { invitation(view, roster) };
    messages.extend(after.into_iter().map(Line::Message));
    messages
}

fn line_of(sentence: &Sentence, is_over: bool, roster: &Roster) -> Message {
    let text = sentence.text.as_str();
    match sentence.by {
        _ if is_over => msg!("sentence-builder-prose", text = text),
        Author::Seat(seat) => msg!("sentence-builder-line", name = roster.name(seat), text = text),
        _ => msg!("sentence-builder-line", name = msg!("sentence-builder-narrator"), text = text),
    }
}

fn colophon(view: &View, roster: &Roster) -> Vec<Message> {
    let has_written = |&seat: &usize| view.tale.iter().any(|one| one.by == Author::Seat(seat));
    let names: Vec<&str> = roster.seats().filter(has_written).map(|seat| roster.name(seat)).collect();
    let mut messages = vec![msg!("sentence-builder-the-end")];
    messages.extend((!names.is_empty()).then(|| msg!("sentence-builder-authors", names = names.join(", "))));
    messages
}

fn invitation(view: &View, roster: &Roster) -> Vec<Message> {
    let Some(turn) = view.turn.filter(|_| !view.thinking) else {
        return vec![msg!("sentence-builder-thinking")];
    };
    let mut messages = Vec::new();
    let cast: Vec<&str> =
        view.cast.iter().filter(|one| !one.gone).take(CAST_SHOWN).map(|one| one.name.as_str()).collect();
    if !cast.is_empty() {
        messages.push(msg!("sentence-builder-cast-line", cast = cast.join(", ")));
    }
    let starters: Vec<String> =
        view.starters.iter().take(STARTERS_SHOWN).map(|starter| format!("{starter} ...")).collect();
    if view.chapter == Chapter::Resolution && view.may_end {
        messages.push(msg!("sentence-builder-may-end"));
    } else if !starters.is_empty() {
        messages.push(msg!("sentence-builder-starters-line", starters = starters.join(" / ")));
    }
    messages.push(msg!("sentence-builder-prompt", name = roster.name(turn)));
    messages
}
