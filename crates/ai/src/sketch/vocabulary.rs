//! The words that bots know in one language, and the concepts that they name.

use std::collections::{HashMap, HashSet};
use std::sync::{LazyLock, OnceLock};

use parlor_games::sketch::built_in;
use parlor_locales::Language;
use parlor_packs::fold;

use crate::artist::Subject;
use crate::recognizer::Category;

pub struct Vocabulary {
    language: Language,
    /// The deck's words as shown.
    shown: Vec<Subject>,
    /// Its other spellings.
    also: Vec<Subject>,
    /// By folded spelling.
    concepts: HashMap<String, Option<String>>,
}

impl Vocabulary {
    pub fn of(language: Language) -> &'static Self {
        static ALL: LazyLock<HashMap<&str, OnceLock<Vocabulary>>> =
            LazyLock::new(|| Language::all().map(|language| (language.code(), OnceLock::new())).collect());
        ALL[language.code()].get_or_init(|| {
            let (mut shown, mut also) = (Vec::new(), Vec::new());
            for word in built_in(language) {
                let subject = |text| Subject { word: text, concept: word.concept.clone() };
                also.extend(word.also.into_iter().map(subject));
                shown.push(subject(word.text));
            }
            let concepts =
                also.iter().chain(&shown).map(|known| (fold(&known.word), known.concept.clone())).collect();
            Self { language, shown, also, concepts }
        })
    }

    /// A host's word is known where it is spelt as one in the deck, or as a category in English.
    pub fn subject(&self, word: &str) -> Subject {
        let as_english = || (self.language == Language::ENGLISH).then(|| crate::recognizer::concept_id(word));
        let concept = self.concepts.get(&fold(word)).cloned().unwrap_or_else(as_english);
        Subject { word: word.to_owned(), concept }
    }

    pub fn deck(&self) -> &[Subject] {
        &self.shown
    }

    /// What the hidden word could be. This loads the recogniser.
    pub fn candidates(&self, has_own_words: bool) -> Vec<Subject> {
        let mut candidates = self.shown.clone();
        if has_own_words {
            let names = Category::all().filter(|_| self.language == Language::ENGLISH);
            candidates.extend(self.also.iter().cloned().chain(names.map(|name| self.subject(name.name()))));
            let mut seen = HashSet::new();
            candidates.retain(|candidate| seen.insert(fold(&candidate.word)));
        }
        candidates
    }
}
