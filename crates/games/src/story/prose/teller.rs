//! Turns cues into sentences, and remembers which it has used.

use std::collections::BTreeMap;

use super::book::Book;
use crate::common::alphabet::capitalised;
use crate::story::rules::{Cue, Item, Tale, word};
use crate::story::setup::{TOPICS, Wishes};

#[derive(Clone, Debug, PartialEq)]
pub struct Teller {
    name: String,
    themes: Vec<&'static str>,
    avoided: Vec<&'static str>,
    /// How often each passage has been told.
    told: BTreeMap<String, usize>,
}

impl Teller {
    pub fn new(wishes: &Wishes) -> Self {
        let Wishes { name, themes, avoided, .. } = wishes.clone();
        Self { name, themes, avoided, told: BTreeMap::new() }
    }

    pub fn voice<'a>(&'a self, tale: &'a Tale) -> Voice<'a> {
        Voice { teller: self, tale }
    }

    /// The last turn's paragraphs.
    pub fn tell(&mut self, tale: &Tale) -> Vec<String> {
        let mut paragraphs: Vec<String> = Vec::new();
        for cue in &tale.cues {
            let Some(text) = self.fresh(tale, cue) else { continue };
            match paragraphs.last_mut().filter(|_| cue.joins) {
                Some(paragraph) => *paragraph = format!("{paragraph} {text}"),
                None => paragraphs.push(text),
            }
        }
        paragraphs
    }

    /// No variant comes twice until all have come once, and the genre's own come first.
    fn fresh(&mut self, tale: &Tale, cue: &Cue) -> Option<String> {
        if let Some(moment) = cue.key.strip_prefix("theme.") {
            let say = |theme| self.voice(tale).line(format!("theme.{theme}.{moment}"));
            return Some(self.themes.iter().map(say).collect::<Vec<_>>().join(" "));
        }
        let [own, common] = Book::variants(tale.genre, &cue.key);
        let times = self.count(&cue.key);
        let (variants, turn) = match own.len() {
            count if times < count || common.is_empty() => (own, times),
            // Passages that fall back on the same variants take turns with them.
            _ => (common, self.count(common[0])),
        };
        if cue.optional && turn >= variants.len() {
            return None;
        }
        Some(self.voice(tale).render(variants, turn + tale.world.voice, cue))
    }

    fn count(&mut self, key: &str) -> usize {
        let times = self.told.entry(key.to_owned()).or_default();
        *times += 1;
        *times - 1
    }
}

/// Says passages that are always the same, such as names and labels.
#[derive(Clone, Copy)]
pub struct Voice<'a> {
    teller: &'a Teller,
    pub tale: &'a Tale,
}

impl Voice<'_> {
    pub fn say(self, cue: &Cue) -> String {
        let [own, common] = Book::variants(self.tale.genre, &cue.key);
        self.render(if own.is_empty() { common } else { own }, 0, cue)
    }

    pub fn line(self, key: String) -> String {
        self.say(&Cue::new(key))
    }

    /// `part` picks the full name, the short name, the pronoun or the calling.
    pub fn person(self, person: usize, part: usize) -> String {
        self.say(&Cue::new(format!("person.{person}.name")).part(part))
    }

    pub fn place(self, place: usize) -> String {
        self.line(format!("place.{place}.name"))
    }

    pub fn faction(self, faction: usize) -> String {
        self.line(format!("faction.{faction}.name"))
    }

    pub fn title(self, mission: usize) -> String {
        self.say(&self.tale.line(mission, "title"))
    }

    pub fn item(self, item: Item) -> String {
        self.line(match item {
            Item::Part(kind) => format!("item.part.{kind}"),
            Item::Gear(skill) => format!("item.{}", word(skill)),
            other => format!("item.{}", word(other)),
        })
    }

    fn render(self, variants: &[&str], turn: usize, cue: &Cue) -> String {
        let variant = variants.get(turn % variants.len().max(1));
        let Some(mut rest) = variant.and_then(|text| text.split(" // ").nth(cue.part)) else {
            debug_assert!(false, "{:?} has no part {} of {}", self.tale.genre, cue.part, cue.key);
            return String::new();
        };
        let mut text = String::new();
        // One pass, so that nothing filled in, least of all the player's name, is read as a slot.
        while let Some((before, (slot, after))) =
            rest.split_once('{').and_then(|(before, open)| Some((before, open.split_once('}')?)))
        {
            text += before;
            text += &self.fill(slot, cue).unwrap_or_else(|| {
                debug_assert!(false, "{} cannot fill {slot}", cue.key);
                String::new()
            });
            rest = after;
        }
        text + rest
    }

    fn fill(self, slot: &str, cue: &Cue) -> Option<String> {
        if let Some((condition, ways)) = slot.split_once('?') {
            let (then, otherwise) = ways.split_once('|').unwrap_or((ways, ""));
            let is_allowed = TOPICS.contains(&condition) && !self.teller.avoided.contains(&condition);
            return Some(
                if is_allowed || condition == word(self.tale.tone) { then } else { otherwise }.into(),
            );
        }
        let pronoun = |he: &str, she: &str| {
            Some::<String>(if self.person(cue.who?, 2) == "he" { he } else { she }.into())
        };
        let text = match slot.to_lowercase().as_str() {
            "hero" => self.teller.name.clone(),
            "who" => self.person(cue.who?, 1),
            "name" => self.person(cue.who?, 0),
            "role" => self.person(cue.who?, 3),
            "home" => self.place(self.tale.home(cue.who?)),
            "he" => pronoun("he", "she")?,
            "him" => pronoun("him", "her")?,
            "his" => pronoun("his", "her")?,
            "people" => list(cue.people.iter().map(|&person| self.person(person, 1)).collect()),
            "place" => self.place(cue.place?),
            "inn" => self.place(0),
            "faction" => self.faction(*cue.factions.first()?),
            "foe" => self.faction(*cue.factions.get(1)?),
            "item" => self.item(cue.item?),
            "quote" => {
                let quote = self.say(cue.quoted.as_ref()?);
                let Some(who) = cue.who else { return Some(cased(slot, quote)) };
                // Nobody recalls what was done to them by their own name.
                let (him, his) = (pronoun("him", "her")?, pronoun("his", "her")?);
                let names = [0, 1].map(|part| self.person(who, part));
                names
                    .iter()
                    .fold(quote, |quote, name| quote.replace(&format!("{name}'s"), &his).replace(name, &him))
            }
            name @ ("victim" | "town" | "money") => self.line(format!("story.{name}")),
            _ => return None,
        };
        Some(cased(slot, text))
    }
}

fn cased(slot: &str, text: String) -> String {
    if slot.starts_with(char::is_uppercase) { capitalised(&text) } else { text }
}

fn list(mut names: Vec<String>) -> String {
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
}
