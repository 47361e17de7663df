//! A room's game: turns, strokes and guesses.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::{CLIENTS, HOST, OpenCanvas, Room};
use crate::brush::Brush;
use crate::dialect::Say;
use crate::ledger::Ledger;
use crate::strokes::{Header, Kind};

/// Parlor's pause between turns, which the other targets are given too.
const REVEAL: Duration = Duration::from_secs(5);
/// None is in Parlor's words, or close to one.
const WRONG_GUESSES: [&str; 4] = ["hmm, no idea", "something vague?", "is it abstract", "whatsit"];

#[derive(Clone, Copy)]
struct Turn {
    drawer: usize,
    canvas: u32,
    began: Instant,
    is_over: bool,
}

pub(super) struct Play {
    rng: fastrand::Rng,
    brush: Brush,
    turn: Option<Turn>,
    /// A state may repeat an offer before the choice is in.
    chosen: Option<String>,
    ledgers: BTreeMap<u32, Ledger>,
}

impl Play {
    pub(super) fn new(mut rng: fastrand::Rng) -> Self {
        Self { brush: Brush::new(rng.fork()), rng, turn: None, chosen: None, ledgers: BTreeMap::new() }
    }
}

impl Room {
    /// Starts the game, and waits until every client has the first canvas.
    pub async fn start(&self) -> Result<()> {
        self.say(HOST, Say::Configure);
        self.say(HOST, Say::Start);
        for seat in 0..CLIENTS {
            self.canvas_opened(seat).await?;
        }
        Ok(())
    }

    /// Waits for a seat's snapshot of this turn's canvas, and returns when it arrived.
    pub async fn canvas_opened(&self, seat: usize) -> Result<Instant> {
        self.until("a canvas", || {
            let (turn, open) = (self.play.borrow().turn?, self.seats.borrow()[seat].open?);
            (open.canvas == turn.canvas).then_some(open.since)
        })
        .await
    }

    /// Waits until every client has had a snapshot since `moment`.
    pub async fn resumed_since(&self, moment: Instant) -> Result<()> {
        let is_back = |seat: &super::Seat| seat.open.is_some_and(|open| open.since > moment);
        self.until("its clients' return", || self.seats.borrow().iter().all(is_back).then_some(())).await
    }

    /// A random part of `period`, the same for each target.
    pub fn phase(&self, period: Duration) -> Duration {
        period.mul_f64(self.play.borrow_mut().rng.f64())
    }

    /// Draws the stroke that is due, or ends a turn that has run its time.
    pub fn stroke(self: &Rc<Self>, due: Instant) {
        let mut play = self.play.borrow_mut();
        let Some(turn) = play.turn.as_mut().filter(|turn| !turn.is_over) else { return };
        if due < turn.began + self.plan.turn {
            drop(play);
            return self.draw(Brush::line, due);
        }
        // Ending the turn before the server's clock does means that no stroke comes too late.
        turn.is_over = true;
        let (room, drawer) = (Rc::clone(self), turn.drawer);
        self.say(drawer, Say::EndTurn);
        tokio::task::spawn_local(async move {
            tokio::time::sleep(REVEAL).await;
            room.say(drawer, Say::NextTurn);
        });
    }

    /// The op counts as drawn at `due` even while the drawer has no socket. It is then sent on its return.
    pub fn draw(&self, make: impl FnOnce(&mut Brush) -> Vec<u8>, due: Instant) {
        let mut play = self.play.borrow_mut();
        let Some(Turn { drawer, canvas, .. }) = play.turn else { return };
        let op = make(&mut play.brush);
        let index = play.ledgers.entry(canvas).or_default().draw(drawer, &op, due);
        self.tally.borrow_mut().note_sent(due);
        self.send_op(drawer, canvas, index, &op);
    }

    pub fn guess(&self) {
        let mut play = self.play.borrow_mut();
        let Some(turn) = play.turn.filter(|turn| !turn.is_over) else { return };
        let guesser = (turn.drawer + play.rng.usize(1..CLIENTS)) % CLIENTS;
        self.say(guesser, Say::Guess(WRONG_GUESSES[play.rng.usize(..WRONG_GUESSES.len())]));
    }

    /// How many ops its clients have yet to get, in all.
    pub fn missing(&self) -> usize {
        let (play, seats) = (self.play.borrow(), self.seats.borrow());
        let staying = (0..seats.len()).filter(|&seat| !seats[seat].is_leaving);
        staying.flat_map(|seat| play.ledgers.values().map(move |ledger| ledger.missing_at(seat))).sum()
    }

    pub fn note_offer(&self, seat: usize, word: String) {
        let mut play = self.play.borrow_mut();
        if play.chosen.as_ref() != Some(&word) && !self.seats.borrow()[seat].is_leaving {
            self.say(seat, Say::Choose(&word));
            play.chosen = Some(word);
        }
    }

    pub fn note_pen(&self, drawer: usize, canvas: u32) {
        let mut play = self.play.borrow_mut();
        if play.turn.is_none_or(|turn| turn.canvas < canvas) {
            play.turn = Some(Turn { drawer, canvas, began: Instant::now(), is_over: false });
            play.chosen = None;
            self.changed.notify_waiters();
        }
    }

    pub fn note_strokes(&self, seat: usize, frame: &[u8], now: Instant) -> Result<()> {
        let (header, ops) = Header::read(frame).context("a stroke frame has a bad header")?;
        let Header { epoch, canvas, .. } = header;
        let is_snapshot = header.kind == Kind::Snapshot;
        if is_snapshot {
            self.seats.borrow_mut()[seat].open = Some(OpenCanvas { epoch, canvas, since: now });
            self.note_welcome(seat);
            if !self.dialect.deals_turns() && canvas > 0 && (canvas as usize - 1) % CLIENTS == seat {
                self.note_pen(seat, canvas);
            }
        }
        let mut play = self.play.borrow_mut();
        let is_drawer = play.turn.is_some_and(|turn| (turn.drawer, turn.canvas) == (seat, canvas));
        let ledger = play.ledgers.entry(canvas).or_default();
        if is_snapshot && is_drawer {
            ledger.beyond(ops.len()).for_each(|(index, op)| self.send_op(seat, canvas, index, op));
        } else {
            ledger.receive(seat, header, ops, now, &mut self.tally.borrow_mut());
        }
        Ok(())
    }

    fn send_op(&self, drawer: usize, canvas: u32, index: usize, op: &[u8]) {
        let open = self.seats.borrow()[drawer].open.filter(|open| open.canvas == canvas);
        if let Some(OpenCanvas { epoch, .. }) = open {
            let header = Header { kind: Kind::Append, epoch, canvas, index: index as u32 };
            self.say(drawer, Say::Strokes(&header.frame(op)));
        }
    }
}
