use parlor_engine::{Line, Roster, msg};

use super::{Action, Link, Prompt, View};
use crate::common::keyword;
use crate::common::party::{lines, names};

pub fn face(view: &View, roster: &Roster) -> Vec<Line> {
    let mut messages = vec![match view.phase {
        "showing" => msg!("relay-text-chain", chain = view.chain, count = view.chain_count),
        _ => msg!("party-round", round = view.turn, rounds = view.turns),
    }];
    messages.extend(view.task.as_ref().map(|task| match &task.prompt {
        _ if task.is_done => msg!("relay-text-done"),
        Prompt::Word { text } | Prompt::Caption { text } => msg!("relay-text-draw", text = text.as_str()),
        Prompt::Drawing { .. } => msg!("relay-text-caption"),
    }));
    if !view.busy.is_empty() {
        messages.push(msg!("party-waiting-for", names = names(view.busy.clone(), roster)));
    }
    messages.extend(view.chains.iter().flatten().map(|link| match link {
        Link::Word { text } => msg!("relay-text-word", text = text.as_str()),
        Link::Drawing { seat, .. } => msg!("relay-text-drew", name = roster.name(*seat)),
        Link::Caption { seat, text } => {
            msg!("relay-text-wrote", name = roster.name(*seat), text = text.as_str())
        }
    }));
    lines(messages)
}

pub fn parse(view: &View, line: &str) -> Option<Action> {
    let step = Some(view.step);
    match &view.task {
        None => keyword::is(line, &msg!("party-word-next")).then_some(Action::Next { step }),
        Some(_) if keyword::is(line, &msg!("party-word-done")) => Some(Action::Done { step }),
        Some(_) if keyword::is(line, &msg!("party-word-skip")) => Some(Action::Skip { step }),
        Some(task) if task.is_done && keyword::is(line, &msg!("relay-word-resume")) => Some(Action::Resume),
        Some(_) => Some(Action::Caption { step, text: line.to_owned() }),
    }
}
