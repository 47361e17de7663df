//! Word Chain: each word starts with the last letter of the one before, and none is played twice.
//! A refused word costs nothing. A pass costs a life and hands the same letter on, until all have
//! passed on it. The last one left wins.

mod bot;
mod deck;
mod judge;
#[cfg(test)]
mod tests;
mod text;
mod view;
mod vocabulary;

use parlor_engine::{BotInput, Context, Game, Info, Line, Message, PlayerKind, Roster, Seat, Viewer, msg};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::common::alphabet::capital;
use crate::common::language::LanguageCode;
use crate::common::opener::Opener;
use deck::{Deck, Word};
use view::{Link, View};

#[derive(Clone, Debug, PartialEq)]
pub struct WordChain {
    language: String,
    deck: Deck,
    chain: Vec<Link>,
    /// What the next word may start with; empty for anything.
    letters: Vec<char>,
    turn: Seat,
    lives: Vec<u32>,
    /// The seats that are not the computer's.
    people: Vec<Seat>,
    /// Since the last word, in order.
    passed: Vec<Seat>,
    is_stopped: bool,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Settings {
    /// The language of the words.
    language: LanguageCode,
    /// How many passes put a player out.
    #[schemars(range(min = 1, max = 5))]
    lives: u32,
    /// Who plays the first word.
    opener: Opener,
}

impl Default for Settings {
    fn default() -> Self {
        Self { language: LanguageCode::default(), lives: 3, opener: Opener::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    Play {
        word: String,
        /// The server fills this in: the word as a dictionary has it, if there is one to ask.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        entry: Option<String>,
    },
    /// Costs a life.
    Pass,
    /// Costs all of them.
    GiveUp,
}

impl WordChain {
    fn still_in(&self) -> impl Iterator<Item = Seat> {
        (0..self.lives.len()).filter(|&seat| self.lives[seat] > 0)
    }

    /// Nobody wants to watch computers play on among themselves.
    fn is_decided(&self) -> bool {
        let people_are_out = !self.people.is_empty() && self.people.iter().all(|&seat| self.lives[seat] == 0);
        people_are_out || self.still_in().count() < 2
    }

    fn to_move(&self) -> Option<Seat> {
        (!self.is_stopped && !self.is_decided()).then_some(self.turn)
    }

    fn play(&mut self, typed: &str, entry: Option<String>) -> Result<(), Message> {
        let word = judge::fit(&self.view(Viewer::Public), typed, &self.deck.alphabet)?;
        let is_same =
            |entry: &String| Word::read(entry, &self.deck.alphabet).is_ok_and(|it| it.keys == word.keys);
        let entry = entry.filter(is_same).map(|entry| entry.trim().to_owned());
        self.letters = self.deck.letters_after(&word);
        self.passed.clear();
        self.chain.push(Link {
            by: self.turn,
            checked: entry.is_some(),
            word: entry.unwrap_or(word.spelling),
            keys: word.keys,
        });
        self.hand_on();
        Ok(())
    }

    fn lose(&mut self, seat: Seat, lives: u32) {
        self.lives[seat] -= lives;
        self.passed.push(seat);
        if self.still_in().all(|seat| self.passed.contains(&seat)) {
            self.letters.clear();
        }
        if seat == self.turn {
            self.hand_on();
        }
    }

    fn hand_on(&mut self) {
        let next = self.still_in().find(|&seat| seat > self.turn).or_else(|| self.still_in().next());
        self.turn = next.unwrap_or(self.turn);
    }
}

impl Game for WordChain {
    const INFO: Info =
        Info { minutes: 5, max_players: 6, default_max_players: 6, ..Info::duel("word-chain") };

    type Settings = Settings;
    type Deck = Deck;
    type Action = Action;
    type View = View;

    fn deck(settings: &Settings, _spent: &[String]) -> Result<Deck, Message> {
        Ok(Deck::new(settings.language.get()))
    }

    fn deal(_rules: u32, settings: Settings, deck: Deck, cx: &mut Context) -> Result<Self, Message> {
        let seats = cx.roster.seats().len();
        let (bots, people): (Vec<Seat>, Vec<Seat>) =
            (0..seats).partition(|&seat| cx.roster.player(seat).kind == PlayerKind::Bot);
        let named = match settings.opener {
            Opener::Computer => bots.first(),
            Opener::Player => people.first(),
            Opener::Random => None,
        };
        Ok(Self {
            language: settings.language.0,
            deck,
            chain: Vec::new(),
            letters: Vec::new(),
            turn: named.copied().unwrap_or_else(|| cx.rng.below(seats)),
            lives: vec![settings.lives; seats],
            people,
            passed: Vec::new(),
            is_stopped: false,
        })
    }

    fn prepare(view: &View, action: Action) -> Result<Action, Message> {
        let Action::Play { word, .. } = action else { return Ok(action) };
        if view.you != view.turn {
            return Err(msg!("game-not-your-turn"));
        }
        Ok(Action::Play { entry: judge::entry(view, &word, parlor_dictionary::look_up)?, word })
    }

    fn act(&mut self, by: Viewer, action: Action, _cx: &mut Context) -> Result<(), Message> {
        let seat = by.seated()?;
        if seat != self.turn {
            return Err(msg!("game-not-your-turn"));
        }
        match action {
            Action::Play { word, entry } => self.play(&word, entry)?,
            Action::Pass => self.lose(seat, 1),
            Action::GiveUp => self.lose(seat, self.lives[seat]),
        }
        Ok(())
    }

    fn on_presence(&mut self, seat: Seat, cx: &mut Context) {
        if cx.roster.has_left(seat) && self.lives[seat] > 0 {
            self.lose(seat, self.lives[seat]);
        }
    }

    fn on_stop(&mut self, _cx: &mut Context) {
        self.is_stopped = true;
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            you: viewer.seat(),
            language: self.language.clone(),
            chain: self.chain.clone(),
            letters: self.letters.iter().copied().map(capital).collect(),
            turn: self.to_move(),
            lives: self.lives.clone(),
            stuck: self.passed.last().copied(),
            winners: self.winners().unwrap_or_default(),
        }
    }

    fn waiting_on(&self) -> Vec<Seat> {
        self.to_move().into_iter().collect()
    }

    /// The words that each has played.
    fn scores(&self) -> Vec<i64> {
        (0..self.lives.len())
            .map(|seat| self.chain.iter().filter(|link| link.by == seat).count() as i64)
            .collect()
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        let most = self.lives.iter().max();
        self.is_decided().then(|| self.still_in().filter(|&seat| Some(&self.lives[seat]) == most).collect())
    }

    fn offers(view: &View) -> Vec<Action> {
        (view.turn.is_some() && view.turn == view.you).then_some(Action::Pass).into_iter().collect()
    }

    fn text(view: &View, roster: &Roster) -> Vec<Line> {
        text::face(view, roster)
    }

    fn parse(view: &View, line: &str) -> Result<Action, Message> {
        Ok(text::parse(view, line))
    }

    fn bot(BotInput { view, level, mut rng, .. }: BotInput<View>) -> Option<Action> {
        Some(bot::choose(&view, level, &mut rng))
    }
}
