//! A room in virtual time with a store in memory, driven as its task would drive it. For the fuzzer.

use std::net::{IpAddr, Ipv4Addr};
use std::sync::Arc;

use parlor_engine::{Catalogue, Hash, Level, Match, Millis, PlayerKind, Seat, Seed, Viewer};
use parlor_locales::Language;

use super::change::Change;
use super::state::RoomState;
use super::table::Table;
use super::{Caller, LinkId, Room, Visitor, record};
use crate::clock::Now;
use crate::ids::{RoomCode, Token};
use crate::protocol::{ClientMessage, StrokeFrame, StrokeKind};
use crate::wire::{Frame, Outbox};
use crate::{Options, Shared, Site};

const START: Now = Now { steady: 1_000, wall: 1_800_000_000_000 };
const NETWORK: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

/// A device or a watcher. They go by their place in the order of arrival.
struct Guest {
    token: Token,
    link: LinkId,
    outbox: Outbox,
}

pub struct Rig {
    room: Room,
    now: Now,
    guests: Vec<Guest>,
    /// A snapshot, and then the journal.
    stored: Vec<Vec<u8>>,
    heard: Vec<Vec<u8>>,
}

impl Rig {
    /// Every game's seed follows from `seed`, so that a run can be repeated.
    pub fn new(catalogue: Catalogue, game: &str, language: Language, seed: Seed) -> Self {
        let mut room = Room::new(shared(catalogue), RoomCode::random(), game, None, START);
        room.set_language(language);
        room.state.next_seed = seed;
        let stored = vec![room.take_snapshot()];
        Self { room, now: START, guests: Vec::new(), stored, heard: Vec::new() }
    }

    /// Opens a snapshot and its journal, with a guest connected for each device.
    pub fn load(catalogue: Catalogue, stored: &[Vec<u8>]) -> Option<Self> {
        let (snapshot, journal) = stored.split_first()?;
        let mut room = Room::load(shared(catalogue), snapshot, journal, START).ok()?;
        let mut guests = Vec::new();
        for (place, device) in room.state.devices.iter_mut().enumerate() {
            let token = Token::from_client(&place.to_string());
            device.token = token.digest();
            guests.push(Guest { token, link: 0, outbox: Outbox::default() });
        }
        let stored = vec![room.take_snapshot()];
        let mut rig = Self { room, now: START, guests, stored, heard: Vec::new() };
        rig.step(|_| ());
        (0..rig.guest_count()).for_each(|guest| rig.connect(guest));
        Some(rig)
    }

    pub fn join(&mut self, name: &str) {
        let admission = self.step(|room| room.join(name, &visitor(room)));
        self.admit(admission.ok().map(|admission| admission.token));
    }

    pub fn watch(&mut self) {
        self.admit(self.room.watch(&visitor(&self.room)).ok());
    }

    fn admit(&mut self, token: Option<Token>) {
        let Some(token) = token else { return };
        self.guests.push(Guest { token, link: 0, outbox: Outbox::default() });
        self.connect(self.guests.len() - 1);
    }

    pub fn connect(&mut self, guest: usize) {
        let (token, outbox) = (self.guests[guest].token.clone(), Outbox::default());
        self.guests[guest].outbox = outbox.clone();
        let link = self.step(|room| room.connect(&token, visitor(room).caller, outbox));
        self.guests[guest].link = link.unwrap_or(0);
    }

    pub fn disconnect(&mut self, guest: usize) {
        let link = self.guests[guest].link;
        self.step(|room| room.disconnect(link));
    }

    pub fn send_text(&mut self, guest: usize, text: &str) {
        let link = self.guests[guest].link;
        self.step(|room| room.receive(link, ClientMessage::from_text(text)));
    }

    pub fn send_binary(&mut self, guest: usize, bytes: Vec<u8>) {
        let link = self.guests[guest].link;
        self.step(|room| room.receive(link, ClientMessage::from_binary(bytes.into())));
    }

    /// The frame that adds `ops` to the canvas that the guest may draw on, or else to the first.
    pub fn stroke_frame(&self, guest: usize, ops: &[u8]) -> Vec<u8> {
        let mut canvases = self.game().into_iter().flat_map(Match::canvases);
        let canvas = canvases.find(|canvas| canvas.is_writable_by(self.viewer(guest))).map_or(0, |it| it.id);
        let index = self.room.table.as_ref().map_or(0, |table| table.op_count(canvas));
        StrokeFrame::new(StrokeKind::Append, self.room.state.stream_epoch, canvas, index, ops).bytes.to_vec()
    }

