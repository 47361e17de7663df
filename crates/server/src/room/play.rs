//! Dealing a game, keeping its seats in step with the room, and passing actions to it.

use std::collections::BTreeSet;

use parlor_engine::settings::{fields, is_one_device, is_secret};
use parlor_engine::{
    BotJob, Event, Hash, Line, Message, Player, PlayerKind, Presence, Seat, Seed, Sharing, Terms, Transcript,
    Viewer, msg,
};
use parlor_locales::Language;
use serde_json::Value;

use super::Room;
use super::bots::takes_bots;
use super::change::Change;
use super::state::Member;
use super::table::Table;
use crate::ids::{DeviceId, PlayerId, random_bytes};
use crate::limits;
use crate::protocol::{Hold, check_nonce};

/// A seat is never reused, so this bounds a game that people keep joining and leaving.
const MOST_SEATS_EVER: usize = 200;

/// A position in which a bot is to move. Its answer is dropped if the game has moved on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BotTurn {
    table: u32,
    events: usize,
    seat: Seat,
    /// A person is waiting for a hint, and not for an opponent.
    pub is_advice: bool,
}

impl Room {
    /// For a room that has not been stored yet.
    pub fn set_language(&mut self, language: Language) {
        self.state.choices.language = language.code().to_owned();
    }

    pub(super) fn language(&self) -> Language {
        Language::best_of(&self.state.choices.language)
    }

    /// Every setting of the room's game.
    pub(super) fn settings(&self) -> Value {
        let chosen = self.state.settings.get(&self.state.choices.game);
        self.rules().settings_in(self.language().code(), chosen).into()
    }

    /// The same, with each secret list left empty: a pack can be megabytes.
    pub(super) fn settings_without_packs(&self) -> Value {
        let (rules, chosen) = (self.rules(), self.state.settings.get(&self.state.choices.game));
        let is_pack =
            |key: &str, value: &Value| value.is_array() && is_secret(&rules.schema()["properties"][key]);
        let small = chosen.into_iter().flatten().filter(|(key, value)| !is_pack(key, value));
        let small = small.map(|(key, value)| (key.clone(), value.clone())).collect();
        rules.settings_in(self.language().code(), Some(&small)).into()
    }

    pub(super) fn max_players(&self) -> usize {
        self.state.choices.max_players.unwrap_or(self.rules().info.default_max_players)
    }

    /// Those who would play if there were seats enough, in the order that they get one.
    fn candidates(&self, moderator: Option<&PlayerId>) -> Vec<&Member> {
        let one_a_device = self.rules().info.sharing == Sharing::Never;
        let bots_play = takes_bots(&self.rules().info);
        let mut candidates: Vec<&Member> = Vec::new();
        for member in
            self.state.members.iter().filter(|member| !member.watching && self.state.is_present(member))
        {
            let moderates =
                moderator.and_then(|id| self.state.member(id)).is_some_and(|one| one.device == member.device);
            let device_is_taken =
                one_a_device && candidates.iter().any(|other| other.device == member.device);
            if !moderates && !device_is_taken && (member.bot.is_none() || bots_play) {
                candidates.push(member);
            }
        }
        if candidates.iter().all(|member| member.bot.is_some()) {
            candidates.clear();
        }
        candidates
    }

    pub(super) fn next_moderator(&self, settings: &Value) -> Option<&PlayerId> {
        self.state.host.as_ref().filter(|_| self.rules().moderated(settings))
    }

    /// Those whom a game that started now would seat. Where seats are short, people come before
    /// bots, a lone winner stays on, and the rest go to those who have waited longest.
    pub(super) fn line_up(&self, settings: &Value) -> Vec<&Member> {
        let champion = self.table.as_ref().and_then(|table| match table.game.outcome()?.winners[..] {
            [seat] => Some(&table.seats[seat]),
            _ => None,
        });
        let mut line_up = self.candidates(self.next_moderator(settings));
        let mut queue = line_up.clone();
        queue.sort_by_key(|member| (member.bot.is_some(), Some(&member.id) != champion, member.last_table));
        queue.truncate(self.max_players());
        line_up.retain(|member| queue.iter().any(|seated| seated.id == member.id));
        line_up
    }

