//! Which answers a right-answer cell means.

use parlor_engine::{Message, msg};
use unicode_normalization::UnicodeNormalization;

use crate::heading::{Heading, letter_index};
use crate::reading::excerpt;
use crate::vocabulary::{loose_truth, truth};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Number,
    Letter,
    Text,
}

/// An answer on offer, with its number or letter as an index from 0.
pub struct Choice {
    pub label: usize,
    pub text: String,
}

/// How one column writes its right answers.
pub struct Key {
    declared: Option<Notation>,
    /// The notations that fit every row.
    fitting: Vec<Notation>,
    pub first_number: usize,
}

const NOTATIONS: [Notation; 3] = [Notation::Number, Notation::Letter, Notation::Text];

impl Key {
    pub fn new(declared: Option<Notation>, rows: &[(&str, &[Choice])]) -> Self {
        let mut key = Self { declared, fitting: NOTATIONS.to_vec(), first_number: 1 };
        if declared.is_some() {
            return key;
        }
        // One 0 is a slip. Several, and never the last answer's number, are a programmer's indexes.
        let zeros = rows.iter().filter(|(cell, choices)| *cell == "0" && by_text(cell, choices).is_none());
        if zeros.count() > 1
            && rows.iter().all(|(cell, choices)| cell.parse().is_ok_and(|at: usize| at < choices.len()))
        {
            key.first_number = 0;
        }
        for (cell, choices) in rows {
            let meanings = key.meanings(cell, choices);
            if !meanings.is_empty() {
                key.fitting.retain(|notation| meanings.iter().any(|(own, _)| own == notation));
            }
        }
        key
    }

    pub fn is_declared(&self) -> bool {
        self.declared.is_some()
    }

    /// Whether the cell has two meanings, and only the other rows say which holds.
    pub fn follows_column(&self, cell: &str, choices: &[Choice]) -> bool {
        let could_be_label = cell.split([',', ';', ' ']).all(|part| part.len() <= 4);
        let differs = || self.meanings(cell, choices).windows(2).any(|pair| pair[0].1 != pair[1].1);
        !self.is_declared() && could_be_label && differs() && self.resolve(cell, choices).is_ok()
    }

    /// Indexes into `choices`.
    pub fn resolve(&self, cell: &str, choices: &[Choice]) -> Result<Vec<usize>, Message> {
        let mut meanings = self.meanings(cell, choices);
        let is_certain = |notation: &Notation| {
            self.declared.map_or(self.fitting.contains(notation), |declared| declared == *notation)
        };
        let must_be_number =
            self.declared == Some(Notation::Number) && cell.parse::<u8>().is_ok_and(|number| number < 10);
        if must_be_number || meanings.iter().any(|(notation, _)| is_certain(notation)) {
            meanings.retain(|(notation, _)| is_certain(notation));
        }
        match &meanings[..] {
            [] => Err(msg!("pack-right-unknown", value = excerpt(cell))),
            [(_, first), rest @ ..] if rest.iter().all(|(_, other)| other == first) => Ok(first.clone()),
            _ => Err(msg!("pack-right-ambiguous", value = excerpt(cell))),
        }
    }

    fn meanings(&self, cell: &str, choices: &[Choice]) -> Vec<(Notation, Vec<usize>)> {
        let meaning = |notation| match notation {
            Notation::Number => {
                let whole = cell.strip_suffix(".0").or(cell.strip_suffix(".00")).unwrap_or(cell);
                // Where decimals have a comma, a spreadsheet stores "2,4" as 2.4.
                let list =
                    if self.declared == Some(notation) { whole.replace('.', ",") } else { whole.to_owned() };
                by_label(&list, choices, |label| label.parse::<usize>().ok()?.checked_sub(self.first_number))
            }
            Notation::Letter => by_label(cell, choices, letter_index).or_else(|| by_name(cell, choices)),
            Notation::Text => by_text(cell, choices),
        };
        NOTATIONS.into_iter().filter_map(|notation| Some((notation, meaning(notation)?))).collect()
    }
}

/// "2", "1, 3", "(B)", "A & C".
fn by_label(cell: &str, choices: &[Choice], index: impl Fn(&str) -> Option<usize>) -> Option<Vec<usize>> {
    let labels = cell.split(|c: char| c.is_whitespace() || ",;&|".contains(c));
    let labels = labels.map(|label| label.trim_start_matches('(').trim_end_matches([')', '.']));
    let found = labels
        .filter(|label| !label.is_empty() && *label != "and")
        .map(|label| labelled(index(label)?, choices));
    found.collect::<Option<Vec<_>>>().filter(|found| !found.is_empty())
}

/// The column's name, "Option 2", or a label with its text, "B) Paris".
fn by_name(cell: &str, choices: &[Choice]) -> Option<Vec<usize>> {
    let named = || match Heading::of(cell).filter(|_| cell.len() > 4 && cell.starts_with(char::is_alphabetic))
    {
        Some(Heading::Choice(Some(label))) if !cell.contains(['(', ':', '-']) => labelled(label, choices),
        _ => None,
    };
    let spelt_out = || {
        let (label, text) = cell.split_once([')', '.', ':'])?;
        labelled(letter_index(label)?, choices).filter(|&at| plain(&choices[at].text) == plain(text))
    };
    spelt_out().or_else(named).map(|at| vec![at])
}

fn labelled(label: usize, choices: &[Choice]) -> Option<usize> {
    choices.iter().position(|choice| choice.label == label)
}

/// One answer's text, or several with a separator between them.
fn by_text(cell: &str, choices: &[Choice]) -> Option<Vec<usize>> {
    let several = || cell.split([',', ';', '|']).map(|text| one_by_text(text.trim(), choices)).collect();
    one_by_text(cell, choices).map(|at| vec![at]).or_else(|| cell.contains([',', ';', '|']).then(several)?)
}

/// The strictest comparison that finds exactly one answer.
fn one_by_text(cell: &str, choices: &[Choice]) -> Option<usize> {
    let only = |matches: &dyn Fn(&str) -> bool| {
        let mut found = (0..choices.len()).filter(|&at| matches(&choices[at].text));
        found.next().filter(|_| found.next().is_none())
    };
    let loosely = || {
        let wanted = plain(cell);
        only(&|text| plain(text) == wanted)
    };
    let as_number = || cell.parse::<f64>().ok().and_then(|wanted| only(&|text| text.parse() == Ok(wanted)));
    let as_truth = || {
        let wanted = loose_truth(cell).filter(|_| choices.len() == 2)?.value;
        only(&|text| truth(text).is_some_and(|truth| truth.value == wanted))
    };
    choices
        .iter()
        .position(|choice| choice.text == cell)
        .or_else(loosely)
        .or_else(as_number)
        .or_else(as_truth)
}

/// Unlike `fold`, this keeps signs and points, which tell -1.5 from 15.
fn plain(text: &str) -> String {
    text.nfc().filter(|c| !c.is_whitespace()).flat_map(char::to_lowercase).collect()
}
