//! Puts phrases together: negation, "a red fruit", "an animal that flies", "and" and "or".

use std::cmp::Reverse;

use super::super::facts::{FACTS, Role};
use super::super::query::{Query, Reading};
use super::grammar::Class;
use super::phrase::Fitting;
use super::words::{Cost, Word};
use super::{Meaning, Name, Reader, Standing, Unread};

/// Between equal fits the shown question wins, then the phrase that needs more words, then a guess.
const OTHER_PHRASE: Cost = 1;
const GUESS: Cost = 2;
const MOST_JOINS: usize = 3;

pub struct Part {
    pub reading: Reading,
    pub role: Role,
}

impl Part {
    fn is_guess(&self) -> bool {
        self.reading.is_guess()
    }

    pub fn new(query: Query, shown: String, role: Role) -> Self {
        Self { reading: Reading { query, shown, names: None }, role }
    }
}

/// The cheapest, unless another as cheap means something else.
fn clear_best<C: Copy + Ord, T>(mut found: Vec<(C, T)>, is_same: impl Fn(&T, &T) -> bool) -> Option<(C, T)> {
    let least = found.iter().map(|(cost, _)| *cost).min()?;
    found.retain(|(cost, _)| *cost == least);
    found.iter().all(|(_, one)| is_same(one, &found[0].1)).then(|| found.swap_remove(0))
}

fn has(words: &[Word], class: Class) -> bool {
    words.iter().any(|word| word.class == class)
}

impl Reader {
    pub(super) fn sentence(&self, words: &[Word]) -> Result<Reading, Unread> {
        if let Some(part) = self.clause(words) {
            return Ok(part.reading);
        }
        // An example adds nothing: "is it a pet, like a dog?"
        let example = words.iter().position(|word| self.grammar.example_words.contains(&word.key));
        if let Some(part) = example.filter(|at| at + 1 < words.len()).and_then(|at| self.clause(&words[..at]))
        {
            return Ok(part.reading);
        }
        let (is_and, is_or) = (has(words, Class::And), has(words, Class::Or));
        let parts: Vec<&[Word]> = words.split(|word| matches!(word.class, Class::And | Class::Or)).collect();
        let [first, others @ ..] = &parts[..] else { return Err(Unread::Unknown) };
        // Nobody can tell how far the "not" of "not red or blue" reaches.
        let is_each_negated = parts.iter().all(|part| has(part, Class::Not));
        if is_and == is_or || others.len() > MOST_JOINS || (has(first, Class::Not) && !is_each_negated) {
            return Err(Unread::Unknown);
        }
        let parts =
            [self.clause(first)].into_iter().chain(others.iter().map(|other| self.sequel(first, other)));
        let readings: Vec<Reading> =
            parts.map(|part| Some(part?.reading)).collect::<Option<_>>().ok_or(Unread::Unknown)?;
        if is_or && is_choice(&readings) {
            return Err(Unread::NotYesOrNo);
        }
        Ok(self.join(readings, is_and))
    }

    /// What follows "and" or "or". It borrows the start of `first`, as in "eat meat or plants".
    fn sequel(&self, first: &[Word], words: &[Word]) -> Option<Part> {
        let stands_alone =
            words.first().is_some_and(|word| matches!(word.class, Class::Filler | Class::Does));
        let most = first.iter().rposition(Word::matters).filter(|_| !stands_alone).unwrap_or(0);
        (0..=most).rev().find_map(|shared| self.clause(&[&first[..shared], words].concat()))
    }

    fn clause(&self, words: &[Word]) -> Option<Part> {
        self.statement(words).or_else(|| self.noun_group(words)).or_else(|| self.with_place(words))
    }

