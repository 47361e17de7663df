//! What a game is dealt with: its own settings, the computer's level and who plays.

use parlor_engine::{Level, Message, Player, PlayerKind, Rules, Terms, msg, settings};
use parlor_locales::Language;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::Hub;
use crate::command::is_word;
use crate::welcome::clean_name;

/// Only what has been chosen.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Setup {
    settings: Map<String, Value>,
    level: Option<Level>,
    /// The other people at the keyboard.
    others: Option<Vec<String>>,
}

impl Setup {
    pub fn of(terms: &Terms) -> Self {
        let people = terms.players.iter().skip(1).filter(|player| player.kind != PlayerKind::Bot);
        Self {
            settings: terms.settings.as_object().cloned().unwrap_or_default(),
            level: terms.players.iter().find_map(|player| player.level),
            others: Some(people.map(|player| player.name.clone()).collect()),
        }
    }

    /// Whether a game that was dealt with `dealt` has all that is chosen here.
    pub fn is_met_by(&self, dealt: &Self) -> bool {
        self.settings.iter().all(|(key, value)| dealt.settings.get(key) == Some(value))
            && self.level.zip(dealt.level).is_none_or(|(wanted, level)| wanted == level)
            && (self.others.is_none() || self.others == dealt.others)
    }

    pub fn knows_who_plays(&self) -> bool {
        self.others.is_some()
    }
}

fn plain_key(typed: &str) -> String {
    typed.to_lowercase().replace('-', "_")
}

pub fn has_setting(rules: &Rules, typed: &str) -> bool {
    let key = plain_key(typed);
    ["level", "players"].contains(&key.as_str()) || rules.schema()["properties"].get(&key).is_some()
}

fn level_name(level: Level) -> Message {
    match level {
        Level::Easy => msg!("hub-level-easy"),
        Level::Normal => msg!("hub-level-normal"),
        Level::Hard => msg!("hub-level-hard"),
    }
}

impl Hub {
    pub(crate) fn setup(&self, rules: &Rules) -> Setup {
        self.visit.setups.get(rules.info.id).cloned().unwrap_or_default()
    }

    /// A deck is in the hub's language unless another is chosen.
    fn settings(&self, rules: &Rules, setup: &Setup) -> Result<Value, Message> {
        rules.settings(&rules.settings_in(self.language().code(), Some(&setup.settings)))
    }

    /// Says so, where the game under way was dealt in another language than the hub's.
    pub(crate) fn mention_other_deck(&mut self) {
        let (Some(game), Some(rules)) = (&self.game, self.rules()) else { return };
        let (dealt, code) = (game.settings(), self.language().code());
        let mut languages =
            settings::fields(rules.schema()).filter(|(_, field)| settings::is_language(field));
        if let Some((key, _)) = languages.find(|(key, _)| dealt[key] != code) {
            let language =
                Language::best_of(dealt[key].as_str().unwrap_or_default()).say(&msg!("hub-language"));
            self.say(&msg!("hub-other-deck", language = language, key = key.as_str(), code = code));
        }
    }

    pub(crate) fn terms(&self, rules: &Rules, setup: &Setup) -> Result<Terms, Message> {
        let people = [&self.visit.name].into_iter().chain(setup.others.iter().flatten());
        let mut players: Vec<Player> = people.map(Player::human).collect();
        while rules.info.computer && players.len() < rules.info.min_players {
            players.push(Player::bot(self.computer_name(), setup.level.unwrap_or_default()));
        }
        let settings = self.settings(rules, setup)?;
        Ok(Terms {
            game: rules.info.id.to_owned(),
            rules: rules.info.rules,
            deck: rules.deck(&settings, &[])?,
            settings,
            players,
            nonces: self.nonce.iter().cloned().collect(),
        })
    }

    /// A setting from the command line, for the game named there or else for all that take it.
    pub(crate) fn preset(&mut self, key: &str, value: &str) -> Result<(), Message> {
        if let Some(game) = self.visit.wanted.clone() {
            let setup = self.setup_with(self.catalogue.get(&game)?, key, value)?;
            self.visit.setups.insert(game, setup);
            return Ok(());
        }
        let games = self.catalogue.iter().filter(|rules| rules.number.is_some());
        let changed = games
            .filter_map(|rules| Some((rules.info.id.to_owned(), self.setup_with(rules, key, value).ok()?)));
        let changed: Vec<_> = changed.collect();
        if changed.is_empty() {
            return Err(msg!("hub-setting-fits-no-game", key = key, value = value));
        }
        self.visit.setups.extend(changed);
        Ok(())
    }

    /// Starts afresh with one setting changed.
    pub(crate) fn change_setup(&mut self, rules: &Rules, key: &str, value: &str) -> Result<(), Message> {
        let setup = self.setup_with(rules, key, value)?;
        self.deal_with(rules, setup)
    }

    fn setup_with(&self, rules: &Rules, key: &str, value: &str) -> Result<Setup, Message> {
        let mut setup = self.setup(rules);
        match plain_key(key).as_str() {
            "level" if rules.info.levels => {
                let is_meant = |&level: &Level| is_word(value, &level_name(level), self.language());
                let level = [Level::Easy, Level::Normal, Level::Hard].into_iter().find(is_meant);
                setup.level = Some(level.ok_or_else(|| msg!("hub-level-unknown"))?);
            }
            "players" => setup.others = Some(self.read_others(rules, value)?),
            key => drop(setup.settings.insert(key.to_owned(), rules.read_setting(key, value)?)),
        }
        Ok(setup)
    }

    /// A number of people, or the names of all but the first.
    fn read_others(&self, rules: &Rules, value: &str) -> Result<Vec<String>, Message> {
        let most = rules.info.max_players;
        let numbered = |number: usize| self.words(&msg!("player-number", number = number));
        let others = match value.parse::<usize>() {
            Ok(count) if (1..=most).contains(&count) => Some((2..=count).map(numbered).collect()),
            Err(_) if value.contains(|c: char| c.is_alphabetic()) => {
                Some(value.split(',').map(clean_name).collect::<Result<Vec<_>, _>>()?)
            }
            _ => None,
        };
        others.filter(|others| others.len() < most).ok_or_else(|| msg!("hub-players-range", max = most))
    }

    pub(crate) fn show_setup(&mut self, rules: &Rules) {
        let setup = self.setup(rules);
        if rules.info.levels {
            self.say(&msg!("hub-setup-level", level = level_name(setup.level.unwrap_or_default())));
        }
        if rules.info.max_players > 1 {
            self.say(&msg!("hub-setup-players", max = rules.info.max_players));
        }
        let values = self.settings(rules, &setup).unwrap_or_else(|_| rules.default_settings());
        let mut fields =
            settings::fields(rules.schema()).filter(|(_, field)| !settings::is_secret(field)).peekable();
        if fields.peek().is_none() && rules.info.max_players == 1 {
            self.say(&msg!("hub-setup-none"));
        }
        for (key, field) in fields {
            let label = rules.info.message(&format!("setting-{key}"));
            self.say(&msg!(
                "hub-setup-setting",
                label = label,
                key = key.as_str(),
                choices = settings::choices(field),
                value = settings::spelt(&values[key])
            ));
        }
    }
}
