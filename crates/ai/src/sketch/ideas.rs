//! Ranks what the hidden word could be, from the picture, the hint and what has been tried.

use std::collections::HashMap;

use parlor_packs::text::graphemes;
use parlor_packs::{Verdict, fold, judge};

use super::Slot;
use crate::artist::Subject;
use crate::chair::ChatLine;
use crate::recognizer::{Category, Look};

/// A word's weight is how much likelier the picture makes it, so 1 is "no evidence either way".
/// The recogniser cannot vouch for a word that it does not know, which gets a little less.
const UNKNOWN_WEIGHT: f32 = 0.6;
/// The weight of all that a host's own list may hold and the bot has never heard of.
const UNHEARD_OF_WEIGHT: f32 = 30.0;
/// The share of the last glance that carries over, and with it ideas that were not yet guessed.
const MEMORY: f32 = 0.2;
/// What a model's idea adds to its word.
const SUGGESTION_WEIGHT: f32 = 60.0;

struct Idea {
    word: String,
    category: Option<Category>,
    weight: f32,
}

pub struct Ideas {
    all: Vec<Idea>,
    is_list_known: bool,
}

impl Ideas {
    pub fn new(candidates: Vec<Subject>, is_list_known: bool) -> Self {
        let idea = |Subject { word, concept }| {
            let category = concept.and_then(|concept: String| Category::of_concept(&concept));
            Idea { word, category, weight: 0.0 }
        };
        Self { all: candidates.into_iter().map(idea).collect(), is_list_known }
    }

    pub fn see(&mut self, look: &Look) {
        let count = Category::all().len() as f32;
        let likelihoods: HashMap<Category, f32> = look.rank(Category::all()).into_iter().collect();
        for idea in &mut self.all {
            let seen = idea.category.map_or(UNKNOWN_WEIGHT, |category| likelihoods[&category] * count);
            idea.weight = MEMORY * idea.weight + seen;
        }
    }

    pub fn suggest(&mut self, word: String) {
        match self.all.iter_mut().find(|idea| fold(&idea.word) == fold(&word)) {
            Some(idea) => idea.weight += SUGGESTION_WEIGHT,
            None => self.all.push(Idea { word, category: None, weight: SUGGESTION_WEIGHT }),
        }
    }

    /// The words that are still possible, the likeliest first.
    pub fn ranked(&self, clues: &Clues) -> Vec<Candidate> {
        let mut possible: Vec<&Idea> = self.all.iter().filter(|idea| clues.allow(&idea.word)).collect();
        possible.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        let unheard_of = if self.is_list_known { f32::MIN_POSITIVE } else { UNHEARD_OF_WEIGHT };
        let total = unheard_of + possible.iter().map(|idea| idea.weight).sum::<f32>();
        let candidate = |idea: &Idea| Candidate {
            word: idea.word.clone(),
            likelihood: idea.weight / total,
            weight: idea.weight,
        };
        possible.into_iter().map(candidate).collect()
    }
}

pub struct Candidate {
    pub word: String,
    pub likelihood: f32,
    weight: f32,
}

impl Candidate {
    /// Whether the picture speaks for it, and not only the hint.
    pub fn is_seen(&self) -> bool {
        self.weight > 1.0
    }

    /// Whether the picture speaks against it.
    pub fn is_unlike(&self) -> bool {
        self.weight < UNKNOWN_WEIGHT
    }
}

/// What the hint and this turn's chat say about the word.
pub struct Clues<'a> {
    pub slots: &'a [Slot],
    pub chat: &'a [ChatLine],
}

impl Clues<'_> {
    pub fn allow(&self, word: &str) -> bool {
        let near_miss = |line: &ChatLine| match line {
            ChatLine::Own { text, is_warm: true } => judge(text, [word]) != Verdict::Wrong,
            _ => true,
        };
        self.fit_the_hint(word) && !self.was_tried(word) && self.chat.iter().all(near_miss)
    }

    pub fn has_letters(&self) -> bool {
        self.slots.iter().any(|slot| slot.letter && slot.text.is_some())
    }

    pub fn was_tried(&self, word: &str) -> bool {
        let word = fold(word);
        self.chat.iter().any(|line| match line {
            ChatLine::Own { text, .. } | ChatLine::Other { text, .. } => fold(text) == word,
            ChatLine::Notice(_) => false,
        })
    }

    /// A space and a hyphen count as the same gap.
    fn fit_the_hint(&self, word: &str) -> bool {
        let fits = |(slot, letter): (&Slot, String)| match &slot.text {
            Some(shown) => fold(shown) == letter,
            None => slot.letter && !letter.is_empty(),
        };
        graphemes(word).count() == self.slots.len()
            && self.slots.iter().zip(graphemes(word).map(fold)).all(fits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn possible(hint: &str, chat: &[ChatLine]) -> Vec<String> {
        let words = ["cat", "Car", "bat", "hat", "hot dog", "hotdogs", "ice-cap", "café"];
        let subjects = words.map(|word| Subject { word: word.into(), concept: None });
        let slot = |c: char| Slot { text: (c != '_').then(|| c.into()), letter: c != ' ' };
        let slots: Vec<Slot> = hint.chars().map(slot).collect();
        let ranked = Ideas::new(subjects.into(), true).ranked(&Clues { slots: &slots, chat });
        ranked.into_iter().map(|candidate| candidate.word).collect()
    }

    #[test]
    fn a_word_must_fit_the_hints_letters_and_gaps() {
        assert_eq!(possible("c__", &[]), ["cat", "Car"]);
        assert_eq!(possible("___ ___", &[]), ["hot dog", "ice-cap"]);
        assert_eq!(possible("___E", &[]), ["café"]);
    }

    #[test]
    fn anyones_wrong_guess_is_left_out_and_a_near_miss_narrows_the_rest() {
        let other = ChatLine::Other { name: "A".into(), text: "HAT!".into() };
        assert_eq!(possible("___", &[other]), ["cat", "Car", "bat"]);
        assert_eq!(possible("___", &[ChatLine::Own { text: "hat".into(), is_warm: true }]), ["cat", "bat"]);
    }
}