    /// A deed and where or why it is done: "does it swim in rivers?"
    fn with_place(&self, words: &[Word]) -> Option<Part> {
        let at = words.iter().rposition(|word| self.grammar.place_words.contains(&word.key))?;
        let place = self.phrase(&words[at..], false).filter(|part| part.role != Role::Kind)?;
        let deed = self.phrase(&words[..at], false).filter(|part| !part.is_guess())?;
        Some(Part { reading: self.join(vec![deed.reading, place.reading], true), role: Role::Other })
    }

    /// One phrase, or its negation.
    fn statement(&self, words: &[Word]) -> Option<Part> {
        self.phrase(words, false).or_else(|| {
            let at = words.iter().position(|word| word.class == Class::Not)?;
            let Reading { query, shown, .. } =
                self.phrase(&[&words[..at], &words[at + 1..]].concat(), false)?.reading;
            Some(self.negate(query, &shown))
        })
    }

    /// Qualities, a kind, and perhaps a phrase about it.
    fn noun_group(&self, words: &[Word]) -> Option<Part> {
        let start = words.iter().position(Word::matters)?;
        // "Do animals eat it?" is not about an animal.
        if has(&words[..start], Class::Does) && !has(&words[..start], Class::Definite) {
            return None;
        }
        (start + 1..words.len()).rev().filter(|&end| words[end - 1].matters()).find_map(|end| {
            let (first, rest) = (self.phrase(&words[..end], true)?, &words[end..]);
            let second = match first.role {
                // "Is the animal big?" takes for granted that it is an animal.
                Role::Kind if words[..start].last().is_some_and(|word| word.class == Class::Definite) => {
                    return self.clause(&[&words[..start - 1], rest].concat());
                }
                Role::Kind => {
                    let after = self.statement(rest).or_else(|| self.phrase(rest, true));
                    // "A bird that hunts" is both, but "animal food" is not.
                    let is_linked = rest[0].class == Class::Definite || rest[0].class == Class::Filler;
                    after.filter(|part| !part.is_guess() && (is_linked || part.role != Role::Kind))?
                }
                Role::Quality if !has(&words[..start], Class::Does) => self
                    .clause(rest)
                    .filter(|part| part.role != Role::Other || part.reading.names.is_some())?,
                _ => return None,
            };
            Some(Part { reading: self.join(vec![first.reading, second.reading], true), role: Role::Kind })
        })
    }

    fn phrase(&self, words: &[Word], is_beside_kind: bool) -> Option<Part> {
        let is_beside_kind = is_beside_kind || self.is_vague(words);
        let fitting =
            Fitting { words, is_name: false, any_order: self.grammar.value("word-order") == "free" };
        let guess = self.as_guess(words).filter(|_| !is_beside_kind);
        let mut found = Vec::from_iter(guess.map(|(cost, guess)| ((cost + GUESS, Reverse(0)), guess)));
        for (phrase, (meaning, is_shown)) in self.phrases.candidates(words) {
            fitting.fit(phrase, &mut |cost, slots| {
                let part = match *meaning {
                    Meaning::Property { needs_kind: true, .. } if !is_beside_kind => None,
                    Meaning::Property { property, is_opposite, needs_kind } => {
                        let part = self.property(property, is_opposite);
                        Some((0, if needs_kind { Part { role: Role::Quality, ..part } } else { part }))
                    }
                    Meaning::Template { template, shown } => {
                        let slots: Vec<&[Word]> = slots.iter().map(|slot| &words[slot.clone()]).collect();
                        self.fill(template, shown, &slots)
                    }
                };
                let is_modifier = matches!(meaning, Meaning::Property { needs_kind: true, .. });
                let cost = cost + if *is_shown || is_modifier { 0 } else { OTHER_PHRASE };
                found.extend(part.map(|(own, part)| ((cost + own, Reverse(phrase.needed_words())), part)));
            });
        }
        clear_best(found, |a, b| a.reading.query == b.reading.query).map(|(_, part)| part)
    }

