//! The pack reader, as its callers use it.

mod dilemmas;
mod exports;
mod family_filter;
mod pictures;
mod refusals;
mod samples;
mod sheets;
mod text_formats;
mod words;
mod workbook;
mod workbooks;

use parlor_engine::Message;
use parlor_locales::Language;
use parlor_packs::{Question, Reading, read_questions};

/// In English, having checked that every language can say it.
fn say(message: &Message) -> String {
    assert!(Language::all().all(|language| language.try_say(message).is_some()), "{message:?}");
    Language::ENGLISH.say(message)
}

fn quiz(text: impl AsRef<[u8]>) -> Reading<Question> {
    read_questions(text.as_ref(), false).unwrap()
}

fn open_quiz(text: impl AsRef<[u8]>) -> Reading<Question> {
    read_questions(text.as_ref(), true).unwrap()
}

/// Each question as `question | answer | right answer* (explanation)`.
fn shown(reading: &Reading<Question>) -> Vec<String> {
    let show = |entry: &Question| {
        let star = |index| if entry.correct.contains(&index) { "*" } else { "" };
        let answers =
            entry.answers.iter().enumerate().map(|(index, text)| format!(" | {text}{}", star(index)));
        let explanation = entry.explanation.iter().map(|text| format!(" ({text})"));
        entry.question.clone() + &answers.chain(explanation).collect::<String>()
    };
    reading.entries.iter().map(show).collect()
}

/// Each skipped entry as its place and its reason's key.
fn skipped<T>(reading: &Reading<T>) -> Vec<String> {
    let show = |entry: &parlor_packs::Skipped| {
        say(&entry.reason);
        format!("{}: {}", say(&entry.place), entry.reason.key.trim_start_matches("pack-"))
    };
    reading.skipped.iter().map(show).collect()
}

fn notes<T>(reading: &Reading<T>) -> String {
    reading.notes.iter().map(say).collect::<Vec<_>>().join("\n")
}
