//! The deck of words, and the order in which they come up.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};
use std::sync::{Arc, LazyLock, OnceLock};

use parlor_engine::{Message, Rng, msg};
use parlor_locales::Language;
use parlor_packs::{Verdict, judge};
use serde::{Deserialize, Serialize};

use super::Settings;
use crate::common::data::data_lines;
use crate::common::pile::own_words;

pub const DECK_NAME: &str = "sketch";
const MIN_WORDS: usize = 5;
const MOST_SPENT_WORDS: usize = 5_000;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Word {
    pub text: String,
    /// Names the thing in every language. A host's own words have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub concept: Option<String>,
    /// Other spellings that count as right.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub also: Vec<String>,
}

impl Word {
    pub fn judge(&self, guess: &str) -> Verdict {
        judge(guess, std::iter::once(&self.text).chain(&self.also).map(String::as_str))
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Deck {
    pub words: Vec<Word>,
    /// Words that this room has drawn lately. They come up once `words` is used up.
    pub spent: Vec<Word>,
}

impl Deck {
    pub fn new(settings: &Settings, spent: &[String]) -> Result<Self, Message> {
        let all = if settings.custom_words.is_empty() {
            built_in(settings.language.get())
        } else {
            let words = own_words(&settings.custom_words, MIN_WORDS)?;
            words.into_iter().map(|text| Word { text, concept: None, also: Vec::new() }).collect()
        };
        let spent: HashSet<&String> = spent.iter().collect();
        let (spent, words) = all.into_iter().partition(|word| spent.contains(&word.text));
        Ok(Self { words, spent })
    }
}

pub fn built_in(language: Language) -> Vec<Word> {
    let entries = data_lines(language.deck(DECK_NAME).unwrap_or_default());
    let word = |line: &str| {
        let (concept, spellings) = line.split_once('=')?;
        let mut spellings = spellings.split('|').map(|spelling| spelling.trim().to_owned());
        Some(Word {
            text: spellings.next()?,
            concept: Some(concept.trim().to_owned()),
            also: spellings.collect(),
        })
    };
    entries.filter_map(word).collect()
}

/// One copy for all rooms: a room's own would be most of its memory.
fn shared_words(language: Language) -> Arc<[Word]> {
    type Lists = BTreeMap<&'static str, OnceLock<Arc<[Word]>>>;
    static LISTS: LazyLock<Lists> =
        LazyLock::new(|| Language::all().map(|one| (one.code(), OnceLock::new())).collect());
    Arc::clone(LISTS[language.code()].get_or_init(|| built_in(language).into()))
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pile {
    words: Arc<[Word]>,
    /// Places in `words`.
    pub(super) unused: VecDeque<u32>,
    used: Vec<u32>,
}

impl Pile {
    pub fn new(Deck { mut words, spent }: Deck, language: Language, rng: &mut Rng) -> Result<Self, Message> {
        let (fresh, count) = (words.len(), words.len() + spent.len());
        if count < MIN_WORDS {
            return Err(msg!("words-too-few", count = count, min = MIN_WORDS));
        }
        words.extend(spent);
        let shared = shared_words(language);
        let places: HashMap<&Word, u32> = shared.iter().zip(0..).collect();
        let (words, mut unused) = match words.iter().map(|word| places.get(word).copied()).collect() {
            Some(places) => (shared, places),
            None => (words.into(), Vec::from_iter((0..).take(count))),
        };
        let used = unused.split_off(fresh);
        rng.shuffle(&mut unused);
        Ok(Self { words, unused: unused.into(), used })
    }

    fn word(&self, place: u32) -> &Word {
        &self.words[place as usize]
    }

    /// The next words to choose from; those passed over go to the back. At the end of the list
    /// there may be fewer than `count`, since no word returns before then.
    pub fn offer(&mut self, count: usize, rng: &mut Rng) -> Vec<Word> {
        if self.unused.is_empty() {
            // The word just drawn stays last, so that it does not come straight back.
            let last = self.used.len() - 1;
            rng.shuffle(&mut self.used[..last]);
            self.unused = std::mem::take(&mut self.used).into();
        }
        let count = count.min(self.unused.len());
        let choices = self.unused.iter().take(count).map(|&place| self.word(place).clone()).collect();
        self.unused.rotate_left(count);
        choices
    }

    pub fn use_up(&mut self, word: &Word) {
        self.unused.retain(|&place| self.words[place as usize] != *word);
        self.used.extend((0..).zip(&*self.words).find(|(_, known)| *known == word).map(|(place, _)| place));
    }

    /// This list's used words, and those of `before` that belong to other lists.
    pub fn spent(&self, before: &[String]) -> Vec<String> {
        let text = |&place: &u32| &self.word(place).text;
        let listed: HashSet<&String> = self.unused.iter().chain(&self.used).map(text).collect();
        let elsewhere = before.iter().filter(|word| !listed.contains(word));
        self.used.iter().map(text).chain(elsewhere).take(MOST_SPENT_WORDS).cloned().collect()
    }
}
