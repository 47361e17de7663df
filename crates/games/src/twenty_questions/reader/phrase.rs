//! Patterns of words, and how well a question fits one.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use super::grammar::{Class, Grammar, key_of};
use super::words::{Cost, Vocabulary, Word, WordId, rewritten};

/// More than any likely reading in order.
const OUT_OF_ORDER: Cost = 12;
/// As in "the Great Wall of China".
const LONGEST_SLOT: usize = 6;

#[derive(Clone, Debug)]
enum Place {
    /// The ids are sorted.
    One(Arc<[WordId]>),
    Any(Arc<[WordId]>),
    Slot,
}

#[derive(Clone, Debug)]
pub struct Phrase(Vec<Place>);

impl Phrase {
    pub fn needed_words(&self) -> usize {
        self.0.iter().filter(|place| matches!(place, Place::One(_))).count()
    }
}

/// The words that fill each slot.
pub type Slots = Vec<Range<usize>>;

pub struct Compiler<'a> {
    pub grammar: &'a Grammar,
    pub vocabulary: Vocabulary,
    /// Most places recur, and their sets are long.
    compiled: HashMap<String, Vec<Place>>,
}

impl<'a> Compiler<'a> {
    pub fn new(grammar: &'a Grammar) -> Self {
        Self { grammar, vocabulary: Vocabulary::default(), compiled: HashMap::new() }
    }

    pub fn pattern(&mut self, text: &str) -> Phrase {
        Phrase(text.split_whitespace().flat_map(|place| self.places(place)).collect())
    }

    /// A question or a name as people write it. Its skippable words may be left out.
    pub fn plain(&mut self, text: &str, is_name: bool) -> Phrase {
        let mut places = Vec::new();
        for (index, part) in text.split(['{', '}']).enumerate() {
            if index % 2 == 1 {
                places.push(Place::Slot);
                continue;
            }
            for (_, key) in rewritten(part, self.grammar) {
                let ids = [self.vocabulary.learn(&key)].into();
                match self.grammar.classes.get(&key) {
                    _ if is_name => places.push(Place::One(ids)),
                    Some(Class::Filler | Class::Definite | Class::Does) => {}
                    Some(Class::Article | Class::Soft) => places.push(Place::Any(ids)),
                    _ => places.push(Place::One(ids)),
                }
            }
        }
        // Otherwise it would fit any question that has nothing but skippable words.
        if places.iter().all(|place| matches!(place, Place::Any(_))) {
            for place in &mut places {
                if let Place::Any(ids) = place {
                    *place = Place::One(ids.clone());
                }
            }
        }
        Phrase(places)
    }

    fn places(&mut self, text: &str) -> Vec<Place> {
        if let Some(places) = self.compiled.get(text) {
            return places.clone();
        }
        let places = match text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) {
            Some(choices) => vec![Place::Any(self.ids(choices))],
            None if text.starts_with('{') => vec![Place::Slot],
            None if text.starts_with('@') && !text.contains('/') => self.pattern(self.grammar.value(text)).0,
            None => vec![Place::One(self.ids(text))],
        };
        self.compiled.insert(text.to_owned(), places.clone());
        places
    }

    fn ids(&mut self, choices: &str) -> Arc<[WordId]> {
        let mut ids = Vec::new();
        for choice in choices.split('/') {
            if !choice.starts_with('@') {
                let is_word = !choice.is_empty() && choice.chars().all(char::is_alphanumeric);
                assert!(is_word, "{choice:?} in {choices} is not one word");
                ids.push(self.vocabulary.learn(&key_of(choice)));
                continue;
            }
            match &self.places(choice)[..] {
                [Place::One(set) | Place::Any(set)] => ids.extend(set.iter()),
                _ => panic!("{choice} is a row of places, and cannot stand between slashes"),
            }
        }
        ids.sort_unstable();
        ids.into()
    }
}

/// One attempt to fit phrases to words.
pub struct Fitting<'a> {
    pub words: &'a [Word],
    /// A name takes articles for nothing, but no verb's ending, and no "does".
    pub is_name: bool,
    pub any_order: bool,
}

