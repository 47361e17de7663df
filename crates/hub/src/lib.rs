//! The text hub: typed lines go in, and lines to show come out. It does no I/O, so that a terminal
//! and the browser's text mode are the same hub.

mod command;
mod menu;
mod output;
mod setup;
mod shelf;
mod table;
mod welcome;

use std::collections::BTreeMap;

use parlor_engine::{Catalogue, Hash, Match, Message, Rules, Seat, Seed, msg};
use parlor_locales::Language;
use serde::{Deserialize, Serialize};

use crate::command::Command;
pub use crate::output::{Entry, Output};
use crate::setup::Setup;
pub use crate::shelf::{Change, Shelf};
pub use crate::welcome::PROFILE;

const LINE_LENGTH: usize = 1_000;

/// What is settled before the first line.
#[derive(Default)]
pub struct Opening {
    /// Offered as the default where none is remembered.
    pub likely_language: Option<Language>,
    pub language: Option<String>,
    pub name: Option<String>,
    pub game: Option<String>,
    /// Keys and values as typed. They hold for each game that has the key.
    pub settings: Vec<(String, String)>,
    /// Shows no emoji.
    pub plain: bool,
    /// Leaving a game ends it, so that it has a transcript. Otherwise it is suspended.
    pub ends_on_leaving: bool,
}

/// Where a visit has got to. It holds the source of the seeds, so it stays on the server.
#[derive(Serialize, Deserialize)]
pub struct Visit {
    language: String,
    name: String,
    stage: Stage,
    asks_to_quit: bool,
    /// The game to open once the name is known.
    wanted: Option<String>,
    setups: BTreeMap<String, Setup>,
    seed_source: Seed,
    games_dealt: u64,
    plain: bool,
    ends_on_leaving: bool,
}

