//! Reads a typed question by the files `locales/*/decks/twenty-questions*.txt`. It knows no secret.

mod grammar;
mod phrase;
mod sentence;
mod slots;
mod words;

use std::collections::{BTreeMap, HashMap};
use std::sync::{LazyLock, OnceLock};

use parlor_locales::Language;

use self::grammar::{Grammar, entries};
use self::phrase::{Compiler, Index};
use self::slots::{TEMPLATES, Template};
use self::words::{Vocabulary, WordId};
use super::amount::Amounts;
use super::facts::FACTS;
use super::query::Reading;
use super::table::{with_article, without_article};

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

pub struct Reader {
    grammar: Grammar,
    vocabulary: Vocabulary,
    /// With whether the phrase is the shown question.
    phrases: Index<(Meaning, bool)>,
    names: Index<Name>,
    /// By property.
    questions: Vec<&'static str>,
    /// By id, with articles in brackets.
    shown_names: HashMap<&'static str, &'static str>,
    /// The properties whose shown question has a word.
    topics: HashMap<WordId, Vec<usize>>,
}

/// `shown | one, another` as its parts.
fn shown_and_others(value: &'static str) -> (&'static str, impl Iterator<Item = &'static str>) {
    let (shown, others) = value.split_once('|').unwrap_or((value, ""));
    (shown.trim(), listed(others))
}

fn listed(text: &'static str) -> impl Iterator<Item = &'static str> {
    text.split(',').map(str::trim).filter(|one| !one.is_empty())
}

impl Reader {
    /// English stands in for a language that lacks the files.
    pub fn of(code: &str) -> &'static Self {
        static READERS: LazyLock<BTreeMap<&str, OnceLock<Reader>>> =
            LazyLock::new(|| Language::all().map(|language| (language.code(), OnceLock::new())).collect());
        let wanted = Language::best_of(code);
        let language =
            if FILES.iter().all(|file| wanted.deck(file).is_some()) { wanted } else { Language::ENGLISH };
        READERS[language.code()]
            .get_or_init(|| Self::new(FILES.map(|file| language.deck(file).unwrap_or_default())))
    }

    fn new([grammar, properties, things]: [&'static str; 3]) -> Self {
        let grammar = Grammar::read(grammar);
        let mut compiler = Compiler::new(&grammar);
        let (mut phrases, questions) = read_properties(properties, &mut compiler);
        for (key, template) in TEMPLATES {
            let (shown, _) = shown_and_others(grammar.value(key));
            let meaning = Meaning::Template { template, shown };
            phrases.add(compiler.plain(shown, false), (meaning, true));
            for text in grammar.values(key).flat_map(|value| shown_and_others(value).1) {
                phrases.add(compiler.pattern(text), (meaning, false));
            }
        }
        let (names, shown_names) = read_names(things, &mut compiler);
        let mut vocabulary = compiler.vocabulary;
        // Sorted, so that ids do not depend on a map's order.
        let mut small_words: Vec<&String> = grammar.classes.keys().chain(grammar.numbers.keys()).collect();
        small_words.sort();
        let others =
            grammar.units.iter().map(|unit| &unit.0).chain(&grammar.guess_words).chain(&grammar.open_words);
        for key in small_words.into_iter().chain(others) {
            vocabulary.learn(key);
        }
        let mut topics: HashMap<_, Vec<_>> = HashMap::new();
        for (property, question) in questions.iter().enumerate() {
            for id in words::cut(question).iter().filter_map(|word| vocabulary.id(&grammar::key_of(word))) {
                topics.entry(id).or_default().push(property);
            }
        }
        Self { grammar, vocabulary, phrases, names, questions, shown_names, topics }
    }

    /// With `wants_guess`, words that name a thing are a guess whatever else they might ask.
    pub fn read(&self, line: &str, wants_guess: bool) -> Result<Reading, Unread> {
        let words = self.vocabulary.words(line, &self.grammar);
        let Some(first) = words.first() else { return Err(Unread::Noise) };
        if words.len() > MOST_WORDS {
            return Err(Unread::Unknown);
        }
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
        let words = self.vocabulary.words(line, &self.grammar);
        let forms = words.iter().rev().filter(|word| word.matters()).flat_map(|word| &word.forms);
        let topics = forms.filter_map(|form| self.topics.get(&form.id)).filter(|topics| topics.len() <= 3);
        let mut near: Vec<_> = topics.flatten().map(|&property| self.questions[property]).collect();
        near.dedup();
        near.truncate(NEAR_QUESTIONS);
        near
    }
}

fn read_properties(
    text: &'static str,
    compiler: &mut Compiler,
) -> (Index<(Meaning, bool)>, Vec<&'static str>) {
    let mut phrases = Index::default();
    let mut questions = vec![""; FACTS.properties.len()];
    for (id, value) in entries(text) {
        let property = FACTS.property(id).unwrap_or_else(|| panic!("{id} is no property"));
        let (shown, others) = shown_and_others(value);
        if !shown.is_empty() {
            questions[property] = shown;
            let meaning = Meaning::Property { property, is_opposite: false, needs_kind: false };
            phrases.add(compiler.plain(shown, false), (meaning, true));
        }
        for text in others {
            let (is_opposite, needs_kind) = (text.starts_with('!'), text.ends_with("..."));
            let phrase = compiler.pattern(text.trim_start_matches('!').trim_end_matches('.'));
            phrases.add(phrase, (Meaning::Property { property, is_opposite, needs_kind }, false));
        }
    }
    (phrases, questions)
}

fn read_names(
    text: &'static str,
    compiler: &mut Compiler,
) -> (Index<Name>, HashMap<&'static str, &'static str>) {
    let (mut names, mut shown_names) = (Index::default(), HashMap::new());
    for (key, value) in entries(text) {
        let measured = |id| FACTS.measured(id).unwrap_or_else(|| panic!("{id} is no thing or yardstick"));
        if let Some(like) = key.strip_prefix('~') {
            let amounts = if like.is_empty() { Amounts::default() } else { measured(like).1 };
            for id in listed(value) {
                names.add(compiler.plain(id, true), Name { id, standing: Standing::Stranger, amounts });
            }
            continue;
        }
        let (id, amounts) = measured(key);
        let is_yardstick = FACTS.yardsticks.iter().any(|yardstick| yardstick.0 == id);
        let standing = if is_yardstick { Standing::Yardstick } else { Standing::Thing };
        let (shown, others) = shown_and_others(value);
        shown_names.insert(id, shown);
        for name in [without_article(shown)].into_iter().chain(others) {
            names.add(compiler.plain(name, true), Name { id, standing, amounts });
        }
    }
    (names, shown_names)
}