    pub(super) fn start(&mut self) -> Result<(), Message> {
        self.check_between_games()?;
        let (rules, mut settings) = (self.rules(), self.settings());
        let (info, moderator) = (rules.info, self.next_moderator(&settings).cloned());
        let deck = rules.deck(&settings, self.state.spent.get(info.id).map_or(&[], Vec::as_slice))?;
        let line_up = self.line_up(&settings);
        let devices: BTreeSet<DeviceId> = line_up.iter().map(|member| member.device).collect();
        for (key, field) in fields(rules.schema()).filter(|(_, field)| is_one_device(field)) {
            let shared =
                if field["x-all-seats"] == true { devices.len() == 1 } else { devices.len() < line_up.len() };
            settings[key] = shared.into();
        }
        let (mut seats, mut players): (Vec<PlayerId>, Vec<Player>) =
            line_up.into_iter().map(|member| (member.id.clone(), player_of(member))).unzip();
        while info.computer && (1..info.min_players).contains(&seats.len()) {
            seats.push(PlayerId::stand_in(seats.len()));
            players.push(Player::bot(self.language().say(&msg!("computer-name")), self.state.choices.level));
        }
        let nonces = self.state.devices.iter().filter_map(|device| device.nonce.clone()).collect();
        let terms = Terms { game: info.id.to_owned(), rules: info.rules, settings, deck, players, nonces };
        self.try_record(Change::Dealt { terms, seats, moderator, next_seed: Seed(random_bytes()) })?;
        self.clock.reset();
        for link in &mut self.links {
            link.holder = None;
            link.sent.canvases.clear();
        }
        self.shared.metrics.games.inc();
        Ok(())
    }

    pub(super) fn accept_nonce(
        &mut self,
        device: DeviceId,
        commitment: &str,
        nonce: String,
    ) -> Result<(), Message> {
        check_nonce(&nonce)?;
        let has_answered = self.state.device(device).is_some_and(|device| device.nonce.is_some());
        if has_answered || commitment != self.state.next_seed.commitment().to_string() {
            return Err(msg!("nonce-late"));
        }
        self.try_record(Change::Nonce { device, nonce })
    }

    pub(super) fn play(&mut self, event: Event) -> Result<(), Message> {
        self.try_record(Change::Played { at: self.room_time(), event, joiner: None })
    }

    pub(super) fn act_on_request(
        &mut self,
        place: usize,
        action: Value,
        seat: Option<Seat>,
    ) -> Result<(), Message> {
        let now = self.now.steady;
        self.allowance(place).refused_actions.check(limits::REFUSED_ACTIONS, now)?;
        let Err(reason) = self.act(place, action, seat) else { return Ok(()) };
        self.spend(place, limits::REFUSED_ACTIONS, |allowance| &mut allowance.refused_actions)?;
        Err(reason)
    }

    fn act(&mut self, place: usize, action: Value, seat: Option<Seat>) -> Result<(), Message> {
        // A pass screen can act for the seat that it waits for, as when that player has walked off.
        let is_for_the_awaited = seat.is_some() && seat == self.links[place].pass_to;
        if !(is_for_the_awaited && self.hold() == Some(Hold::Passing)) {
            self.check_can_play(place)?;
        }
        let table = self.table.as_ref().ok_or_else(|| msg!("game-not-running"))?;
        // A game reads its text on the room's task, and the log keeps it for good.
        if action.to_string().len() > limits::ACTION_BYTES {
            return Err(limits::too_large(limits::ACTION_BYTES));
        }
        let by = self.actor(&self.links[place], table, &action, seat)?;
        let event = table.game.prepare(by, action)?;
        // As the game has understood it, whatever form it came in.
        if let Event::Action { action, .. } = &event {
            self.check_action_text(action, by, self.links[place].caller.language)?;
        }
        self.play(event)
    }

    pub(super) fn check_can_play(&self, place: usize) -> Result<(), Message> {
        match self.hold() {
            Some(Hold::Paused) => Err(msg!("game-paused")),
            Some(Hold::TooFewPlayers) => Err(msg!("game-waiting-for-players")),
            _ if self.links[place].pass_to.is_some() => Err(msg!("pass-first")),
            _ => Ok(()),
        }
    }

