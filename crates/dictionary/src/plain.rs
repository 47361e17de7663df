use std::borrow::Cow;

use unicode_normalization::char::decompose_canonical;

/// A composed word as the built-in lists spell it. In Spanish, ñ is a letter and not an accent.
pub fn without_accents<'a>(language: &str, word: &'a str) -> Cow<'a, str> {
    if word.is_ascii() {
        return word.into();
    }
    word.chars()
        .map(|letter| if (language, letter) == ("es", 'ñ') { letter } else { base_of(letter) })
        .collect()
}

/// The letter without its accent.
pub fn base_of(letter: char) -> char {
    let mut base = None;
    decompose_canonical(letter, |part| base = base.or(Some(part)));
    base.unwrap_or(letter)
}
