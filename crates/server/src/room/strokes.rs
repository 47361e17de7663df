//! The stroke stream. Strokes go to their readers at once, are journaled a moment later, and never
//! touch the game or a view.

use parlor_engine::{Canvas, CanvasId, Message, Millis, msg};

use super::Room;
use super::change::Change;
use super::link::Sent;
use super::record::Base64;
use super::timing::on_the_beat;
use crate::clock::Now;
use crate::limits;
use crate::protocol::{StrokeFrame, StrokeKind};
use crate::wire::Frame;

/// Leaves time for the commit within the 250 ms that a crash may lose.
const JOURNAL_AFTER: Millis = 200;

impl Room {
    /// A short cut for [`Room::handle`] and [`Room::deliver`], for strokes that come before the room's next
    /// wake. Returns false, and does nothing, where they would set a new one.
    pub fn relay(&mut self, now: Now, strokes: impl FnOnce(&mut Self)) -> bool {
        let is_due_anyway = self.strokes_due_at.is_some();
        if is_due_anyway {
            self.now = now;
            strokes(self);
            self.deliver();
        }
        is_due_anyway
    }

    pub(super) fn draw(&mut self, place: usize, frame: StrokeFrame) -> Result<(), Message> {
        self.spend(place, limits::DRAW, |allowance| &mut allowance.draw)?;
        let canvases =
            self.running().filter(|_| frame.epoch == self.state.stream_epoch).map(|t| t.game.canvases());
        let canvas =
            canvases.into_iter().flatten().find(|canvas| canvas.id == frame.canvas && !canvas.finished);
        let canvas = canvas.ok_or_else(|| msg!("draw-late"))?;
        if !canvas.is_writable_by(self.links[place].viewer) {
            return Err(msg!("draw-not-yours"));
        }
        self.check_can_play(place)?;

        self.add_strokes(&canvas, frame, Some(place))
    }

    /// Adds a frame to its canvas, and sends it to every reader but its sender.
    pub(super) fn add_strokes(
        &mut self,
        canvas: &Canvas,
        frame: StrokeFrame,
        sender: Option<usize>,
    ) -> Result<(), Message> {
        let table = self.table.as_mut().ok_or_else(|| msg!("draw-late"))?;
        let saved_bytes = table.ops_of(canvas.id).len();
        table.draw(canvas.id, frame.index, frame.ops())?;
        self.unsaved_strokes.entry(canvas.id).or_insert(saved_bytes);
        self.strokes_due_at.get_or_insert(on_the_beat(self.now.steady + JOURNAL_AFTER));
        self.shared.metrics.strokes.inc();

        for (other, link) in self.links.iter().enumerate() {
            if Some(other) != sender
                && link.sent.canvases.contains(&canvas.id)
                && canvas.readers.includes(link.viewer)
            {
                self.frames.extend(link.letter(Frame::Binary(frame.bytes.clone())));
            }
        }
        Ok(())
    }

    pub(super) fn journal_strokes(&mut self) {
        self.strokes_due_at = None;
        let Some(table) = &self.table else { return };
        while let Some((canvas, saved_bytes)) = self.unsaved_strokes.pop_first() {
            self.journal
                .push(Change::Drew { canvas, ops: Base64(table.ops_of(canvas)[saved_bytes..].to_vec()) });
        }
    }

    pub(super) fn resync(&mut self, place: usize, canvas: Option<CanvasId>) -> Result<(), Message> {
        let Some(id) = canvas else {
            self.links[place].sent = Sent::default();
            self.views_stale = true;
            return Ok(());
        };
        let viewer = self.links[place].viewer;
        let mut canvases = self.table.iter().flat_map(|table| table.game.canvases_for(viewer));
        if !canvases.any(|canvas| canvas.id == id) {
            return Err(msg!("canvas-unknown"));
        }
        self.send_canvas(place, id);
        Ok(())
    }

    /// Starts a socket on each open canvas that it may read. Finished ones are sent on request.
    pub(super) fn publish_canvases(&mut self, place: usize) {
        let link = &mut self.links[place];
        let canvases = self.table.iter().flat_map(|table| table.game.canvases_for(link.viewer));
        let open: Vec<CanvasId> =
            canvases.filter(|canvas| !canvas.finished).map(|canvas| canvas.id).collect();
        let had = std::mem::replace(&mut link.sent.canvases, open.clone());
        open.into_iter().filter(|id| !had.contains(id)).for_each(|id| self.send_canvas(place, id));
    }

    fn send_canvas(&mut self, place: usize, canvas: CanvasId) {
        let Some(table) = &self.table else { return };
        let frame =
            StrokeFrame::new(StrokeKind::Snapshot, self.state.stream_epoch, canvas, 0, table.ops_of(canvas));
        self.frames.extend(self.links[place].letter(Frame::Binary(frame.bytes)));
    }
}
