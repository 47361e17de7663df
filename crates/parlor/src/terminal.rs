//! Talking to whoever is at the terminal.

use std::io::{IsTerminal, Write};

use parlor_engine::{Message, is_printable};
use parlor_locales::Language;

pub fn language() -> Language {
    let wishes = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
    Language::best_of(&wishes.collect::<Vec<_>>().join(","))
}

/// One line. Arguments may come from a file, so nothing in them may steer the terminal.
pub fn say(message: &Message) -> String {
    language().say(message).replace(|c| !is_printable(c), " ")
}

/// A closed pipe is no error: its reader has had what it wanted.
pub fn print(text: &str) {
    let _ = writeln!(std::io::stdout(), "{text}");
}

pub fn wants_color() -> bool {
    std::io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}
