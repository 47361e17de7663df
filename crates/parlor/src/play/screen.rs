//! The hub's output as lines of a terminal.

use std::io::{self, IsTerminal, Write};

use parlor_hub::{Entry, Output};
use unicode_width::UnicodeWidthStr;

use crate::terminal;

const BOLD: &str = "1";
const FAINT: &str = "2";
const RED: &str = "31";
/// Home, then the screen, then the scrollback.
const CLEAR: &str = "\x1b[H\x1b[2J\x1b[3J";

/// Returns false once nobody reads the output any more.
pub fn show(output: &[Output], width: Option<usize>) -> bool {
    let has_color = terminal::wants_color();
    let styled = |style: &str, text: &str| {
        let text = wrap(text, width);
        if has_color { format!("\x1b[{style}m{text}\x1b[0m\n") } else { text + "\n" }
    };
    let text = output.iter().map(|one| match one {
        Output::Heading { text } => format!("\n{}", styled(BOLD, text)),
        Output::Text { text } => wrap(text, width) + "\n",
        Output::Refusal { text } => styled(RED, text),
        Output::Proof { text } => styled(FAINT, text),
        Output::Board { lines, .. } => lines.join("\n") + "\n",
        Output::List { entries } => list(entries, width),
        Output::Gap => "\n".to_owned(),
        Output::Clear if io::stdout().is_terminal() => CLEAR.to_owned(),
        Output::Clear | Output::Transcript { .. } => String::new(),
    });
    io::stdout().write_all(text.collect::<String>().as_bytes()).and_then(|()| io::stdout().flush()).is_ok()
}

/// In columns, with the descriptions only if they all fit.
fn list(entries: &[Entry], width: Option<usize>) -> String {
    let widest = entries.iter().map(|entry| entry.name.width()).max().unwrap_or(0);
    let rows = |with_about: bool| {
        entries.iter().map(move |Entry { key, name, about }| {
            let about = if with_about { about.as_str() } else { "" };
            format!("{key:>2}  {name}{}  {about}", " ".repeat(widest - name.width())).trim_end().to_owned()
        })
    };
    let all_fit = rows(true).all(|row| width.is_none_or(|width| row.width() <= width));
    rows(all_fit).map(|row| row + "\n").collect()
}

/// Breaks between words, where a terminal would break inside them.
fn wrap(text: &str, width: Option<usize>) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if width.is_none_or(|width| line.width() + 1 + word.width() <= width) => {
                line.push(' ');
                line.push_str(word);
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines.join("\n")
}

#[test]
fn an_emoji_takes_two_columns_of_a_wrapped_line() {
    assert_eq!(wrap("ab ❌ cd efghijkl", Some(7)), "ab ❌\ncd\nefghijkl");
    assert_eq!(wrap("ab ❌ cd", Some(8)), "ab ❌ cd");
}
