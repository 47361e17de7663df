//! Words that players type, such as `flag` or `go`. A message lists a word's spellings, with commas
//! between, and those of every language count.

use parlor_engine::Message;
use parlor_locales::Language;

/// Whether all of `typed` is the word, in any letter case.
pub fn is(typed: &str, word: &Message) -> bool {
    Language::all().any(|language| language.spells(typed, word))
}

/// What follows the word, if `line` starts with it: `B7` of `flag B7`.
pub fn after<'a>(line: &'a str, word: &Message) -> Option<&'a str> {
    let line = line.trim();
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    is(first, word).then(|| rest.trim())
}
