//! Room time, and everything that happens because time has passed.

use parlor_engine::{Event, Millis};

use super::Room;
use super::change::Change;
use crate::protocol::Hold;

/// While a timer runs, room time is journaled this often. A crash gives back at most this much.
const TIME_MARK_EVERY: Millis = 1_000;
const BEAT: Millis = 50;

/// The last beat at or before `time`. Writes that can wait fall on one, so that many rooms share a commit.
pub(super) fn on_the_beat(time: Millis) -> Millis {
    time - time % BEAT
}

#[derive(Default)]
pub struct RoomClock {
    /// While room time runs: one moment, by the steady clock and in room time.
    anchor: Option<(Millis, Millis)>,
    /// See [`Hold::Restored`].
    pub awaits_return: bool,
    /// After a pause, the game hears of no absence before this steady time: phones lock in a pause.
    pub wakes_until: Option<Millis>,
}

impl RoomClock {
    pub fn reset(&mut self) {
        self.anchor = None;
    }
}

impl Room {
    /// It never passes a deadline that has not fired.
    pub(super) fn room_time(&self) -> Millis {
        let Some(table) = &self.table else { return 0 };
        let time = self
            .clock
            .anchor
            .map_or(table.time, |(steady, room)| room + (self.now.steady - steady) * 100 / self.stretch());
        table.game.deadline().map_or(time, |deadline| time.min(deadline))
    }

    pub(super) fn hold(&self) -> Option<Hold> {
        let table = self.running()?;
        if table.paused {
            Some(Hold::Paused)
        } else if !table.game.can_go_on() {
            Some(Hold::TooFewPlayers)
        } else if self.clock.awaits_return {
            Some(Hold::Restored)
        } else {
            self.is_passing(table).then_some(Hold::Passing)
        }
    }

    pub(super) fn settle_clock(&mut self) {
        let should_run = self.running().is_some() && self.hold().is_none();
        if should_run != self.clock.anchor.is_some() {
            self.mark_time();
            self.clock.anchor = should_run.then(|| (self.now.steady, self.room_time()));
        }
    }

    /// Until the room next settles.
    pub(super) fn stop_clock(&mut self) {
        self.mark_time();
        self.clock.reset();
    }

    fn mark_time(&mut self) {
        let time = self.room_time();
        if self.table.as_ref().is_some_and(|table| table.time != time) {
            self.record(Change::Time(time));
        }
    }

    pub(super) fn catch_up(&mut self) {
        while self.clock.anchor.is_some() && self.deadline() == Some(self.room_time()) {
            let fired = self.deadline();
            self.play(Event::Timer).expect("a due timer is accepted");
            assert_ne!(self.deadline(), fired, "the game did not move its deadline on");
            self.settle();
        }
        let is_due = |time: Option<Millis>| time.is_some_and(|time| time <= self.now.steady);
        let (mark_due, strokes_due) = (is_due(self.next_time_mark()), is_due(self.strokes_due_at));
        // The time goes along with strokes, which saves it a write of its own.
        if mark_due || strokes_due {
            self.mark_time();
        }
        if strokes_due {
            self.journal_strokes();
        }
        self.stirred |= self.clock.wakes_until.take_if(|until| *until <= self.now.steady).is_some();
        self.step_replays();
        self.mark_absentees();
    }

    /// Journals all that is normally left for a moment later.
    pub fn save_everything(&mut self) {
        self.finish_replays(|_| true);
        self.journal_strokes();
        self.mark_time();
    }

    /// When, by the steady clock, the room next has something to do by itself.
    pub fn next_wake(&self) -> Option<Millis> {
        let deadline = self.deadline().and_then(|deadline| self.steady_time_of(deadline));
        let absence = self.absences().min().map(|(at, _)| at);
        let expiry =
            self.is_deserted().then(|| self.now.steady + self.expires_at().saturating_sub(self.now.wall));
        [
            deadline,
            self.next_time_mark(),
            self.strokes_due_at,
            self.next_replay_step(),
            self.clock.wakes_until,
            absence,
            expiry,
        ]
        .into_iter()
        .flatten()
        .min()
    }

    /// Whether a timer of the game is running down.
    pub fn is_ticking(&self) -> bool {
        self.clock.anchor.is_some() && self.deadline().is_some()
    }

    fn deadline(&self) -> Option<Millis> {
        self.table.as_ref()?.game.deadline()
    }

    fn next_time_mark(&self) -> Option<Millis> {
        self.deadline().and(self.steady_time_of(self.table.as_ref()?.time + TIME_MARK_EVERY)).map(on_the_beat)
    }

    /// `None` while room time stands still.
    pub(super) fn steady_time_of(&self, room_time: Millis) -> Option<Millis> {
        self.clock
            .anchor
            .map(|(steady, room)| steady + (room_time.saturating_sub(room) * self.stretch()).div_ceil(100))
    }

    /// Longer timers are slower room time, which suits every game and leaves its transcript as it is.
    fn stretch(&self) -> Millis {
        self.state.choices.house.timers.into()
    }
}
