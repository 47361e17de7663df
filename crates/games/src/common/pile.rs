//! A party game's cards: shuffled, and none twice until all have come up, across a room's games too.

use std::collections::HashSet;

use parlor_engine::{Message, Rng, is_printable, msg};
use parlor_packs::{BadWord, Dilemma, MAX_WORD_LENGTH, Question, clean_words};
use serde::{Deserialize, Serialize};

const MOST_SPENT_CARDS: usize = 2_000;

pub trait Card: Clone {
    /// What a room remembers it by.
    fn name(&self) -> String;
}

impl Card for String {
    fn name(&self) -> String {
        self.clone()
    }
}

impl Card for Dilemma {
    fn name(&self) -> String {
        format!("{} | {}", self.a, self.b)
    }
}

impl Card for Question {
    fn name(&self) -> String {
        // "Which is the odd one out?" can be asked more than once.
        format!(
            "{} {} {}",
            self.question,
            self.answers.join("|"),
            self.picture.as_deref().unwrap_or_default()
        )
    }
}

/// Heaps of cards, each used up before the next is begun.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Deck<C>(Vec<Vec<C>>);

impl<C> Default for Deck<C> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<C: Card> Deck<C> {
    pub fn new(cards: Vec<C>, spent: &[String]) -> Self {
        Self::of_heaps(vec![cards], spent)
    }

    /// The cards that are `spent` go into a last heap. One that is there twice counts once.
    pub fn of_heaps(mut heaps: Vec<Vec<C>>, spent: &[String]) -> Self {
        let spent: HashSet<&String> = spent.iter().collect();
        let (mut last, mut names) = (Vec::new(), HashSet::new());
        for heap in &mut heaps {
            heap.retain(|card| names.insert(card.name()));
            last.extend(heap.extract_if(.., |card| spent.contains(&card.name())));
        }
        heaps.push(last);
        Self(heaps)
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(Vec::len).sum()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pile<C> {
    cards: Vec<C>,
    drawn: usize,
    /// How many cards the room had not seen when this pass through the pile began.
    fresh: usize,
}

impl<C: Card> Pile<C> {
    pub fn new(Deck(mut heaps): Deck<C>, least: usize, rng: &mut Rng) -> Result<Self, Message> {
        heaps.iter_mut().for_each(|heap| rng.shuffle(heap));
        let spent = heaps.last().map_or(0, Vec::len);
        let cards = heaps.concat();
        if cards.len() < least.max(1) {
            return Err(msg!("words-too-few", count = cards.len(), min = least.max(1)));
        }
        Ok(Self { fresh: cards.len() - spent, cards, drawn: 0 })
    }

    pub fn draw(&mut self, rng: &mut Rng) -> C {
        if self.drawn == self.cards.len() {
            // The card just drawn stays last, so that it does not come straight back.
            rng.shuffle(&mut self.cards[..self.drawn - 1]);
            (self.drawn, self.fresh) = (0, 0);
        }
        self.drawn += 1;
        self.cards[self.drawn - 1].clone()
    }

    pub fn cards(&self) -> &[C] {
        &self.cards
    }

    /// What the room has seen since it last got through all of these cards, and the rest of `before`.
    pub fn spent(&self, before: &[String]) -> Vec<String> {
        let names = |cards: &[C]| cards.iter().map(C::name).collect::<Vec<_>>();
        let has_begun_anew = self.drawn > self.fresh;
        let drawn = names(&self.cards[if has_begun_anew { self.fresh } else { 0 }..self.drawn]);
        let replaced: HashSet<String> =
            if has_begun_anew { names(&self.cards) } else { drawn.clone() }.into_iter().collect();
        let kept = before.iter().filter(|name| !replaced.contains(*name)).cloned();
        drawn.into_iter().chain(kept).take(MOST_SPENT_CARDS).collect()
    }
}

/// A host's list of words, cleaned.
pub fn own_words(entries: &[String], least: usize) -> Result<Vec<String>, Message> {
    let start_of =
        |place: usize| entries[place - 1].chars().filter(|&c| is_printable(c)).take(20).collect::<String>();
    let words = clean_words(entries).map_err(|bad| match bad {
        BadWord::TooLong(place) => {
            msg!("words-too-long", place = place, start = start_of(place), max = MAX_WORD_LENGTH)
        }
        BadWord::NoLetters(place) => msg!("words-no-letters", place = place, start = start_of(place)),
    })?;
    if words.len() < least {
        return Err(msg!("words-too-few", count = words.len(), min = least));
    }
    Ok(words)
}

/// A host's list of cards, cleaned and without repeats.
pub fn own_cards<C: Card>(
    entries: &[C],
    clean: impl Fn(&C) -> Result<C, Message>,
) -> Result<Vec<C>, Message> {
    let cleaned = entries.iter().zip(1..).map(|(card, place): (_, usize)| {
        clean(card).map_err(|reason| msg!("party-bad-entry", place = place, reason = reason))
    });
    let mut cards = cleaned.collect::<Result<Vec<C>, Message>>()?;
    let mut seen = HashSet::new();
    cards.retain(|card| seen.insert(card.name()));
    Ok(cards)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn across_games_every_card_comes_up_before_any_comes_again() {
        let cards: Vec<String> = (0..10).map(|number| number.to_string()).collect();
        let (mut rng, mut spent, mut seen) = (Rng::from_number(1), Vec::new(), Vec::new());
        for _ in 0..5 {
            let mut pile = Pile::new(Deck::new(cards.clone(), &spent), 1, &mut rng).unwrap();
            seen.extend((0..2).map(|_| pile.draw(&mut rng)));
            spent = pile.spent(&spent);
        }
        for _ in 0..10 {
            let mut pile = Pile::new(Deck::new(cards.clone(), &spent), 1, &mut rng).unwrap();
            seen.push(pile.draw(&mut rng));
            spent = pile.spent(&spent);
        }
        assert_ne!(seen[..10], cards);
        for pass in seen.chunks_mut(10) {
            pass.sort();
            assert_eq!(pass, cards);
        }
    }

    #[test]
    fn a_pile_that_runs_out_never_gives_the_same_card_twice_running() {
        let mut rng = Rng::from_number(2);
        let mut pile =
            Pile::new(Deck::new(vec!["a".to_owned(), "b".into(), "c".into()], &[]), 1, &mut rng).unwrap();
        let drawn: Vec<String> = (0..60).map(|_| pile.draw(&mut rng)).collect();
        assert!(drawn.windows(2).all(|pair| pair[0] != pair[1]));
    }
}
