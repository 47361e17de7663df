use parlor_engine::{Line, Message, Roster, msg};

use super::deck::alphabet_of;
use super::view::{Link, View};
use super::{Action, judge};
use crate::common::alphabet::unquoted;
use crate::common::keyword;

/// Of the chain's end.
const WORDS_SHOWN: usize = 12;

pub fn parse(view: &View, line: &str) -> Action {
    let word = unquoted(line);
    let is_command = |command: Message| {
        keyword::is(line, &command) && judge::fit(view, word, &alphabet_of(view.language())).is_err()
    };
    match () {
        () if line.trim() == "-" || is_command(msg!("word-chain-word-pass")) => Action::Pass,
        () if is_command(msg!("word-chain-word-give-up")) => Action::GiveUp,
        () => Action::Play { word: word.to_owned(), entry: None },
    }
}

pub fn face(view: &View, roster: &Roster) -> Vec<Line> {
    let standings = roster.seats().map(|seat| {
        msg!(
            "word-chain-standing",
            name = roster.name(seat),
            words = view.words_of(seat),
            lives = view.lives[seat]
        )
    });
    let messages =
        chain(view).into_iter().chain(standings).chain(news(view, roster)).chain(next(view, roster));
    messages.map(Line::Message).collect()
}

fn chain(view: &View) -> Vec<Message> {
    if view.chain.is_empty() {
        return Vec::new();
    }
    let (earlier, shown) = view.chain.split_at(view.chain.len().saturating_sub(WORDS_SHOWN));
    let marked = |link: &Link| format!("{}{}", link.word, if link.checked { "" } else { "?" });
    let words: Vec<String> =
        earlier.first().map(|_| "…".to_owned()).into_iter().chain(shown.iter().map(marked)).collect();
    let note = shown.iter().any(|link| !link.checked).then(|| msg!("word-chain-unchecked"));
    [msg!("word-chain-so-far", count = view.chain.len(), words = words.join(" > "))]
        .into_iter()
        .chain(note)
        .collect()
}

fn news(view: &View, roster: &Roster) -> Option<Message> {
    Some(match view.stuck {
        Some(seat) if view.lives[seat] == 0 => msg!("word-chain-out", name = roster.name(seat)),
        Some(seat) => msg!("word-chain-passed", name = roster.name(seat)),
        None => {
            let last = view.chain.last()?;
            msg!("word-chain-played", name = roster.name(last.by), word = last.word.as_str())
        }
    })
}

fn next(view: &View, roster: &Roster) -> Vec<Message> {
    let Some(seat) = view.turn else {
        return view.winners.iter().map(|&seat| msg!("game-won", name = roster.name(seat))).collect();
    };
    let name = roster.name(seat);
    let mut messages = vec![match view.letters.first() {
        Some(letter) => msg!("word-chain-ask", name = name, letter = letter.to_string()),
        None if view.chain.is_empty() => msg!("word-chain-ask-first", name = name),
        None => msg!("word-chain-ask-any", name = name),
    }];
    if let [rare, letter] = view.letters[..] {
        messages.push(msg!("word-chain-rare", rare = rare.to_string(), letter = letter.to_string()));
    }
    if view.you == view.turn && !view.letters.is_empty() {
        messages.push(msg!("word-chain-how-to-pass"));
    }
    messages
}
