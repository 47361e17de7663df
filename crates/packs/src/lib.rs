//! What people type and bring: packs of words and questions, guesses, names and chat.

mod dilemmas;
mod entry;
mod export;
mod fold;
mod formula;
mod heading;
mod json;
mod matching;
mod picture;
mod questions;
mod reading;
mod rude;
mod source;
pub mod text;
mod vocabulary;
mod word_list;
mod words;

pub use dilemmas::read_dilemmas;
pub use entry::{
    Dilemma, MAX_ANSWER_LENGTH, MAX_ANSWERS, MAX_EXPLANATION_LENGTH, MAX_QUESTION_LENGTH, PackKind,
    QUESTION_SECONDS, Question,
};
pub use export::{Export, csv_of, export_dilemmas, export_questions, export_words, template};
pub use fold::fold;
pub use matching::{Verdict, judge};
pub use picture::{MAX_PICTURE_BYTES, picture_of_data_uri, reencode_picture};
pub use questions::read_questions;
pub use reading::{MAX_ENTRIES, MAX_FILE_BYTES, Reading, Skipped};
pub use rude::is_rude;
pub use word_list::read_words;
pub use words::{BadWord, MAX_WORD_LENGTH, clean_words};
