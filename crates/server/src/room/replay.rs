//! A program's drawing arrives whole, and is shown stroke by stroke as though a hand drew it.

use std::collections::{BTreeMap, VecDeque};

use parlor_canvas::{Drawing, Op, decode, encode, visible};
use parlor_engine::{Canvas, CanvasId, Message, Millis, msg};

use super::Room;
use super::change::Change;
use super::record::Base64;
use super::table::{Queue, refusal};
use crate::protocol::{StrokeFrame, StrokeKind};

const STEP_EVERY: Millis = 50;
const REPLAY_TIME: Millis = 14_000;
/// A few short lines would crawl if they took the whole time.
const MOST_STEPS_FOR_AN_OP: usize = 2;

#[derive(Default)]
pub struct Replays {
    waiting: BTreeMap<CanvasId, Replay>,
    last_step_at: Millis,
}

impl Replays {
    pub fn forget(&mut self, canvas: CanvasId) {
        self.waiting.remove(&canvas);
    }
}

#[derive(Default)]
struct Replay {
    ops: VecDeque<Op>,
    /// It shows `length` ops in `steps` steps, and `due` carries the remainder from step to step.
    length: usize,
    steps: usize,
    due: usize,
}

impl Replay {
    fn pace(&mut self) {
        self.length = self.ops.len();
        self.steps = (self.length * MOST_STEPS_FOR_AN_OP).clamp(1, (REPLAY_TIME / STEP_EVERY) as usize);
        self.due = self.steps - 1;
    }
}

impl Room {
    /// A canvas as it will be once its replay has ended.
    pub(super) fn drawing_to_come(&self, canvas: CanvasId) -> Result<Drawing, Message> {
        let mut drawing =
            self.table.as_ref().and_then(|table| table.drawings.get(&canvas)).cloned().unwrap_or_default();
        let waiting = self.replays.waiting.get(&canvas).map(|replay| Vec::from(replay.ops.clone()));
        drawing.append(&encode(&waiting.unwrap_or_default())).map_err(refusal)?;
        Ok(drawing)
    }

    /// Queues all of the ops, or none where the drawing has no room for them.
    pub(super) fn replay(&mut self, canvas: CanvasId, ops: Vec<Op>) -> Result<(), Message> {
        self.drawing_to_come(canvas)?.append(&encode(&ops)).map_err(refusal)?;
        let replay = self.replays.waiting.entry(canvas).or_default();
        replay.ops.extend(ops);
        replay.pace();
        self.journal_queue(canvas);
        Ok(())
    }

    /// Takes back the last shape, whether it is still waiting, half shown or whole.
    pub(super) fn undo_replayed(&mut self, canvas: CanvasId) -> Result<(), Message> {
        let to_come = decode(self.drawing_to_come(canvas)?.bytes()).unwrap_or_default();
        if visible(&to_come).is_empty() && !to_come.contains(&Op::Clear) {
            return Err(msg!("draw-nothing-to-undo"));
        }
        while let Some(op) = self.replays.waiting.get_mut(&canvas).and_then(|replay| replay.ops.pop_back()) {
            match op {
                Op::Line { joined: true, .. } => {}
                Op::Undo => return self.replay(canvas, vec![Op::Undo, Op::Undo]),
                _ => {
                    self.journal_queue(canvas);
                    return Ok(());
                }
            }
        }
        self.replay(canvas, vec![Op::Undo])
    }

    fn journal_queue(&mut self, canvas: CanvasId) {
        let index = self.table.as_ref().map_or(0, |table| table.op_count(canvas));
        let waiting =
            self.replays.waiting.get_mut(&canvas).map(|replay| encode(replay.ops.make_contiguous()));
        self.record(Change::Queued {
            canvas,
            queue: Queue { index, ops: Base64(waiting.unwrap_or_default()) },
        });
    }

    /// Goes on with what had not been shown when the room was last in memory.
    pub(super) fn resume_replays(&mut self) {
        let Some(table) = &self.table else { return };
        for (&canvas, Queue { index, ops }) in &table.queues {
            let shown = table.op_count(canvas).saturating_sub(*index) as usize;
            let ops = decode(&ops.0).unwrap_or_default().into_iter().skip(shown).collect();
            self.replays.waiting.entry(canvas).or_insert(Replay { ops, ..Replay::default() }).pace();
        }
    }

    pub(super) fn next_replay_step(&self) -> Option<Millis> {
        let is_playing = !self.replays.waiting.is_empty() && self.hold().is_none();
        is_playing.then(|| self.now.steady.max(self.replays.last_step_at + STEP_EVERY))
    }

    pub(super) fn step_replays(&mut self) {
        if self.next_replay_step().is_some_and(|at| at <= self.now.steady) {
            self.replays.last_step_at = self.now.steady;
            self.show_replayed(|_, replay| {
                let due = replay.due + replay.length;
                replay.due = due % replay.steps;
                replay.ops.len().min(due / replay.steps)
            });
        }
    }

    /// Shows the rest at once, so that a picture that was guessed early is still whole.
    pub(super) fn finish_replays(&mut self, which: impl Fn(&Canvas) -> bool) {
        self.show_replayed(|canvas, replay| if which(canvas) { replay.ops.len() } else { 0 });
    }

    fn show_replayed(&mut self, count_for: impl Fn(&Canvas, &mut Replay) -> usize) {
        for (id, mut replay) in std::mem::take(&mut self.replays.waiting) {
            let Some(table) = &self.table else { return };
            let Some(canvas) = table.game.canvases().into_iter().find(|canvas| canvas.id == id) else {
                continue;
            };
            let index = table.op_count(id);
            let count = count_for(&canvas, &mut replay);
            let ops = encode(&replay.ops.drain(..count).collect::<Vec<_>>());
            let frame = StrokeFrame::new(StrokeKind::Append, self.state.stream_epoch, id, index, &ops);
            // It was checked when queued, so only another writer can have used up its room since.
            let was_added = count == 0 || self.add_strokes(&canvas, frame, None).is_ok();
            if was_added && !replay.ops.is_empty() {
                self.replays.waiting.insert(id, replay);
            }
        }
    }
}
