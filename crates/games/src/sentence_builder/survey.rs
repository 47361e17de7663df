use std::sync::OnceLock;

use super::Sentence;
use super::grammar::{self, Chapter, Member};

/// A tale's cast and chapter. The first view that needs them reads the tale, and the others share that.
#[derive(Clone, Debug, Default)]
pub struct Survey(OnceLock<(Vec<Member>, Chapter)>);

impl Survey {
    /// A tale that has changed needs a new `Survey`.
    pub fn of(&self, tale: &[Sentence], is_english: bool) -> (Vec<Member>, Chapter) {
        self.0.get_or_init(|| grammar::survey(tale, is_english)).clone()
    }
}

/// It follows from the tale, so it tells no two games apart.
impl PartialEq for Survey {
    fn eq(&self, _other: &Self) -> bool {
        true
    }
}