    /// Lets `duration` pass in one stride, as on a server that was busy.
    pub fn wait(&mut self, duration: Millis) {
        self.now = Now { steady: self.now.steady + duration, wall: self.now.wall + duration };
        self.step(|_| ());
        let wake = self.room.next_wake().filter(|_| !self.room.has_expired());
        assert!(wake.is_none_or(|wake| wake > self.now.steady), "the room's task would spin");
    }

    /// Lets the computer move if it is to, but only at the level whose searches are short.
    pub fn move_easy_bot(&mut self) {
        let is_easy = |game: &Match| {
            game.bot_to_move().is_some_and(|seat| game.roster().player(seat).level == Some(Level::Easy))
        };
        let Some(turn) = self.room.bot_turn().filter(|_| self.game().is_some_and(is_easy)) else { return };
        let action = self.room.bot_job(turn).and_then(|job| job()).expect("a bot that is to move has a move");
        self.step(|room| room.play_bot_move(turn, action));
        assert_ne!(self.room.bot_turn(), Some(turn), "a bot's move was refused");
    }

    /// Kills the server and starts it again. Nobody is connected afterwards.
    pub fn crash(&mut self) {
        self.room = Room::load(Arc::clone(&self.room.shared), &self.stored[0], &self.stored[1..], self.now)
            .expect("a stored room loads");
        self.guests.iter_mut().for_each(|guest| guest.link = 0);
        self.step(|_| ());
    }

    /// Journals what is still to be, and returns a snapshot with its journal.
    pub fn save(&mut self) -> Vec<Vec<u8>> {
        self.step(Room::save_everything);
        self.stored.clone()
    }

    /// Replaces the journal by a snapshot.
    pub fn compact(&mut self) {
        self.stored = vec![self.room.take_snapshot()];
    }

    /// Of all that the room keeps, and of every view of its game.
    pub fn digest(&self) -> Hash {
        digest(&self.room.state, self.room.table.as_ref())
    }

    /// The same, of the room that the store would give back.
    pub fn stored_digest(&self) -> Hash {
        let (state, table) = record::read(&self.stored[0], &self.stored[1..], &self.room.shared.catalogue)
            .expect("a stored room loads");
        digest(&state, table.as_ref())
    }

    /// The text frames that any socket has been sent since the last call.
    pub fn take_heard(&mut self) -> Vec<Vec<u8>> {
        std::mem::take(&mut self.heard)
    }

    pub fn guest_count(&self) -> usize {
        self.guests.len()
    }

    pub fn chosen_game(&self) -> &str {
        &self.room.state.choices.game
    }

    pub fn game(&self) -> Option<&Match> {
        self.room.table.as_ref().map(|table| &table.game)
    }

    pub fn viewer(&self, guest: usize) -> Viewer {
        let place = self.room.place_of(self.guests[guest].link);
        place.map_or(Viewer::Public, |place| self.room.links[place].viewer)
    }

    pub fn pass_to(&self, guest: usize) -> Option<Seat> {
        self.room.links[self.room.place_of(self.guests[guest].link)?].pass_to
    }

    /// One turn of the room's task.
    fn step<T>(&mut self, input: impl FnOnce(&mut Room) -> T) -> T {
        let seed_to_come = Seed(self.room.state.next_seed.commitment().0);
        let result = self.room.handle(self.now, input);
        for change in &mut self.room.journal {
            if let Change::Dealt { next_seed, .. } = change {
                (*next_seed, self.room.state.next_seed) = (seed_to_come, seed_to_come);
            }
        }
        self.stored.extend(self.room.take_entry());
        self.room.deliver();
        for frame in self.guests.iter().flat_map(|guest| guest.outbox.take()) {
            if let Frame::Text(text) = frame {
                self.heard.push(text.into());
            }
        }
        result
    }
}

fn shared(catalogue: Catalogue) -> Arc<Shared> {
    let public_url = Some("http://parlor.test".to_owned());
    let site = Site { listening_on: (NETWORK, 0).into(), base_path: String::new(), public_url };
    Shared::new(catalogue, Options { rate_limits: false, ..Options::default() }, site)
}

fn visitor(room: &Room) -> Visitor {
    let caller = Caller { network: NETWORK, language: room.language(), reached_at: None };
    Visitor { caller, device: None, kind: PlayerKind::Human }
}

fn digest(state: &RoomState, table: Option<&Table>) -> Hash {
    let mut bytes = record::write_snapshot(state, table);
    if let Some(Table { game, .. }) = table {
        for viewer in game.roster().seats().map(Viewer::Seat).chain([Viewer::Public, Viewer::Moderator]) {
            bytes.extend(game.view(viewer).to_string().into_bytes());
        }
    }
    Hash::of(&[&bytes])
}
