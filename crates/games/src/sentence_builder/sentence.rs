//! What counts as one sentence.

use parlor_engine::{Message, msg};

use crate::common::alphabet;

pub const MOST_CHARACTERS: usize = 240;

const STOPS: [char; 4] = ['.', '!', '?', '…'];
const CLOSERS: [char; 8] = ['"', '”', '“', '»', '«', '\'', '’', ')'];
/// A full stop after one of these ends nothing.
const ABBREVIATIONS: [&str; 12] =
    ["mr", "mrs", "ms", "dr", "st", "prof", "capt", "mt", "sr", "sra", "mme", "vs"];
/// Anything shorter, such as "Oh no!", may go along with a sentence.
const FEWEST_WORDS: usize = 4;

/// False for text that could steer a terminal or turn the page's text round.
pub fn is_printable(text: &str) -> bool {
    text.chars().all(parlor_engine::is_printable)
}

/// Gives a typed sentence its capital and its full stop.
pub fn tidy(typed: &str) -> Result<String, Message> {
    let text = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    if typed.trim().chars().count() > MOST_CHARACTERS {
        return Err(msg!("sentence-builder-too-long", most = MOST_CHARACTERS));
    }
    if !is_printable(&text) {
        return Err(msg!("sentence-builder-unprintable"));
    }
    if !text.chars().any(char::is_alphanumeric) {
        return Err(msg!("sentence-builder-empty"));
    }
    let text = capitalised(text.trim_end_matches([',', ';', ':', ' ']));
    Ok(if has_stop(&text) { text } else { text + "." })
}

pub fn has_stop(text: &str) -> bool {
    text.trim_end_matches(|c| c == ' ' || CLOSERS.contains(&c)).ends_with(STOPS)
}

/// Also after an opening quote mark.
pub fn capitalised(text: &str) -> String {
    let (before, rest) = text.split_at(text.find(char::is_alphanumeric).unwrap_or(0));
    before.to_owned() + &alphabet::capitalised(rest)
}

pub fn is_several(text: &str) -> bool {
    split(text).iter().filter(|part| part.split(' ').count() >= FEWEST_WORDS).count() > 1
}

/// Cuts at stops that are outside speech. Speech runs on into "she said".
pub fn split(text: &str) -> Vec<String> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let (mut parts, mut start, mut in_speech) = (Vec::new(), 0, false);
    for (index, word) in words.iter().enumerate() {
        in_speech ^= word.matches(['"', '“', '”', '„', '«', '»']).count() % 2 == 1;
        let bare = word.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
        let is_short_form = word.ends_with('.')
            && (ABBREVIATIONS.contains(&bare.as_str())
                || bare.contains('.')
                || bare.chars().count() == 1
                || word.ends_with(".."));
        let ends_speech = word.ends_with(CLOSERS) && !word.trim_end_matches(CLOSERS).ends_with('.');
        let is_last = index + 1 == words.len();
        if is_last || (has_stop(word) && !in_speech && !is_short_form && !ends_speech) {
            parts.push(words[start..=index].join(" "));
            start = index + 1;
        }
    }
    parts
}