    /// Tells the game who has come and gone, and fixes the hashes of finished canvases.
    pub(super) fn settle_table(&mut self) {
        if self.state.members.is_empty() && self.running().is_some() {
            self.play(Event::Stop).expect("a running game can be stopped");
        }
        while let Some((event, joiner)) = self.next_roster_event() {
            self.record(Change::Played { at: self.room_time(), event, joiner });
        }
        self.settle_prompts();
        self.finish_replays(|canvas| canvas.finished);
        let Some(table) = &self.table else { return };
        let hashed = |canvas| Event::Canvas { canvas, hash: Hash::of(&[table.ops_of(canvas)]) };
        for event in table.game.unhashed_canvases().into_iter().map(hashed).collect::<Vec<_>>() {
            self.play(event).expect("a finished canvas takes its hash");
        }
    }

    fn next_roster_event(&self) -> Option<(Event, Option<PlayerId>)> {
        let table = self.running()?;
        let roster = table.game.roster();
        let counts_absences = !table.paused && self.clock.wakes_until.is_none();
        let change_at = |seat: Seat| {
            let present = self.state.member(&table.seats[seat]).map(|member| self.state.is_present(member));
            match (roster.presence(seat), present) {
                (_, None) if !table.seats[seat].is_stand_in() => Some(Event::Leave { seat }),
                (Presence::Here, Some(false)) if counts_absences => Some(Event::Away { seat }),
                (Presence::Away, Some(true)) => Some(Event::Back { seat }),
                _ => None,
            }
        };
        if let Some(event) = roster.remaining().find_map(change_at) {
            return Some((event, None));
        }
        let latecomer = self.latecomer(table)?;
        Some((Event::Join { player: player_of(latecomer) }, Some(latecomer.id.clone())))
    }

    fn latecomer(&self, table: &Table) -> Option<&Member> {
        let info = table.game.info();
        // Seats that are kept for those away must not shut out the one player who could restart play.
        let limit = if table.game.can_go_on() { self.max_players() } else { info.max_players };
        let has_room = table.game.roster().remaining().count() < limit && table.seats.len() < MOST_SEATS_EVER;
        if !info.late_join || !has_room {
            return None;
        }
        let is_seated = |member: &Member| table.seat_of(&member.id).is_some();
        let device_plays = |member: &Member| self.state.members_on(member.device).any(is_seated);
        let mut candidates = self.candidates(table.moderator.as_ref()).into_iter();
        candidates.find(|member| {
            if info.sharing == Sharing::Never { !device_plays(member) } else { !is_seated(member) }
        })
    }

    /// The bot that is to move, if play is going on.
    pub fn bot_turn(&self) -> Option<BotTurn> {
        let game = &self.running().filter(|_| self.hold().is_none())?.game;
        let seat = game.bot_to_move()?;
        let is_advice = game.roster().player(seat).kind != PlayerKind::Bot;
        Some(BotTurn { table: self.state.tables_dealt, events: game.event_count(), seat, is_advice })
    }

    pub fn bot_job(&self, turn: BotTurn) -> Option<BotJob> {
        let table = self.running()?;
        Some(table.game.bot_job(turn.seat, |canvas| table.ops_of(canvas).to_vec()))
    }

    pub fn play_bot_move(&mut self, turn: BotTurn, action: Value) {
        if self.bot_turn() == Some(turn)
            && let Err(reason) = self.play(Event::Action { by: Viewer::Seat(turn.seat), action })
        {
            tracing::error!(room = %self.state.code, reason = reason.key, "a bot's move was refused");
        }
    }

    /// The finished game's table of results, if it keeps one.
    pub fn results(&self) -> Result<Vec<Vec<Line>>, Message> {
        let rows = self.table.as_ref().map(|table| table.game.results());
        rows.filter(|rows| !rows.is_empty()).ok_or_else(|| msg!("results-none"))
    }

    pub fn transcript(&self) -> Result<Transcript, Message> {
        self.table
            .as_ref()
            .and_then(|table| Transcript::public(&table.game))
            .ok_or_else(|| msg!("game-not-finished"))
    }
}

fn player_of(member: &Member) -> Player {
    Player { name: member.name.clone(), kind: member.kind, level: member.bot.as_ref().map(|bot| bot.level) }
}
