//! One room, with no sockets, store or clock in it. Input comes through methods that take the
//! time; out come changes to journal and frames to send. `task.rs` connects it to the world.

mod admission;
mod agents;
mod bots;
mod briefing;
mod change;
mod chat;
mod crew;
mod hosting;
mod journal;
mod link;
mod moderation;
mod narration;
mod night;
mod packs;
mod play;
mod presence;
mod programme;
mod publish;
mod record;
mod replay;
mod requests;
#[cfg(feature = "rig")]
pub mod rig;
mod searches;
mod state;
mod strokes;
mod table;
pub mod task;
#[cfg(test)]
mod tests;
mod timing;
mod viewers;

use std::collections::BTreeMap;
use std::sync::Arc;

use parlor_engine::{CanvasId, Message, Millis, Rules};

pub use self::admission::Visitor;
pub use self::agents::{AgentCall, Effort};
pub use self::bots::takes_bots;
pub use self::briefing::Briefing;
use self::change::Change;
pub use self::journal::Journal;
use self::link::{Allowance, Letter, Link};
pub use self::link::{Caller, LinkId};
pub use self::packs::pictures_in;
pub use self::record::Unreadable;
use self::state::RoomState;
use self::table::Table;
use crate::Shared;
use crate::clock::Now;
use crate::ids::{DeviceId, RoomCode};
use crate::protocol::RoomView;

pub struct Room {
    shared: Arc<Shared>,
    state: RoomState,
    table: Option<Table>,
    /// The time of the input being handled.
    now: Now,

    links: Vec<Link>,
    last_link: LinkId,
    /// When each device that is present without a socket lost it.
    lost_at: BTreeMap<DeviceId, Millis>,
    allowances: BTreeMap<DeviceId, Allowance>,
    clock: timing::RoomClock,
    /// The server's addresses as they were when the room was loaded.
    addresses: Vec<String>,

    journal: Vec<Change>,
    /// For each canvas with strokes still to journal: how many of its bytes have been.
    unsaved_strokes: BTreeMap<CanvasId, usize>,
    strokes_due_at: Option<Millis>,
    replays: replay::Replays,
    bot_notes: bots::Notes,
    /// Something has happened that may have consequences, or change a view.
    stirred: bool,
    views_stale: bool,
    /// The line count up to which every socket has had its chat.
    chat_published: Option<u64>,
    frames: Vec<Letter>,
    /// Answers go out after the state that they led to.
    answers: Vec<Letter>,
}

impl Room {
    /// An empty room. `reached_at` is the address that its maker used.
    pub fn new(
        shared: Arc<Shared>,
        code: RoomCode,
        game: &str,
        reached_at: Option<String>,
        now: Now,
    ) -> Self {
        let mut room = Self::assemble(shared, RoomState::new(code, game), None, now);
        // An address that the server does not know as its own leads through a proxy or a name, and
        // guests will need the same way in.
        let is_foreign = |url: &String| !room.addresses.contains(url) && !crate::Site::is_local(url);
        room.state.choices.address =
            reached_at.filter(is_foreign).filter(|_| room.shared.site.public_url.is_none());
        room
    }

    pub fn load(
        shared: Arc<Shared>,
        snapshot: &[u8],
        journal: &[Vec<u8>],
        now: Now,
    ) -> Result<Self, Unreadable> {
        let (state, table) = record::read(snapshot, journal, &shared.catalogue)?;
        let mut room = Self::assemble(shared, state, table, now);
        room.lost_at = room.state.devices.iter().filter(|d| !d.away).map(|d| (d.id, now.steady)).collect();
        room.clock.awaits_return = true;
        room.record(Change::Loaded);
        room.resume_replays();
        Ok(room)
    }

    fn assemble(shared: Arc<Shared>, state: RoomState, table: Option<Table>, now: Now) -> Self {
        Self {
            addresses: shared.site.addresses(),
            shared,
            state,
            table,
            now,
            links: Vec::new(),
            last_link: 0,
            lost_at: BTreeMap::new(),
            allowances: BTreeMap::new(),
            clock: timing::RoomClock::default(),
            journal: Vec::new(),
            unsaved_strokes: BTreeMap::new(),
            strokes_due_at: None,
            replays: replay::Replays::default(),
            bot_notes: bots::Notes::default(),
            stirred: false,
            views_stale: false,
            chat_published: None,
            frames: Vec::new(),
            answers: Vec::new(),
        }
    }

    /// Catches up with the time, lets `input` act on the room, and draws the consequences.
    pub fn handle<T>(&mut self, now: Now, input: impl FnOnce(&mut Self) -> T) -> T {
        self.now = now;
        self.catch_up();
        self.settle();
        let result = input(self);
        self.settle();
        result
    }

    fn settle(&mut self) {
        if !self.stirred {
            return;
        }
        self.settle_bots();
        self.settle_host();
        self.settle_table();
        self.settle_night();
        self.settle_desertion();
        self.settle_viewers();
        self.settle_clock();
        self.stirred = false;
        self.views_stale = true;
    }

    /// Whether anything has changed besides the strokes and the time.
    pub fn must_store_first(&self) -> bool {
        self.journal.iter().any(|change| !matches!(change, Change::Drew { .. } | Change::Time(_)))
    }

    /// The changes since the last call, as one journal entry. With [`Room::must_store_first`], it
    /// must be stored before [`Room::deliver`] lets anyone see them.
    pub fn take_entry(&mut self) -> Option<Vec<u8>> {
        (!self.journal.is_empty()).then(|| record::write_entry(std::mem::take(&mut self.journal)))
    }

    /// The whole room, which stands in for everything journaled or still to be.
    pub fn take_snapshot(&mut self) -> Vec<u8> {
        self.journal_strokes();
        self.journal.clear();
        record::write_snapshot(&self.state, self.table.as_ref())
    }

    /// Sends each socket what is new to it. Returns the public view, if it may have changed.
    pub fn deliver(&mut self) -> Option<RoomView> {
        let view = std::mem::take(&mut self.views_stale).then(|| self.publish_views());
        if self.chat_published != Some(self.state.chat_count) {
            self.publish_chat();
            self.wake_agents();
        }
        self.frames.append(&mut self.answers);
        link::post(&mut self.frames);
        view
    }

    /// Applies a change and journals it, or refuses it.
    fn try_record(&mut self, change: Change) -> Result<(), Message> {
        // Strokes come first, since the change may finish their canvas or replace their table.
        self.journal_strokes();
        change.clone().apply(&mut self.state, &mut self.table, &self.shared.catalogue)?;
        if matches!(change, Change::Settings { .. } | Change::Choices(_)) {
            self.bot_notes.caveat.take();
        } else if matches!(change, Change::Dealt { .. } | Change::TableCleared) {
            self.bot_notes.excuses.clear();
        }
        self.stirred |= !matches!(
            change,
            Change::Chat(_) | Change::Requested { .. } | Change::Time(_) | Change::Queued { .. }
        );
        self.journal.push(change);
        Ok(())
    }

    /// For a change that the room has already checked.
    fn record(&mut self, change: Change) {
        self.try_record(change).expect("the room records only what is possible");
    }

    fn rules(&self) -> &Rules {
        self.shared
            .catalogue
            .get(&self.state.choices.game)
            .expect("a room's game is checked when it is chosen")
    }

    /// The table, unless its game is over.
    fn running(&self) -> Option<&Table> {
        self.table.as_ref().filter(|table| !table.game.is_over())
    }

    fn next_number(&mut self) -> u32 {
        self.record(Change::Numbered(self.state.last_number.wrapping_add(1)));
        self.state.last_number
    }
}
