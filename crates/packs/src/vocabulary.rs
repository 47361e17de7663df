//! The words that the reader knows. Each language lists its own in `packs.ftl`.

use std::collections::HashMap;
use std::sync::LazyLock;

use parlor_engine::{Message, msg};
use parlor_locales::Language;

use crate::fold;

/// No known word is longer, so a longer text needs no folding.
const MAX_BYTES: usize = 80;

/// English comes first, and so wins a word that several languages share.
pub fn languages() -> impl Iterator<Item = Language> {
    [Language::ENGLISH].into_iter().chain(Language::all().filter(|&other| other != Language::ENGLISH))
}

pub fn spellings(language: Language, list: &Message) -> Vec<String> {
    language.say(list).split(',').map(|spelling| spelling.trim().to_owned()).collect()
}

/// What each spelling means, in any language and letter case, with or without accents and spaces.
pub struct Vocabulary<T>(HashMap<String, (T, Language)>);

impl<T: Copy> Vocabulary<T> {
    pub fn new(lists: &[(Message, T)]) -> Self {
        let mut meanings = HashMap::new();
        for language in languages() {
            for (list, meaning) in lists {
                for spelling in spellings(language, list) {
                    meanings.entry(fold(&spelling)).or_insert((*meaning, language));
                }
            }
        }
        Self(meanings)
    }

    pub fn get(&self, text: &str) -> Option<(T, Language)> {
        if text.len() > MAX_BYTES { None } else { self.0.get(&fold(text)).copied() }
    }
}

#[derive(Clone, Copy)]
pub struct Truth {
    pub value: bool,
    pub language: Language,
}

pub fn truth(text: &str) -> Option<Truth> {
    static WORDS: LazyLock<Vocabulary<bool>> =
        LazyLock::new(|| Vocabulary::new(&[(msg!("pack-true"), true), (msg!("pack-false"), false)]));
    WORDS.get(text).map(|(value, language)| Truth { value, language })
}

/// Also takes T, F, yes and no, which could be ordinary answers outside a true-or-false column.
pub fn loose_truth(text: &str) -> Option<Truth> {
    static WORDS: LazyLock<Vocabulary<bool>> =
        LazyLock::new(|| Vocabulary::new(&[(msg!("pack-yes"), true), (msg!("pack-no"), false)]));
    truth(text).or_else(|| WORDS.get(text).map(|(value, language)| Truth { value, language }))
}

impl Truth {
    /// True and false, and the index of the right one.
    pub fn answers(self) -> (Vec<String>, Vec<usize>) {
        let word = |list| spellings(self.language, &list).swap_remove(0);
        (vec![word(msg!("pack-true")), word(msg!("pack-false"))], vec![usize::from(!self.value)])
    }
}