impl Fitting<'_> {
    /// Calls `found` with each way in which `phrase` accounts for all of the words.
    pub fn fit(&self, phrase: &Phrase, found: &mut dyn FnMut(Cost, &Slots)) {
        self.walk(&phrase.0, 0, 0, &mut Vec::new(), found);
        if let Some(cost) = self.any_order.then(|| self.fit_in_any_order(&phrase.0)).flatten() {
            found(cost, &Vec::new());
        }
    }

    fn cost_to_skip(&self, word: &Word) -> Option<Cost> {
        match word.class {
            Class::Article if self.is_name => Some(0),
            Class::Does if self.is_name => None,
            _ => word.cost_to_skip(),
        }
    }

    fn cost_to_take(&self, word: &Word, ids: &[WordId]) -> Option<Cost> {
        let forms = word.forms.iter().filter(|form| form.suits_names || !self.is_name);
        forms.filter(|form| ids.binary_search(&form.id).is_ok()).map(|form| form.cost).min()
    }

    fn walk(
        &self,
        places: &[Place],
        from: usize,
        mut cost: Cost,
        slots: &mut Slots,
        found: &mut dyn FnMut(Cost, &Slots),
    ) {
        let [place, rest @ ..] = places else {
            let skips: Option<Cost> = self.words[from..].iter().map(|word| self.cost_to_skip(word)).sum();
            return skips.into_iter().for_each(|skips| found(cost + skips, slots));
        };
        if let Place::Any(_) = place {
            self.walk(rest, from, cost, slots, found);
        }
        for (at, word) in self.words.iter().enumerate().skip(from) {
            match place {
                Place::One(ids) | Place::Any(ids) => {
                    // Only the first word that fits is tried, which keeps the search small.
                    if let Some(own) = self.cost_to_take(word, ids) {
                        let next = if let Place::Any(_) = place { places } else { rest };
                        return self.walk(next, at + 1, cost + own, slots, found);
                    }
                }
                Place::Slot => {
                    for end in at + 1..=self.words.len().min(at + LONGEST_SLOT) {
                        slots.push(at..end);
                        self.walk(rest, end, cost, slots, found);
                        slots.pop();
                    }
                }
            }
            let Some(skip) = self.cost_to_skip(word) else { return };
            cost += skip;
        }
    }

    fn fit_in_any_order(&self, places: &[Place]) -> Option<Cost> {
        let mut left: Vec<&Word> = self.words.iter().collect();
        let mut cost = OUT_OF_ORDER;
        for place in places {
            match place {
                Place::One(ids) => {
                    let costs = left.iter().enumerate();
                    let (own, at) =
                        costs.filter_map(|(at, word)| Some((self.cost_to_take(word, ids)?, at))).min()?;
                    left.remove(at);
                    cost += own;
                }
                Place::Any(_) => {}
                Place::Slot => return None,
            }
        }
        let cheapest = |word: &&Word| {
            let takes = places.iter().filter_map(|place| match place {
                Place::Any(ids) => self.cost_to_take(word, ids),
                _ => None,
            });
            takes.chain(self.cost_to_skip(word)).min()
        };
        Some(cost + left.iter().map(cheapest).sum::<Option<Cost>>()?)
    }
}

/// Phrases with their meanings, found by a word that they cannot do without.
pub struct Index<T> {
    entries: Vec<(Phrase, T)>,
    by_word: HashMap<Option<WordId>, Vec<usize>>,
}

impl<T> Default for Index<T> {
    fn default() -> Self {
        Self { entries: Vec::new(), by_word: HashMap::new() }
    }
}

impl<T> Index<T> {
    pub fn add(&mut self, phrase: Phrase, meaning: T) {
        let needed = phrase.0.iter().rev().filter_map(|place| match place {
            Place::One(ids) => Some(ids.iter().copied().map(Some).collect::<Vec<_>>()),
            _ => None,
        });
        for id in needed.min_by_key(Vec::len).unwrap_or(vec![None]) {
            self.by_word.entry(id).or_default().push(self.entries.len());
        }
        self.entries.push((phrase, meaning));
    }

    /// Those that might fit `words`, in the order in which they were added.
    pub fn candidates(&self, words: &[Word]) -> impl Iterator<Item = &(Phrase, T)> {
        let ids = words.iter().flat_map(|word| &word.forms).map(|form| Some(form.id)).chain([None]);
        let mut places: Vec<usize> = ids.filter_map(|id| self.by_word.get(&id)).flatten().copied().collect();
        places.sort_unstable();
        places.dedup();
        places.into_iter().map(|place| &self.entries[place])
    }
}
