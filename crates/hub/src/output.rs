//! What the hub shows.

use parlor_engine::{Line, Message, Rules, Transcript, is_printable};
use serde::Serialize;
use ts_rs::TS;

use crate::Hub;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Output {
    Heading {
        text: String,
    },
    Text {
        text: String,
    },
    /// Lines whose columns must line up, and the same with each symbol as a word.
    Board {
        lines: Vec<String>,
        spoken: Vec<String>,
    },
    List {
        entries: Vec<Entry>,
    },
    /// Why a line did nothing.
    Refusal {
        text: String,
    },
    /// A hash, for those who check.
    Proof {
        text: String,
    },
    /// Sets one position apart from the last.
    Gap,
    /// All that was shown or typed before must go: the next player may not see it.
    Clear,
    /// A game is over.
    Transcript {
        #[ts(type = "unknown")]
        transcript: Box<Transcript>,
    },
}

/// A line of the menu.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Entry {
    /// What to type.
    pub key: String,
    pub name: String,
    pub about: String,
}

impl Hub {
    pub(crate) fn words(&self, message: &Message) -> String {
        self.tidy(&self.language().say(message))
    }

    /// Names come from files too, so nothing in a line may steer a terminal.
    fn tidy(&self, text: &str) -> String {
        let text = text.replace(|c| !is_printable(c), " ");
        if !self.visit.plain {
            return text;
        }
        let text = self.rules().map_or(text.clone(), |rules| rules.without_pictures(&text));
        text.replace(" )", ")")
            .replace("«\u{A0}", "«")
            .replace("\u{A0}»", "»")
            .replace(['“', '”', '„', '«', '»'], "\"")
            .replace(['‘', '’'], "'")
            .replace(['–', '—', '·'], "-")
            .replace('…', "...")
            .replace('×', "x")
    }

    pub(crate) fn say(&mut self, message: &Message) {
        self.output.push(Output::Text { text: self.words(message) });
    }

    pub(crate) fn head(&mut self, message: &Message) {
        self.output.push(Output::Heading { text: self.words(message) });
    }

    pub(crate) fn refuse(&mut self, reason: &Message) {
        self.output.push(Output::Refusal { text: self.words(reason) });
    }

    pub(crate) fn prove(&mut self, message: &Message) {
        self.output.push(Output::Proof { text: self.words(message) });
    }

    pub(crate) fn show_face(&mut self, face: &[Line]) {
        let is_literal = |line: &Line| matches!(line, Line::Literal(_));
        for run in face.chunk_by(|one, next| is_literal(one) && is_literal(next)) {
            let lines = run.iter().map(|line| match line {
                Line::Literal(text) => self.tidy(text),
                Line::Message(message) => self.words(message),
            });
            let shown = match run[0] {
                Line::Literal(_) => Output::Board {
                    spoken: lines.clone().map(|line| self.spell_out(&line)).collect(),
                    lines: lines.collect(),
                },
                Line::Message(_) => Output::Text { text: lines.collect() },
            };
            self.output.push(shown);
        }
    }

    /// A row with the game's own name for each symbol, which a screen reader would call "white large square".
    fn spell_out(&self, row: &str) -> String {
        let names = self
            .rules()
            .and_then(|rules| self.language().try_say(&rules.info.message("symbols")))
            .unwrap_or_default();
        let names = names.split(',').filter_map(|entry| entry.trim().split_once(' '));
        let spelt =
            names.fold(row.to_owned(), |row, (symbol, name)| row.replace(symbol, &format!(",{name},")));
        let parts: Vec<&str> = spelt.split(',').map(str::trim).filter(|part| !part.is_empty()).collect();
        let runs = parts.chunk_by(|one, next| one == next).map(|run| match run {
            [name, _, _, ..] => format!("{name} ×{}", run.len()),
            _ => run.join(", "),
        });
        runs.collect::<Vec<_>>().join(", ")
    }

    pub(crate) fn show_rules(&mut self, rules: &Rules) {
        for part in ["rule-1", "rule-2", "rule-3", "input"] {
            self.say(&rules.info.message(part));
        }
    }
}