    fn property(&self, property: usize, is_opposite: bool) -> Part {
        let ((id, role), shown) = (FACTS.properties[property], self.questions[property]);
        let query = Query::Has(id.to_owned());
        match (is_opposite, self.opposites.get(&property)) {
            (false, _) => Part::new(query, shown.to_owned(), role),
            (true, Some(&opposite)) => Part::new(Query::Not(query.into()), opposite.to_owned(), role),
            (true, None) => Part { role, ..self.negate(query, shown) },
        }
    }

    /// "A school thing" is no guess at a school.
    fn is_vague(&self, words: &[Word]) -> bool {
        words.last().is_some_and(|word| self.grammar.vague_words.contains(&word.key))
    }

    pub(super) fn as_guess(&self, words: &[Word]) -> Option<(Cost, Part)> {
        if self.is_vague(words) {
            return None;
        }
        let (cost, name) = self.name_in(words, &[Standing::Thing, Standing::Stranger])?;
        let shown = self.grammar.value("is").replace("{x}", &self.show_name(name, words));
        let mut guess = Part::new(Query::Is(name.id.to_owned()), shown, Role::Other);
        match name.standing {
            Standing::Thing => guess.reading.names = Some(name.id.to_owned()),
            // A word of another language may be spelt like an id.
            _ => guess.reading.query = Query::Is(format!("~{}", name.id)),
        }
        Some((cost, guess))
    }

    /// Of names that fit equally well, the one whose standing comes first in `standings`.
    pub(super) fn name_in(&self, words: &[Word], standings: &[Standing]) -> Option<(Cost, &Name)> {
        let fitting = Fitting { words, is_name: true, any_order: false };
        let mut found = Vec::new();
        for (phrase, name) in self.names.candidates(words) {
            if let Some(rank) = standings.iter().position(|&standing| standing == name.standing) {
                fitting.fit(phrase, &mut |cost, _| found.push((cost, rank, name)));
            }
        }
        let (_, best_rank) = found.iter().map(|&(cost, rank, _)| (cost, rank)).min()?;
        let found = found.into_iter().filter(|found| found.1 == best_rank);
        clear_best(found.map(|(cost, _, name)| (cost, name)).collect(), |a, b| a.id == b.id)
    }

    fn negate(&self, query: Query, shown: &str) -> Part {
        let pattern = self.grammar.value("show-not");
        match query {
            Query::Not(query) => {
                let (before, after) = pattern.split_once("{a}").unwrap_or_default();
                let plain = shown.strip_prefix(before).and_then(|shown| shown.strip_suffix(after));
                let shown = plain.map_or_else(|| pattern.replace("{a}", shown), String::from);
                Part::new(*query, shown, Role::Other)
            }
            query => Part::new(Query::Not(query.into()), pattern.replace("{a}", shown), Role::Other),
        }
    }

    fn join(&self, mut readings: Vec<Reading>, is_and: bool) -> Reading {
        readings.dedup_by(|a, b| a.query == b.query);
        if readings.len() == 1 {
            return readings.swap_remove(0);
        }
        let pattern = self.grammar.value(if is_and { "show-and" } else { "show-or" });
        let (queries, shown): (_, Vec<_>) = readings.into_iter().map(|one| (one.query, one.shown)).unzip();
        let shown = shown.into_iter().reduce(|a, b| pattern.replace("{a}", &a).replace("{b}", &b));
        let query = if is_and { Query::All(queries) } else { Query::Any(queries) };
        Reading { query, shown: shown.unwrap_or_default(), names: None }
    }
}

/// "Big or small?" and "alive or not alive?" want to hear which.
fn is_choice(readings: &[Reading]) -> bool {
    let is_asked = |query: &Query| readings.iter().any(|reading| reading.query == *query);
    let has = |&property: &usize| is_asked(&Query::Has(FACTS.properties[property].0.to_owned()));
    FACTS.choices.iter().any(|group| group.iter().all(has))
        || readings.iter().any(|reading| matches!(&reading.query, Query::Not(inner) if is_asked(inner)))
}
