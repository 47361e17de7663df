//! A person, place or thing in the tale, and the ways to refer to it.

use super::Role;
use super::lexicon::{self, Tag};

/// Subject, object, possessive and reflexive.
const PRONOUNS: [[&str; 4]; 7] = [
    ["I", "me", "my", "myself"],
    ["we", "us", "our", "ourselves"],
    ["you", "you", "your", "yourself"],
    ["they", "them", "their", "themselves"],
    ["he", "him", "his", "himself"],
    ["she", "her", "her", "herself"],
    ["it", "it", "its", "itself"],
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fate {
    #[default]
    Here,
    Dead,
    /// Departed, eaten, broken or lost.
    Gone,
    /// Only wished for or talked about.
    Imagined,
}

#[derive(Clone, Debug, Default)]
pub struct Entity {
    pub name: Option<String>,
    /// As typed, so plural where the entity is.
    pub noun: Option<String>,
    /// The words between the article and the noun.
    pub modifiers: Vec<String>,
    /// `my` or `Zog's`.
    pub owner: Option<String>,
    /// Set where it is known only as `I`, `we` and so on.
    pub pronoun: Option<&'static str>,
    pub tags: Vec<Tag>,
    pub is_plural: bool,
    pub fate: Fate,
    /// The sentence that brought it in.
    pub since: usize,
    /// The sentence that last named it.
    pub seen: usize,
    /// The same, leaving out the grammar's own sentences, and how prominently it was named.
    pub told: (usize, usize),
}

impl Entity {
    pub fn person(name: String) -> Self {
        Self { name: Some(name), tags: vec!["being", "person"], ..Self::default() }
    }

    /// Somebody who is known only as `I`, `they`, `everyone` or the like.
    pub fn speaker(word: &str) -> Option<Self> {
        if lexicon::classes(word).contains(&"anyone") {
            let name = if word.starts_with("every") { "everybody" } else { "somebody" };
            return Some(Self {
                name: Some(name.to_owned()),
                tags: vec!["being", "voice", "anyone"],
                ..Self::default()
            });
        }
        let [pronoun, ..] =
            PRONOUNS.iter().find(|forms| forms.iter().any(|form| form.eq_ignore_ascii_case(word)))?;
        Some(Self { pronoun: Some(pronoun), tags: vec!["being", "voice"], ..Self::default() })
    }

    pub fn is(&self, tag: &str) -> bool {
        self.tags.contains(&tag)
    }

    pub fn is_here(&self) -> bool {
        self.fate == Fate::Here
    }

    /// Changes what kind of thing it is, keeping its sex.
    pub fn recast(&mut self, tags: &[Tag]) {
        self.tags.retain(|tag| matches!(*tag, "he" | "she" | "foe"));
        self.tags.extend(tags);
    }

    /// `None` for what is no member of a cast, such as the weather.
    pub fn role(&self) -> Option<Role> {
        let roles = [
            ("creature", Role::Creature),
            ("person", Role::Person),
            ("place", Role::Place),
            ("food", Role::Food),
            ("drink", Role::Food),
            ("thing", Role::Thing),
        ];
        roles.into_iter().find(|(tag, _)| self.is(tag) && self.fate != Fate::Imagined).map(|(_, role)| role)
    }

    pub fn label(&self) -> String {
        self.name.clone().unwrap_or_else(|| self.the(true))
    }

    /// `Zog`, `my grandma` or `the dragon`; in full, `Zog the purple dragon`.
    pub fn the(&self, in_full: bool) -> String {
        let noun = self.bare(in_full);
        match (&self.name, &self.owner) {
            (Some(name), None) if in_full && self.noun.is_some() && self.is("being") && !self.is("foe") => {
                format!("{name} the {noun}")
            }
            (Some(name), _) => name.clone(),
            (None, Some(owner)) => format!("{owner} {noun}"),
            (None, None) if self.takes_no_article() => noun,
            (None, None) => format!("the {noun}"),
        }
    }

    fn takes_no_article(&self) -> bool {
        self.is("mass") && ["idea", "event", "place"].iter().any(|tag| self.is(tag))
    }

    pub fn bare(&self, in_full: bool) -> String {
        let modifiers =
            self.modifiers.iter().filter(|word| in_full || !lexicon::classes(word).contains(&"adjective"));
        modifiers.chain(&self.noun).map(String::as_str).collect::<Vec<_>>().join(" ")
    }

    /// `a dragon`, `dragons` or `mud`.
    pub fn indefinite(&self) -> String {
        let noun = self.bare(true);
        let starts = |starts: &[&str]| starts.iter().any(|start| noun.starts_with(start));
        let takes_an = starts(&["hour", "honest"])
            || (noun.to_lowercase().starts_with(lexicon::is_vowel)
                && !starts(&["uni", "use", "eu", "one", "uf", "uk"]));
        match () {
            () if self.noun.is_none() => self.the(false),
            () if self.is_plural || self.is("mass") => noun,
            () if takes_an => format!("an {noun}"),
            () => format!("a {noun}"),
        }
    }

    pub fn pronouns(&self) -> [&'static str; 4] {
        let subject = self.pronoun.unwrap_or(match () {
            () if self.is_plural => "they",
            () if self.is("he") => "he",
            () if self.is("she") => "she",
            () if self.is("person") || self.is("voice") => "they",
            () => "it",
        });
        PRONOUNS.into_iter().find(|forms| forms[0] == subject).unwrap_or(PRONOUNS[6])
    }

    pub fn possessive(&self, in_full: bool) -> String {
        let the = self.the(in_full && self.name.is_none());
        match self.pronoun {
            Some(_) => self.pronouns()[2].to_owned(),
            None if self.is_plural && the.ends_with('s') => the + "'",
            None => the + "'s",
        }
    }

    pub fn was(&self) -> &'static str {
        self.pronoun.map_or(if self.is_plural { "were" } else { "was" }, was_of)
    }

    /// `in`, `on` or `at`.
    pub fn preposition(&self) -> Tag {
        ["on", "at"].into_iter().find(|word| self.is(word)).unwrap_or("in")
    }
}

pub fn was_of(pronoun: &str) -> &'static str {
    if matches!(pronoun, "we" | "you" | "they") { "were" } else { "was" }
}
