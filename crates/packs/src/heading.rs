//! What a column holds, going by its header.

use std::sync::LazyLock;

use parlor_engine::msg;
use parlor_locales::Language;

use crate::fold;
use crate::source::Row;
use crate::vocabulary::Vocabulary;

/// Kahoot's longest header has 60.
const MAX_BYTES: usize = 200;
const MAX_COLUMNS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Word,
    Question,
    /// One of the answers on offer, with its number or letter as an index from 0.
    Choice(Option<usize>),
    /// A bare "Answer": the right one, unless there are several such columns.
    Answer,
    Right,
    TrueOrFalse,
    Wrong,
    Explanation,
    Seconds,
    /// The rows' own numbers.
    Number,
    /// Known as a header, but of no use to a game: a category, a difficulty.
    Other,
}

static NAMES: LazyLock<Vocabulary<Heading>> = LazyLock::new(|| {
    Vocabulary::new(&[
        (msg!("pack-heading-words"), Heading::Word),
        (msg!("pack-heading-question"), Heading::Question),
        (msg!("pack-heading-choice"), Heading::Choice(None)),
        (msg!("pack-heading-answer"), Heading::Answer),
        (msg!("pack-heading-right"), Heading::Right),
        (msg!("pack-heading-right-number"), Heading::Right),
        (msg!("pack-heading-true-or-false"), Heading::TrueOrFalse),
        (msg!("pack-heading-wrong"), Heading::Wrong),
        (msg!("pack-heading-explanation"), Heading::Explanation),
        (msg!("pack-heading-seconds"), Heading::Seconds),
        (msg!("pack-heading-number"), Heading::Number),
        (msg!("pack-heading-other"), Heading::Other),
    ])
});

impl Heading {
    /// Of each cell, as far as a header can be wide.
    pub fn in_row(row: &Row) -> Vec<Option<Self>> {
        row.cells.iter().take(MAX_COLUMNS).map(|cell| Self::of(cell)).collect()
    }

    pub fn of(header: &str) -> Option<Self> {
        if header.len() > MAX_BYTES {
            return None;
        }
        let name = without_remark(header);
        match Self::named(header).or_else(|| Self::named(name)) {
            None | Some(Self::Question | Self::Word) if name.ends_with('#') => Some(Self::Number),
            heading => heading,
        }
    }

    fn named(name: &str) -> Option<Self> {
        if let Some((heading, _)) = NAMES.get(name) {
            return Some(heading);
        }
        let name = fold(name);
        let digits = name.trim_end_matches(|c: char| c.is_ascii_digit()).len();
        let split = if digits < name.len() { digits } else { name.char_indices().last()?.0 };
        let (stem, label) = name.split_at(split);
        let index = number_index(label).or_else(|| letter_index(label))?;
        match NAMES.get(stem).map(|(heading, _)| heading) {
            None if stem.is_empty() => Some(Self::Choice(Some(index))),
            None if stem == "a" && digits < name.len() => Some(Self::Choice(Some(index))),
            Some(Self::Answer | Self::Choice(_)) => Some(Self::Choice(Some(index))),
            Some(Self::Wrong) => Some(Self::Wrong),
            _ => None,
        }
    }
}

pub fn language_of(header: &str) -> Option<Language> {
    NAMES.get(without_remark(header)).map(|(_, language)| language)
}

/// Templates add remarks: "Answer 3 (Optional)", "Question - max 120 characters".
fn without_remark(header: &str) -> &str {
    let starts = ["(", "[", "\n", " - ", " – ", " — "].iter().filter_map(|start| header.find(start));
    header[..starts.min().unwrap_or(header.len())].trim()
}

/// "1" is 0.
pub fn number_index(label: &str) -> Option<usize> {
    let is_plain = label.len() <= 2 && label.bytes().all(|byte| byte.is_ascii_digit());
    label.parse::<usize>().ok().filter(|_| is_plain)?.checked_sub(1)
}

/// "A" is 0. It goes past the last answer allowed, so that too many are noticed.
pub fn letter_index(label: &str) -> Option<usize> {
    match label.as_bytes() {
        [letter] => (b'a'..=b'l').position(|known| known == letter.to_ascii_lowercase()),
        _ => None,
    }
}
