//! What people type and bring: packs of words and questions, guesses, names and chat.

mod entry;
mod fold;
mod matching;
mod reading;
pub mod text;
mod words;

pub use entry::{
    Dilemma, MAX_ANSWER_LENGTH, MAX_ANSWERS, MAX_EXPLANATION_LENGTH, MAX_QUESTION_LENGTH, PackKind,
    QUESTION_SECONDS, Question,
};
pub use fold::fold;
pub use matching::{Verdict, judge};
pub use reading::{MAX_ENTRIES, MAX_FILE_BYTES, Reading, Skipped};
pub use words::{BadWord, MAX_WORD_LENGTH, clean_words};
