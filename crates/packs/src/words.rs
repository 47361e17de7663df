use std::collections::HashSet;

use crate::fold;
use crate::text::{Unusable, clean_line};

/// What still fits a phone as a row of hint slots.
pub const MAX_WORD_LENGTH: usize = 40;

/// An entry that cannot be played, by its place in the list, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadWord {
    TooLong(usize),
    NoLetters(usize),
}

/// The words as written, without blanks, and without those that a guess could not tell from an
/// earlier one.
pub fn clean_words(entries: &[String]) -> Result<Vec<String>, BadWord> {
    let mut seen = HashSet::new();
    let mut words = Vec::new();
    for (place, entry) in (1..).zip(entries) {
        let word = match clean_line(entry, MAX_WORD_LENGTH) {
            Ok(word) => word,
            Err(Unusable::Blank) => continue,
            Err(Unusable::TooLong) => return Err(BadWord::TooLong(place)),
        };
        let folded = fold(&word);
        if folded.is_empty() {
            return Err(BadWord::NoLetters(place));
        }
        if seen.insert(folded) {
            words.push(word);
        }
    }
    Ok(words)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clean(entries: &[&str]) -> Result<Vec<String>, BadWord> {
        clean_words(&entries.iter().map(|&entry| entry.to_owned()).collect::<Vec<_>>())
    }

    #[test]
    fn blanks_and_repeats_go_and_spelling_stays() {
        assert_eq!(clean(&[" Café ", "", "ice  cream", "cafe", "ICECREAM"]).unwrap(), ["Café", "ice cream"]);
    }

    #[test]
    fn an_unplayable_entry_is_named_by_its_place() {
        assert_eq!(clean(&["a", "", "?!"]), Err(BadWord::NoLetters(3)));
        assert_eq!(clean(&["a", &"b".repeat(41)]), Err(BadWord::TooLong(2)));
    }
}
