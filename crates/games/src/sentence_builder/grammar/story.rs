//! What the grammar remembers: the cast, and how far the plot has come.

use super::entity::{Entity, Fate};
use super::phrase::Phrase;
use super::plot::Plot;
use super::reading::Reading;
use super::token::tokens;
use crate::sentence_builder::{Author, Sentence};

/// How prominent the subject and the object of a sentence are. Other mentions count up from 0.
pub const SUBJECT: usize = 1000;
pub const OBJECT: usize = 500;

#[derive(Default)]
pub struct Story {
    pub cast: Vec<Entity>,
    pub plot: Plot,
    /// The number of the sentence being read, or of the last one.
    pub line: usize,
    /// Of the last sentence that was not the grammar's own.
    pub reading: Reading,
}

impl Story {
    pub fn read(tale: &[Sentence], is_english: bool) -> Self {
        let mut story = Self::default();
        for (line, sentence) in tale.iter().enumerate() {
            story.line = line;
            if !is_english {
                story.note_capitals(&sentence.text);
            } else if sentence.by == Author::Grammar && line > 0 {
                story.recall(&sentence.text);
            } else {
                story.reading = Reading::of(&sentence.text, &mut story);
                story.plot.notice_defeat(&story.cast, line);
            }
        }
        story
    }

    /// The grammar's own sentences bring in nobody but a foe, so their props do not crowd the cast.
    fn recall(&mut self, text: &str) {
        let foe = self.plot.follow(text, self.line);
        self.cast.extend(foe);
        let words = spaced(text);
        for entity in &mut self.cast {
            let word = entity.name.as_ref().or(entity.noun.as_ref());
            // The first test is only there because it is far cheaper.
            if word.is_some_and(|word| {
                text.contains(word.get(1..).unwrap_or(word)) && words.contains(&spaced(word))
            }) {
                entity.seen = self.line;
            }
        }
    }

    /// In another language, all that can be told is that a capital marks a name or a noun.
    fn note_capitals(&mut self, text: &str) {
        let tokens = tokens(text);
        for run in tokens.chunk_by(|one, next| one.is_capital && next.is_capital && !one.pauses) {
            if run[0].is_capital {
                let name = run.iter().map(|token| token.text.as_str()).collect::<Vec<_>>().join(" ");
                let entity = Entity { name: Some(name), tags: vec!["thing"], ..Entity::default() };
                self.admit(Phrase { entity, determiner: String::new(), end: 0 });
            }
        }
    }

    /// Finds whom or what a phrase means, or adds it to the cast.
    pub fn admit(&mut self, Phrase { mut entity, determiner, .. }: Phrase) -> usize {
        let is_indefinite = matches!(determiner.as_str(), "a" | "an" | "another");
        let is_meant = |one: &Entity| match (&entity.name, &one.name) {
            (Some(name), Some(known)) => name == known || known.split(' ').any(|part| part == name),
            (Some(name), None) => {
                let is_being_named = determiner == "the" && one.noun.is_some() && one.noun == entity.noun;
                is_being_named || one.noun.as_ref().is_some_and(|noun| noun.eq_ignore_ascii_case(name))
            }
            (None, Some(known)) if one.noun.is_none() => {
                let noun = entity.bare(false);
                known.eq_ignore_ascii_case(&noun)
                    || (!is_indefinite && entity.is("person") && spaced(known).starts_with(&spaced(&noun)))
            }
            (None, _) => {
                let is_alike = entity.modifiers.iter().all(|word| one.modifiers.contains(word));
                one.noun == entity.noun
                    && (is_alike || (one.modifiers.is_empty() && !is_indefinite))
                    && (entity.owner.is_none() || one.owner.is_none() || one.owner == entity.owner)
                    && !(is_indefinite && (one.name.is_some() || matches!(one.fate, Fate::Dead | Fate::Gone)))
            }
        };
        let Some(index) = self.latest(is_meant) else {
            (entity.since, entity.seen, entity.told) = (self.line, self.line, (self.line, 0));
            self.cast.push(entity);
            return self.cast.len() - 1;
        };
        let known = &mut self.cast[index];
        let is_described = entity.name.is_some() && entity.noun.is_some();
        if known.noun.is_none() && is_described {
            known.recast(&entity.tags);
            (known.noun, known.modifiers) = (entity.noun, entity.modifiers);
        }
        if known.name.is_none() && is_described {
            known.name = entity.name;
            known.tags.extend(entity.tags);
        }
        if known.fate == Fate::Imagined {
            (known.fate, known.since) = (Fate::Here, self.line);
        }
        index
    }

    /// Whom or what a pronoun means. `other_than` is the subject, where the pronoun is an object.
    pub fn resolve(&mut self, word: &str, other_than: Option<usize>) -> Option<usize> {
        let speaker = Entity::speaker(word)?;
        let pronoun = speaker.pronoun.unwrap_or_default();
        let not_this = other_than.map(|index| &self.cast[index]);
        let fits = |one: &Entity| {
            let is_single_being = one.is("being") && !one.is_plural && !one.is("voice") && !one.is("group");
            not_this.is_none_or(|other| !std::ptr::eq(other, one))
                && match pronoun {
                    "he" => is_single_being && !one.is("she"),
                    "she" => is_single_being && !one.is("he"),
                    "it" => {
                        !one.is_plural
                            && one.told.0 + 6 >= self.line
                            && (one.is("thing") || (one.is("creature") && one.pronouns()[0] == "it"))
                    }
                    "they" => {
                        one.is_plural && one.told.0 + 2 >= self.line && (one.is("being") || word == "them")
                    }
                    _ => false,
                }
        };
        // Somebody with a name, or known to be a "she", wins over a slightly later stranger.
        let rank = |one: &Entity| {
            let is_likely = one.is(pronoun) || one.name.is_some();
            let odds = [is_likely, is_likely, one.is("person") || is_likely, one.told.1 == SUBJECT];
            let odds = if pronoun == "it" { 0 } else { odds.into_iter().filter(|&holds| holds).count() };
            (one.told.0 + odds + 4 * usize::from(one.is_here() || one.told.0 + 2 >= self.line), one.told.1)
        };
        let fitting = self.cast.iter().enumerate().filter(|(_, one)| fits(one));
        if let Some((index, _)) = fitting.max_by_key(|(_, one)| rank(one)) {
            if matches!(pronoun, "he" | "she") {
                self.cast[index].tags.push(pronoun);
            }
            return Some(index);
        }
        if pronoun == "it" {
            return None;
        }
        self.latest(|one| one.is("voice") && one.pronoun == speaker.pronoun && one.name == speaker.name)
            .or_else(|| {
                self.cast.push(speaker);
                Some(self.cast.len() - 1)
            })
    }

    fn latest(&self, fits: impl Fn(&Entity) -> bool) -> Option<usize> {
        (0..self.cast.len())
            .filter(|&index| fits(&self.cast[index]))
            .max_by_key(|&index| self.cast[index].told)
    }
}

/// In lower case with a space round each word, so that `hat` is not found in `that`.
fn spaced(text: &str) -> String {
    format!(" {} ", text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), " "))
}
