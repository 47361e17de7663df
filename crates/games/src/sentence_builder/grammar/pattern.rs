//! Sentence patterns, and filling them in. The top of `data/beings.txt` explains their slots.

use std::sync::LazyLock;

use parlor_engine::Rng;

use super::entity::{Entity, was_of};
use super::lexicon::{self, Tag};
use super::plot::Foe;
use crate::sentence_builder::sentence::capitalised;

const FILES: [&str; 6] = [
    include_str!("data/beings.txt"),
    include_str!("data/things.txt"),
    include_str!("data/places.txt"),
    include_str!("data/deeds.txt"),
    include_str!("data/speech.txt"),
    include_str!("data/plot.txt"),
];

pub struct Pattern {
    /// What must hold of its focus; with a leading `!`, what must not.
    pub tags: Vec<Tag>,
    pub text: &'static str,
    /// The letter of each slot.
    pub slots: Vec<char>,
    /// Its longest run of fixed words, in lower case, by which it is known again in a tale.
    pub mark: String,
}

pub static PATTERNS: LazyLock<Vec<Pattern>> = LazyLock::new(|| {
    let pattern = |(tags, text): (Vec<Tag>, &'static str)| {
        let letters = pieces(text).skip(1).step_by(2).filter_map(|slot| slot.chars().next());
        let mut slots: Vec<char> =
            letters.filter(|&letter| letter != '@').map(|c| c.to_ascii_lowercase()).collect();
        slots.sort_unstable();
        slots.dedup();
        let mark = pieces(text).step_by(2).max_by_key(|words| words.len()).unwrap_or_default().to_lowercase();
        Pattern { tags, text, slots, mark }
    };
    FILES.into_iter().flat_map(lexicon::entries).map(pattern).collect()
});

/// Fixed words and slots, by turns.
fn pieces(text: &str) -> impl Iterator<Item = &str> {
    text.split(['{', '}'])
}

#[derive(Clone, Copy)]
pub enum Filler<'a> {
    Entity { entity: &'a Entity, is_new: bool },
    Words(&'a str),
}

impl Pattern {
    pub fn fill<'a>(&self, filler: impl Fn(char) -> Option<Filler<'a>>, foe: &Foe, rng: &mut Rng) -> String {
        let mut named: Vec<&Entity> = Vec::new();
        let mut sentence = String::new();
        for (index, piece) in pieces(self.text).enumerate() {
            let (slot, form) = piece.split_once('.').unwrap_or((piece, ""));
            let letter = slot.chars().next().unwrap_or_default();
            sentence += &match filler(letter.to_ascii_lowercase()) {
                _ if index % 2 == 0 => piece.to_owned(),
                None => trimming(slot, rng).to_owned(),
                Some(Filler::Words(words)) => words.to_owned(),
                Some(Filler::Entity { entity, is_new }) => {
                    let in_full = is_new && !named.iter().any(|&one| std::ptr::eq(one, entity));
                    // "The knight called for his horse", and not "for the knight's horse".
                    let owner = named.iter().find(|one| entity.owner == Some(one.possessive(false)));
                    let owner = owner.map(|one| one.pronouns()[2].to_owned()).or(entity.owner.clone());
                    named.push(entity);
                    refer(&Entity { owner, ..entity.clone() }, form, letter.is_uppercase(), in_full, foe)
                }
            };
        }
        capitalised(&sentence)
    }
}

fn refer(entity: &Entity, form: &str, is_subject: bool, in_full: bool, foe: &Foe) -> String {
    let [he, him, his, himself] = entity.pronouns();
    let the = || match entity.pronoun {
        Some(_) => (if is_subject { he } else { him }).to_owned(),
        None => entity.the(in_full),
    };
    let word = match form {
        "" => return the(),
        "s" => return entity.possessive(in_full),
        "name" => return entity.the(false),
        "bare" => return entity.bare(true),
        "a" => return entity.indefinite(),
        "in" => return format!("{} {}", entity.preposition(), the()),
        "hewas" => return format!("{he} {}", was_of(he)),
        "who" => return format!("{}, {}", foe.name, foe.kind),
        "was" => entity.was(),
        "he" => he,
        "him" => him,
        "his" => his,
        "self" => himself,
        "crime" => foe.crime,
        "fear" => foe.fear,
        "truth" => foe.truth,
        "future" => foe.future,
        _ => panic!("no slot has the form {form}"),
    };
    word.to_owned()
}

fn trimming(slot: &str, rng: &mut Rng) -> &'static str {
    let list = lexicon::entries(include_str!("data/trimmings.txt")).filter(|(tags, _)| tags.contains(&slot));
    let choices: Vec<&str> = list.flat_map(|(_, line)| line.split(" | ")).collect();
    rng.pick(&choices).copied().unwrap_or_else(|| panic!("no list is called {slot}"))
}