impl Visit {
    pub fn is_closed(&self) -> bool {
        self.stage == Stage::Gone
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Stage {
    Language {
        name_is_known: bool,
    },
    Name,
    Menu,
    Opponent {
        game: String,
    },
    /// `holder` is the person at the keyboard, or nobody while it is being passed on.
    Playing {
        game: String,
        holder: Option<Seat>,
    },
    Over {
        game: String,
    },
    Gone,
}

pub struct Hub {
    catalogue: Catalogue,
    visit: Visit,
    shelf: Shelf,
    /// The game under way. It is read from the shelf when it is first needed.
    game: Option<Match>,
    /// Whether `game` is ahead of the shelf.
    unsaved: bool,
    nonce: Option<String>,
    last_dealt: Option<Hash>,
    output: Vec<Output>,
}

impl Hub {
    /// Starts a visit. The seed of each of its games follows from `seed_source`.
    pub fn open(
        catalogue: Catalogue,
        shelf: Shelf,
        opening: Opening,
        seed_source: Seed,
    ) -> Result<Self, Message> {
        let visit = Visit {
            language: opening.likely_language.unwrap_or(Language::ENGLISH).code().to_owned(),
            name: String::new(),
            stage: Stage::Menu,
            asks_to_quit: false,
            wanted: None,
            setups: BTreeMap::new(),
            seed_source,
            games_dealt: 0,
            plain: opening.plain,
            ends_on_leaving: opening.ends_on_leaving,
        };
        let mut hub = Self::carry_on(catalogue, shelf, visit);
        hub.visit.wanted = opening.game.map(|typed| hub.find_game(&typed)).transpose()?;
        for (key, value) in &opening.settings {
            hub.preset(key, value)?;
        }
        hub.welcome(opening.language.as_deref(), opening.name.as_deref())?;
        Ok(hub)
    }

    /// Takes up a visit that [`Hub::put_away`] left.
    pub fn carry_on(catalogue: Catalogue, shelf: Shelf, visit: Visit) -> Self {
        Self {
            catalogue,
            visit,
            shelf,
            game: None,
            unsaved: false,
            nonce: None,
            last_dealt: None,
            output: Vec::new(),
        }
    }

    pub fn put_away(mut self) -> (Shelf, Visit) {
        self.save_game();
        (self.shelf, self.visit)
    }

    /// Answers a line. `nonce` is the player's own chance, for a game that the line starts.
    pub fn hear(&mut self, line: &str, nonce: Option<String>) {
        self.nonce = nonce;
        if let Err(reason) = self.answer(line.trim()) {
            self.refuse(&reason);
        }
    }

    fn answer(&mut self, line: &str) -> Result<(), Message> {
        if line.chars().count() > LINE_LENGTH {
            return Err(msg!("hub-line-too-long", max = LINE_LENGTH));
        }
        if !self.fetch_game() {
            return Ok(());
        }
        if std::mem::take(&mut self.visit.asks_to_quit) {
            return self.answer_quit(line);
        }
        let is_welcoming = matches!(self.visit.stage, Stage::Language { .. } | Stage::Name);
        let command = Command::read(line, self.language()).filter(|one| one.is_basic() || !is_welcoming);
        if let Some(command) =
            command.filter(|&one| !(self.could_be_prose(line, one) && self.game_reads(line)))
        {
            return self.obey(command);
        }
        // A quote mark makes a command's word an ordinary one. Elsewhere it may open a line of speech.
        let unquoted = line.strip_prefix(QUOTES).map(|rest| rest.trim_end_matches(QUOTES));
        let line = unquoted.filter(|rest| Command::read(rest, self.language()).is_some()).unwrap_or(line);
        match self.visit.stage.clone() {
            Stage::Language { name_is_known } => self.answer_language(line, name_is_known),
            Stage::Name => self.answer_name(line),
            Stage::Menu => self.answer_menu(line),
            Stage::Opponent { game } => self.answer_opponent(&game, line),
            Stage::Playing { holder, .. } => self.answer_move(holder, line),
            Stage::Over { .. } => Err(msg!("hub-over")),
            Stage::Gone => Ok(()),
        }
    }

    /// Shows again what the hub is waiting for.
    pub fn repeat(&mut self) {
        if !self.fetch_game() {
            return;
        }
        match self.visit.stage.clone() {
            _ if self.visit.asks_to_quit => self.say(&msg!("hub-quit-ask")),
            Stage::Language { .. } => self.ask_language(),
            Stage::Name => self.ask_name(),
            Stage::Menu => self.show_menu(),
            Stage::Opponent { .. } => self.say(&msg!("hub-opponent-ask")),
            Stage::Playing { .. } => self.show_position(),
            Stage::Over { .. } => self.say(&msg!("hub-over")),
            Stage::Gone => {}
        }
    }

    /// Ends the visit, as at the end of input.
    pub fn close(&mut self) {
        self.leave_game();
        self.say(&msg!("hub-goodbye"));
        self.visit.stage = Stage::Gone;
    }

    pub fn is_closed(&self) -> bool {
        self.visit.is_closed()
    }

    pub fn take_output(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.output)
    }

    /// What must be written for the shelf's stored copy to be up to date.
    pub fn take_changes(&mut self) -> Vec<Change> {
        self.save_game();
        self.shelf.take_changes()
    }

    /// To the seed of the next game.
    pub fn commitment(&self) -> Hash {
        self.next_seed().commitment()
    }

    /// The commitment of the last game that was dealt since the hub was opened or carried on.
    pub fn last_dealt(&self) -> Option<Hash> {
        self.last_dealt
    }

    pub fn language(&self) -> Language {
        Language::best_of(&self.visit.language)
    }

    fn next_seed(&self) -> Seed {
        Seed(Hash::of(&[&self.visit.seed_source.0, &self.visit.games_dealt.to_le_bytes()]).0)
    }

    /// The game that is being set up, played or looked back on.
    fn rules(&self) -> Option<Rules> {
        match &self.visit.stage {
            Stage::Opponent { game } | Stage::Playing { game, .. } | Stage::Over { game } => {
                self.catalogue.get(game).ok().cloned()
            }
            _ => None,
        }
    }
}

const QUOTES: [char; 8] = ['"', '\'', '“', '”', '„', '‘', '’', '«'];
