//! Reads a typed question by the files `locales/*/decks/twenty-questions*.txt`. It knows no secret.

mod grammar;
mod load;
mod phrase;
mod sentence;
mod slots;
mod words;

use std::collections::{BTreeMap, HashMap};
use std::sync::{LazyLock, OnceLock};

use parlor_locales::Language;

use self::grammar::Grammar;
use self::phrase::Index;
use self::slots::Template;
use self::words::{Spelling, Vocabulary, WordId};
use super::amount::Amounts;
use super::facts::FACTS;
use super::query::Reading;
use super::table::{Deck, with_article};

pub const FILES: [&str; 3] = ["twenty-questions", "twenty-questions-properties", "twenty-questions-things"];
/// Bounds the search. No question that can be read is this long.
const MOST_WORDS: usize = 28;
const NEAR_QUESTIONS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unread {
    /// It may well be a good question.
    Unknown,
    /// It asks what, or which of two.
    NotYesOrNo,
    /// At most one word, and that one unknown.
    Noise,
}

#[derive(Clone, Copy)]
enum Meaning {
    Property { property: usize, is_opposite: bool, needs_kind: bool },
    Template { template: Template, shown: &'static str },
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    Yardstick,
    Thing,
    /// Certainly no secret.
    Stranger,
}

struct Name {
    id: &'static str,
    standing: Standing,
    amounts: Amounts,
}

/// By property: the wording of its opposite, where it has one.
type Opposites = HashMap<usize, &'static str>;

pub struct Reader {
    grammar: Grammar,
    vocabulary: Vocabulary,
    /// With whether the phrase is the shown question.
    phrases: Index<(Meaning, bool)>,
    names: Index<Name>,
    /// By property.
    questions: Vec<&'static str>,
    opposites: Opposites,
    /// By id, with articles in brackets.
    shown_names: HashMap<&'static str, &'static str>,
    /// The properties whose shown question has a word.
    topics: HashMap<WordId, Vec<usize>>,
    deck: OnceLock<Deck>,
}

impl Reader {
    /// English stands in for a language that lacks the files.
    pub fn of(code: &str) -> &'static Self {
        static READERS: LazyLock<BTreeMap<&str, OnceLock<Reader>>> =
            LazyLock::new(|| Language::all().map(|language| (language.code(), OnceLock::new())).collect());
        let wanted = Language::best_of(code);
        let language =
            if FILES.iter().all(|file| wanted.deck(file).is_some()) { wanted } else { Language::ENGLISH };
        READERS[language.code()].get_or_init(|| {
            Self::new(language.code(), FILES.map(|file| language.deck(file).unwrap_or_default()))
        })
    }

    /// The whole table, with this language's names.
    pub fn deck(&self) -> &Deck {
        self.deck.get_or_init(|| Deck::pack(self))
    }

    /// With `wants_guess`, words that name a thing are a guess whatever else they might ask.
    pub fn read(&self, line: &str, wants_guess: bool) -> Result<Reading, Unread> {
        self.read_with_retries(line, wants_guess).or_else(|unread| {
            // A remark may come first: "Tricky! Is it red?"
            let start = [". ", "! "].iter().filter_map(|stop| line.rfind(stop)).max().ok_or(unread)?;
            if line[..start].contains('?') || line[..start].ends_with('.') {
                return Err(unread);
            }
            self.read_with_retries(&line[start..], wants_guess).or(Err(unread))
        })
    }

    fn read_with_retries(&self, line: &str, wants_guess: bool) -> Result<Reading, Unread> {
        let mut spellings = words::rewritten(line, &self.grammar);
        let mut reading = self.read_words(&spellings, wants_guess);
        for rule in &self.grammar.retries {
            if reading == Err(Unread::Unknown) && words::rewrite(&mut spellings, rule) {
                reading = self.read_words(&spellings, wants_guess).or(reading);
            }
        }
        reading
    }

    fn read_words(&self, spellings: &[Spelling], wants_guess: bool) -> Result<Reading, Unread> {
        if spellings.len() > MOST_WORDS {
            return Err(Unread::Unknown);
        }
        let words = self.vocabulary.words(spellings, &self.grammar);
        let Some(first) = words.first() else { return Err(Unread::Noise) };
        if self.grammar.open_words.contains(&first.key) {
            return Err(Unread::NotYesOrNo);
        }
        let announced = words.iter().position(|word| self.grammar.guess_words.contains(&word.key));
        let announced = announced.filter(|&at| !words[..at].iter().any(words::Word::matters));
        let words = &words[announced.map_or(0, |at| at + 1)..];
        let guess = self.as_guess(words).map(|(_, guess)| guess.reading);
        let names = guess.as_ref().and_then(|guess| guess.names.clone());
        match guess.filter(|_| wants_guess || announced.is_some()).map_or_else(|| self.sentence(words), Ok) {
            Ok(reading) => Ok(Reading { names, ..reading }),
            Err(_)
                if words.len() < 2
                    && words.iter().all(|word| word.forms.is_empty())
                    && announced.is_none() =>
            {
                Err(Unread::Noise)
            }
            Err(unread) => Err(unread),
        }
    }

    /// With its article in brackets.
    pub fn name(&self, id: &str) -> Option<&'static str> {
        self.shown_names.get(id).copied()
    }

    pub fn guess(&self, id: &str) -> Option<String> {
        Some(self.grammar.value("is").replace("{x}", &with_article(self.name(id)?)))
    }

    pub fn question(&self, id: &str) -> Option<&'static str> {
        Some(self.questions[FACTS.property(id)?]).filter(|question| !question.is_empty())
    }

    /// Questions that share a telling word with `line`.
    pub fn near(&self, line: &str) -> Vec<&'static str> {
        let words = self.vocabulary.words(&words::rewritten(line, &self.grammar), &self.grammar);
        let forms = words.iter().rev().filter(|word| word.matters()).flat_map(|word| &word.forms);
        let topics = forms.filter_map(|form| self.topics.get(&form.id)).filter(|topics| topics.len() <= 3);
        let mut near: Vec<_> = topics.flatten().map(|&property| self.questions[property]).collect();
        near.dedup();
        near.truncate(NEAR_QUESTIONS);
        near
    }
}
