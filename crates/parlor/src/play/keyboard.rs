//! Lines from a person, with editing and history, or from a pipe.

use std::io::{self, BufRead, BufReader, IsTerminal, Read, Stdin};

use rustyline::DefaultEditor;

/// More than the hub takes, so that it refuses a line that was cut here.
const LINE_BYTES: u64 = 16 * 1024;

pub enum Keyboard {
    Terminal(Box<DefaultEditor>),
    Pipe(BufReader<Stdin>),
}

impl Keyboard {
    pub fn new() -> Self {
        let is_interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
        match is_interactive.then(DefaultEditor::new) {
            Some(Ok(editor)) => Self::Terminal(Box::new(editor)),
            _ => Self::Pipe(BufReader::new(io::stdin())),
        }
    }

    /// `None` at the end of input, and for Ctrl+C.
    pub fn read(&mut self) -> Option<String> {
        match self {
            Self::Terminal(editor) => {
                let line = editor.readline("> ").ok()?;
                drop(editor.add_history_entry(&line));
                Some(line)
            }
            Self::Pipe(input) => {
                let mut line = Vec::new();
                input.take(LINE_BYTES).read_until(b'\n', &mut line).ok().filter(|&count| count > 0)?;
                if line.len() as u64 == LINE_BYTES && line.last() != Some(&b'\n') {
                    input.skip_until(b'\n').ok()?;
                }
                Some(String::from_utf8_lossy(&line).trim_start_matches('\u{FEFF}').to_owned())
            }
        }
    }

    pub fn has_line_waiting(&self) -> bool {
        matches!(self, Self::Pipe(input) if input.buffer().contains(&b'\n'))
    }

    /// Keeps the arrow keys from bringing back another player's move.
    pub fn forget(&mut self) {
        if let Self::Terminal(editor) = self {
            drop(editor.clear_history());
        }
    }

    /// The terminal's columns, if there is a terminal.
    pub fn width(&mut self) -> Option<usize> {
        match self {
            Self::Terminal(editor) => editor.dimensions().map(|(columns, _)| usize::from(columns)),
            Self::Pipe(_) => None,
        }
    }
}
