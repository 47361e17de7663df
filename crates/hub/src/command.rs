//! The words that work at any prompt.

use parlor_engine::{Message, msg};
use parlor_locales::Language;

use crate::setup::has_setting;
use crate::{Hub, Stage};

#[derive(Clone, Copy)]
pub enum Command<'a> {
    Menu,
    Restart,
    Help,
    Quit,
    Finish,
    Language(&'a str),
    /// A key and its value.
    Set(&'a str, &'a str),
}

impl<'a> Command<'a> {
    pub fn read(line: &'a str, language: Language) -> Option<Self> {
        let (first, rest) = split_word(line);
        let is = |word: Message| is_word(first, &word, language);
        let alone = |word: Message| rest.is_empty() && is(word);
        Some(match () {
            () if alone(msg!("hub-word-menu")) => Self::Menu,
            () if alone(msg!("hub-word-restart")) => Self::Restart,
            () if alone(msg!("hub-word-help")) => Self::Help,
            () if alone(msg!("hub-word-quit")) => Self::Quit,
            () if alone(msg!("hub-word-finish")) => Self::Finish,
            () if is(msg!("hub-word-language")) => Self::Language(rest),
            () if is(msg!("hub-word-level")) => Self::Set("level", rest),
            () if is(msg!("hub-word-players")) => Self::Set("players", rest),
            () if is(msg!("hub-word-set")) => {
                let (key, value) = rest.split_once('=').unwrap_or_else(|| split_word(rest));
                Self::Set(key.trim(), value.trim())
            }
            () => return None,
        })
    }

    /// Whether it also counts where a language or a name is asked for.
    pub fn is_basic(self) -> bool {
        matches!(self, Self::Menu | Self::Restart | Self::Help | Self::Quit)
    }
}

fn split_word(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).map_or((line, ""), |(first, rest)| (first, rest.trim()))
}

/// In the language in use, or in English.
pub fn is_word(typed: &str, word: &Message, language: Language) -> bool {
    language.spells(typed, word) || Language::ENGLISH.spells(typed, word)
}

impl Hub {
    /// “Set sail at dawn”, “Players cheered.” and “set trap” start as commands do, but go on as none does.
    pub(crate) fn could_be_prose(&self, line: &str, command: Command) -> bool {
        let rest = split_word(line).1;
        let is_setting = |key: &str| self.rules().is_some_and(|rules| has_setting(&rules, key));
        !line.contains('=')
            && (rest.split(',').any(|part| part.split_whitespace().count() > 1)
                || (rest.ends_with(['.', '!', '?']) && !rest.contains(','))
                || matches!(command, Command::Set(key, _) if !key.is_empty() && !is_setting(key)))
    }

    pub(crate) fn obey(&mut self, command: Command) -> Result<(), Message> {
        let is_welcoming = matches!(self.visit.stage, Stage::Language { .. } | Stage::Name);
        match (command, self.rules()) {
            (Command::Help, _) => self.help(),
            (Command::Quit, _) => {
                self.visit.asks_to_quit = true;
                self.repeat();
            }
            _ if is_welcoming => self.repeat(),
            (Command::Menu, _) => {
                self.leave_game();
                self.show_menu();
            }
            (Command::Language(typed), _) => {
                self.choose_language(typed)?;
                self.mention_other_deck();
                self.repeat();
            }
            (_, None) => return Err(msg!("hub-no-game")),
            (Command::Restart, Some(rules)) => self.deal(&rules)?,
            (Command::Finish, _) if self.game.is_none() => return Err(msg!("hub-nothing-to-finish")),
            (Command::Finish, _) => {
                self.abandon();
                self.say(&msg!("hub-over"));
            }
            (Command::Set("", _), Some(rules)) => self.show_setup(&rules),
            (Command::Set(key, value), Some(rules)) => self.change_setup(&rules, key, value)?,
        }
        Ok(())
    }

    pub(crate) fn answer_quit(&mut self, line: &str) -> Result<(), Message> {
        let is = |word: Message| is_word(line, &word, self.language());
        match Command::read(line, self.language()) {
            Some(Command::Quit) => self.close(),
            Some(command) => return self.obey(command),
            None if is(msg!("hub-word-yes")) => self.close(),
            None if is(msg!("hub-word-no")) => self.repeat(),
            None => {
                self.visit.asks_to_quit = true;
                return Err(msg!("hub-quit-ask"));
            }
        }
        Ok(())
    }

    fn help(&mut self) {
        if let Some(rules) = self.rules() {
            self.head(&rules.info.message("name"));
            self.show_rules(&rules);
            self.show_setup(&rules);
        }
        self.head(&msg!("hub-help-heading"));
        for line in [
            msg!("hub-help-menu"),
            msg!("hub-help-restart"),
            msg!("hub-help-finish"),
            msg!("hub-help-set"),
            msg!("hub-help-language"),
            msg!("hub-help-quit"),
        ] {
            self.say(&line);
        }
        self.repeat();
    }
}
