//! The first two questions, whose answers are next time's defaults.

use parlor_engine::{Message, msg};
use parlor_locales::Language;
use parlor_packs::text::{Unusable, clean_line};
use serde::{Deserialize, Serialize};

use crate::command::is_word;
use crate::{Hub, Stage};

/// The shelf's one document that is not a game.
pub const PROFILE: &str = "profile";
const NAME_LENGTH: usize = 24;

#[derive(Serialize, Deserialize)]
struct Profile {
    language: String,
    name: String,
}

pub fn clean_name(typed: &str) -> Result<String, Message> {
    clean_line(typed, NAME_LENGTH).map_err(|fault| match fault {
        Unusable::Blank => msg!("name-blank"),
        Unusable::TooLong => msg!("name-too-long", max = NAME_LENGTH),
    })
}

/// By its name, its code, or a tag such as `en-GB`.
fn find_language(typed: &str) -> Result<Language, Message> {
    let code = typed.split(['-', '_']).next().unwrap_or_default();
    let is_meant = |language: &Language| {
        language.code().eq_ignore_ascii_case(code) || language.spells(typed, &msg!("hub-language-spellings"))
    };
    Language::all().find(is_meant).ok_or_else(|| msg!("hub-language-unknown", known = languages_on_offer()))
}

fn languages_on_offer() -> String {
    let entry = |language: Language| format!("{} ({})", language.say(&msg!("hub-language")), language.code());
    Language::all().map(entry).collect::<Vec<_>>().join(", ")
}

impl Hub {
    pub(crate) fn welcome(&mut self, language: Option<&str>, name: Option<&str>) -> Result<(), Message> {
        let (language, name) = (language.map(find_language).transpose()?, name.map(clean_name).transpose()?);
        match self.shelf.read::<Profile>(PROFILE) {
            Ok(Some(profile)) => {
                self.visit.language = profile.language;
                self.visit.name = clean_name(&profile.name).unwrap_or_default();
            }
            Ok(None) => {}
            Err(reason) => self.set_aside(PROFILE, reason),
        }
        let name_is_known = name.is_some();
        self.visit.name = name.unwrap_or_else(|| self.visit.name.clone());
        self.visit.stage = Stage::Language { name_is_known };
        match language {
            Some(language) => self.answer_language(language.code(), name_is_known)?,
            None => self.ask_language(),
        }
        Ok(())
    }

    pub(crate) fn ask_language(&mut self) {
        self.say(&msg!("hub-language-ask", known = languages_on_offer(), default = msg!("hub-language")));
    }

    pub(crate) fn answer_language(&mut self, line: &str, name_is_known: bool) -> Result<(), Message> {
        self.choose_language(if line.is_empty() { self.language().code() } else { line })?;
        self.visit.stage = Stage::Name;
        if name_is_known {
            return self.answer_name("");
        }
        self.ask_name();
        Ok(())
    }

    pub(crate) fn choose_language(&mut self, typed: &str) -> Result<(), Message> {
        self.visit.language = find_language(typed)?.code().to_owned();
        self.remember();
        let name = self.computer_name();
        self.game.iter_mut().for_each(|game| game.name_bots(&name));
        self.say(&msg!("hub-language-chosen"));
        Ok(())
    }

    pub(crate) fn computer_name(&self) -> String {
        self.words(&msg!("computer-name"))
    }

    pub(crate) fn ask_name(&mut self) {
        self.say(&match self.visit.name.as_str() {
            "" => msg!("hub-name-ask"),
            name => msg!("hub-name-ask-again", name = name),
        });
    }

    pub(crate) fn answer_name(&mut self, line: &str) -> Result<(), Message> {
        self.visit.name = clean_name(if line.is_empty() { &self.visit.name } else { line })?;
        self.remember();
        self.say(&msg!("hub-hello", name = self.visit.name.as_str()));
        self.visit.stage = Stage::Menu;
        match self.visit.wanted.take() {
            Some(game) => self.open_game(&game)?,
            None => self.show_menu(),
        }
        Ok(())
    }

    pub(crate) fn answer_opponent(&mut self, game: &str, line: &str) -> Result<(), Message> {
        let is = |word: Message| is_word(line, &word, self.language());
        let players = match () {
            () if is(msg!("hub-word-computer")) => "1",
            () if is(msg!("hub-word-pass")) => "2",
            () => return Err(msg!("hub-opponent-ask")),
        };
        let rules = self.catalogue.get(game)?.clone();
        self.change_setup(&rules, "players", players)
    }

    fn remember(&mut self) {
        let profile = Profile { language: self.visit.language.clone(), name: self.visit.name.clone() };
        self.shelf.write(PROFILE, &profile);
    }
}
