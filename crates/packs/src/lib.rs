//! What people type: word lists, guesses, names and chat.

mod fold;
mod matching;
pub mod text;
mod words;

pub use fold::fold;
pub use matching::{Verdict, judge};
pub use words::{BadWord, MAX_WORD_LENGTH, clean_words};
