//! The messages and decks under `locales/`, embedded.

mod messages;

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::FluentArgs;
use parlor_engine::{Arg, Message};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use self::messages::Messages;

struct File {
    language: &'static str,
    name: &'static str,
    text: &'static str,
}

static FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

static MESSAGES: LazyLock<BTreeMap<&str, OnceLock<Messages>>> =
    LazyLock::new(|| FILES.iter().map(|file| (file.language, OnceLock::new())).collect());

/// One of the embedded languages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(&'static str);

impl Language {
    pub const ENGLISH: Self = Self("en");

    pub fn all() -> impl Iterator<Item = Self> {
        MESSAGES.keys().map(|&code| Self(code))
    }

    /// The first language on offer in a list such as `de-AT,de;q=0.9,en` or `de_AT.UTF-8`, or else
    /// English.
    pub fn best_of(wishes: &str) -> Self {
        let mut codes = wishes.split(',').filter_map(|wish| wish.trim().split(['-', '_', ';', '.']).next());
        codes
            .find_map(|code| Self::all().find(|known| known.0.eq_ignore_ascii_case(code)))
            .unwrap_or(Self::ENGLISH)
    }

    pub fn code(self) -> &'static str {
        self.0
    }

    /// The message in this language; failing that in English; failing that its key.
    pub fn say(self, message: &Message) -> String {
        self.try_say(message)
            .or_else(|| Self::ENGLISH.try_say(message))
            .unwrap_or_else(|| message.key.clone())
    }

    /// `None` where the language lacks the message, or the message lacks an argument.
    pub fn try_say(self, message: &Message) -> Option<String> {
        let mut args = FluentArgs::new();
        for (name, arg) in &message.args {
            match arg {
                Arg::Number(number) => args.set(name, number),
                Arg::Text(text) => args.set(name, text),
                Arg::Message(inner) => args.set(name, self.say(inner)),
            }
        }
        MESSAGES[self.0]
            .get_or_init(|| Messages::new(self.0, self.message_files()))
            .format(&message.key, &args)
    }

    /// Whether `typed` is one of the comma-separated spellings in `word`, in any letter case, with or
    /// without its accents.
    pub fn spells(self, typed: &str, word: &Message) -> bool {
        let typed = as_typed(typed);
        self.say(word).split(',').any(|spelling| as_typed(spelling) == typed)
    }

    /// The text of `locales/<language>/decks/<name>.txt`.
    pub fn deck(self, name: &str) -> Option<&'static str> {
        self.files().find(|file| file.name.strip_suffix(".txt") == Some(name)).map(|file| file.text)
    }

    fn files(self) -> impl Iterator<Item = &'static File> {
        FILES.iter().filter(move |file| file.language == self.0)
    }

    fn message_files(self) -> impl Iterator<Item = &'static str> {
        self.files().filter(|file| file.name.ends_with(".ftl")).map(|file| file.text)
    }
}

fn as_typed(word: &str) -> String {
    word.trim().to_lowercase().replace('ß', "ss").nfd().filter(|&c| !is_combining_mark(c)).collect()
}

#[cfg(test)]
mod tests {
    use parlor_engine::msg;

    use super::*;

    #[test]
    fn an_unknown_language_falls_back_to_english() {
        assert_eq!(Language::best_of("xx-YY,EN-gb;q=0.8"), Language::ENGLISH);
        assert_eq!(Language::best_of(""), Language::ENGLISH);
    }

    #[test]
    fn an_argument_is_never_read_as_fluent() {
        let said = Language::ENGLISH.say(&msg!("notice-joined", name = "{ $name } { -brand }"));
        assert_eq!(said, "{ $name } { -brand } joined");
    }

    #[test]
    fn a_typed_word_needs_no_accents() {
        let spells = |typed| Language::best_of("es").spells(typed, &msg!("hub-level-easy"));
        assert_eq!(["FÁCIL", " facil", "fa\u{301}cil", "fácile"].map(spells), [true, true, true, false]);
    }

    #[test]
    fn slovene_has_a_dual() {
        let words = |count: u32| Language::best_of("sl").say(&msg!("word-chain-length", count = count));
        assert_eq!(
            [1, 2, 3, 5, 102].map(words),
            ["1 beseda", "2 besedi", "3 besede", "5 besed", "102 besedi"]
        );
    }

    #[test]
    fn a_missing_argument_is_noticed() {
        assert_eq!(Language::ENGLISH.try_say(&msg!("notice-joined")), None);
    }
}
