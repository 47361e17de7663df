//! Finds a quiz's header row, and which column holds what.

use std::sync::LazyLock;

use parlor_engine::msg;
use parlor_locales::Language;

use super::right::Notation;
use crate::fold;
use crate::heading::{Heading, language_of};
use crate::source::{Row, Table};
use crate::vocabulary::Vocabulary;

pub struct Columns {
    /// The header's index among the table's rows.
    pub header: usize,
    /// How many of its cells were understood.
    pub known: usize,
    pub question: usize,
    /// Each answer's label as an index from 0, and its column; in the order of the labels.
    pub choices: Vec<(usize, usize)>,
    pub wrong: Vec<usize>,
    pub right: Option<usize>,
    pub explanation: Option<usize>,
    pub seconds: Option<usize>,
    pub is_true_or_false: bool,
    /// How the header says that right answers are written.
    pub notation: Option<Notation>,
    pub language: Language,
}

impl Columns {
    pub fn find(table: &Table) -> Option<Self> {
        table.top().iter().enumerate().find_map(|(index, row)| Self::of(table, index, row))
    }

    fn of(table: &Table, header: usize, row: &Row) -> Option<Self> {
        let headings = Heading::in_row(row);
        let all = |wanted| -> Vec<usize> {
            (0..headings.len()).filter(|&at| headings[at] == Some(wanted)).collect()
        };
        let first = |wanted| all(wanted).first().copied();
        // Beside "Question text", a "Question" column holds numbers.
        let bytes = |&column: &usize| {
            table.top()[header + 1..].iter().map(|row| row.cell(column).len()).sum::<usize>()
        };
        let question = all(Heading::Question).into_iter().rev().max_by_key(bytes)?;

        let mut right = first(Heading::Right).or(first(Heading::TrueOrFalse));
        let mut choices: Vec<(usize, usize)> = (headings.iter().enumerate())
            .filter_map(|(column, heading)| match heading {
                Some(Heading::Choice(Some(label))) => Some((*label, column)),
                _ => None,
            })
            .collect();
        choices.sort_unstable();
        let mut bare = [all(Heading::Choice(None)), all(Heading::Answer)].concat();
        if right.is_none() && all(Heading::Answer).len() == 1 {
            right = bare.pop();
        }
        if choices.is_empty() {
            choices = bare.into_iter().enumerate().collect();
        }
        if right.is_none() && choices.len() == 1 {
            right = choices.pop().map(|(_, column)| column);
        }
        (right.is_some() || !choices.is_empty()).then(|| Self {
            header,
            known: headings.iter().flatten().count(),
            question,
            wrong: if choices.is_empty() { all(Heading::Wrong) } else { Vec::new() },
            choices,
            right,
            explanation: first(Heading::Explanation),
            seconds: first(Heading::Seconds),
            is_true_or_false: right.is_some() && right == first(Heading::TrueOrFalse),
            notation: right.and_then(|right| notation(row, row.cell(right))),
            language: language_of(row.cell(question)).unwrap_or(Language::ENGLISH),
        })
    }

    pub fn uses(&self, column: usize) -> bool {
        let single = [Some(self.question), self.right, self.explanation, self.seconds];
        single.contains(&Some(column))
            || self.wrong.contains(&column)
            || self.choices.iter().any(|&(_, at)| at == column)
    }
}

fn notation(header: &Row, name: &str) -> Option<Notation> {
    static HINTS: LazyLock<Vocabulary<Notation>> = LazyLock::new(|| {
        Vocabulary::new(&[
            (msg!("pack-hint-number"), Notation::Number),
            (msg!("pack-hint-letter"), Notation::Letter),
            (msg!("pack-hint-text"), Notation::Text),
        ])
    });
    let has = |wanted: &str| header.filled().any(|cell| cell.len() < 40 && fold(cell) == wanted);
    let is_kahoot = fold(name).starts_with("correctanswers") && name.contains('(');
    let is_quizizz = has("questiontext") && has("questiontype") && has("option1");
    let mut hints = name.split(|c: char| !c.is_alphanumeric()).filter_map(|word| Some(HINTS.get(word)?.0));
    match (hints.next(), hints.next()) {
        (Some(hint), None) => Some(hint),
        (Some(_), Some(_)) => None,
        _ => {
            (is_kahoot || is_quizizz || name.contains('#') || name.contains("1-")).then_some(Notation::Number)
        }
    }
}
