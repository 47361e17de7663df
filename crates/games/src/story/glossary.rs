//! A model's words for the books' names, lore and labels, so that the board speaks as the scenes do.
//!
//! A phrase goes by a hash of its English, so a logged reply still fits after the books have been edited.

use std::collections::BTreeMap;

use parlor_engine::{Arg, Hash, Message};
use serde_json::{Map, Value};

use super::board::Section;
use super::setup::printable;
use super::view::View;
use crate::common::alphabet::capitalised;

/// Of English, in one prompt. The rest waits for the next turn, so that no page is slow to come.
const BYTES_ASKED: usize = 1_500;
const LONGEST_PHRASE: usize = 600;
/// The arguments of messages that come from a book. The others choose a variant.
const BOOK_ARGUMENTS: [&str; 6] = ["text", "title", "name", "place", "faction", "item"];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Glossary(BTreeMap<String, String>);

fn id_of(english: &str) -> String {
    Hash::of(&[english.to_lowercase().as_bytes()]).to_string()[..8].to_owned()
}

impl Glossary {
    /// By id: the first of `phrases` that have no entry yet.
    pub fn missing(&self, phrases: &[String]) -> BTreeMap<String, String> {
        let (mut missing, mut bytes) = (BTreeMap::new(), 0);
        for phrase in phrases.iter().filter(|phrase| phrase.contains(char::is_alphabetic)) {
            let id = id_of(phrase);
            if bytes < BYTES_ASKED && !self.0.contains_key(&id) && !missing.contains_key(&id) {
                bytes += phrase.len();
                missing.insert(id, phrase.clone());
            }
        }
        missing
    }

    /// By their English: the entries for those of `phrases` that `page` mentions.
    pub fn mentioned(&self, phrases: &[String], page: &str) -> BTreeMap<String, String> {
        let page = page.to_lowercase();
        let entry = |phrase: &String| Some((phrase.to_lowercase(), self.0.get(&id_of(phrase))?.clone()));
        phrases.iter().filter_map(entry).filter(|(english, _)| page.contains(english)).collect()
    }

    /// Takes what a model made of the `asked` phrases.
    pub fn learn(&mut self, asked: BTreeMap<String, String>, told: &Map<String, Value>) {
        for id in asked.into_keys() {
            let words = printable(told.get(&id).and_then(Value::as_str).unwrap_or_default());
            if (1..=LONGEST_PHRASE).contains(&words.chars().count()) {
                self.0.insert(id, words);
            }
        }
    }

    pub fn apply(&self, view: &mut View) {
        if self.0.is_empty() {
            return;
        }
        for phrase in phrases_of(view) {
            if let Some(words) = self.0.get(&id_of(phrase)) {
                *phrase =
                    if phrase.starts_with(char::is_uppercase) { capitalised(words) } else { words.clone() };
            }
        }
    }
}

/// All that a view has from the books, but for the scene and its choices, which are retold with it.
pub fn phrases_of(view: &mut View) -> Vec<&mut String> {
    let mut phrases = Vec::new();
    if let Some(around) = &mut view.surroundings {
        phrases.push(&mut around.place);
        phrases.extend(around.missions.iter_mut().flat_map(|errand| [&mut errand.title, &mut errand.place]));
        phrases.extend(around.map.iter_mut().map(|spot| &mut spot.name));
        phrases.extend(around.suspects.iter_mut().map(|suspect| &mut suspect.name));
    }
    let sections = view.board.iter_mut().flat_map(|board| &mut board.sections).chain(&mut view.missed);
    let messages = (view.headline.iter_mut())
        .chain(view.notes.iter_mut().map(|note| &mut note.text))
        .chain(sections.flat_map(messages_of))
        .chain(view.more.iter_mut().map(|choice| &mut choice.label));
    for (name, argument) in messages.flat_map(|message| &mut message.args) {
        match argument {
            Arg::Text(text) if BOOK_ARGUMENTS.contains(&name.as_str()) => phrases.push(text),
            _ => {}
        }
    }
    phrases
}

fn messages_of(section: &mut Section) -> impl Iterator<Item = &mut Message> {
    let entries = section.entries.iter_mut();
    entries.flat_map(|entry| [&mut entry.name].into_iter().chain(&mut entry.tag).chain(&mut entry.details))
}
