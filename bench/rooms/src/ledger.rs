//! All that was drawn on one canvas, against which every reader's frames are checked byte for byte.

use std::time::Instant;

use crate::strokes::{Header, Kind};
use crate::tally::Tally;

struct Drawn {
    /// Where the op ends in the log.
    end: usize,
    due: Instant,
}

#[derive(Default)]
pub struct Ledger {
    log: Vec<u8>,
    ops: Vec<Drawn>,
    /// By seat: how many ops it has.
    held: Vec<usize>,
}

impl Ledger {
    /// Returns the op's index.
    pub fn draw(&mut self, drawer: usize, op: &[u8], due: Instant) -> usize {
        self.log.extend_from_slice(op);
        self.ops.push(Drawn { end: self.log.len(), due });
        *self.held_by(drawer) = self.ops.len();
        self.ops.len() - 1
    }

    /// The ops that a snapshot of this many bytes lacks, with their indexes.
    pub fn beyond(&self, bytes: usize) -> impl Iterator<Item = (usize, &[u8])> {
        let first = self.ops.partition_point(|op| op.end <= bytes);
        (first..self.ops.len()).map(|index| (index, &self.log[self.start_of(index)..self.ops[index].end]))
    }

    pub fn missing_at(&self, seat: usize) -> usize {
        self.ops.len() - self.held.get(seat).unwrap_or(&0)
    }

    /// Checks a frame that a reader got at `now`.
    pub fn receive(&mut self, seat: usize, header: Header, ops: &[u8], now: Instant, tally: &mut Tally) {
        let first = header.index as usize;
        let Some(end) = self.end_of_match(first, ops) else {
            tally.altered += 1;
            return;
        };
        let held = *self.held_by(seat);
        match header.kind {
            Kind::Append if first < held => {
                tally.out_of_order += 1;
                return;
            }
            Kind::Append => tally.lost += (first - held) as u64,
            Kind::Snapshot => tally.lost += held.saturating_sub(end) as u64,
        }
        for op in self.ops[..end].iter().skip(first.max(held)) {
            tally.note_delivered(op.due, now);
        }
        self.held[seat] = end;
    }

    /// The index after the last of `ops`, if they are just what was drawn from `first` on.
    fn end_of_match(&self, first: usize, ops: &[u8]) -> Option<usize> {
        let rest = self.ops.get(first..)?;
        let start = self.start_of(first);
        let end = first + rest.iter().take_while(|op| op.end <= start + ops.len()).count();
        (self.log[start..self.start_of(end)] == *ops).then_some(end)
    }

    fn start_of(&self, index: usize) -> usize {
        index.checked_sub(1).map_or(0, |before| self.ops[before].end)
    }

    fn held_by(&mut self, seat: usize) -> &mut usize {
        if self.held.len() <= seat {
            self.held.resize(seat + 1, 0);
        }
        &mut self.held[seat]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::strokes::Kind::{Append, Snapshot};

    /// Draws three ops, and gives a reader's delivered, lost, out of order, altered and missing.
    fn verdict(frames: &[(Kind, u32, &str)]) -> [u64; 5] {
        let (mut ledger, mut tally, now) = (Ledger::default(), Tally::default(), Instant::now());
        for op in ["aa", "bbb", "cc"] {
            ledger.draw(0, op.as_bytes(), now);
        }
        for &(kind, index, ops) in frames {
            ledger.receive(1, Header { kind, epoch: 0, canvas: 0, index }, ops.as_bytes(), now, &mut tally);
        }
        [tally.delivered, tally.lost, tally.out_of_order, tally.altered, ledger.missing_at(1) as u64]
    }

    #[test]
    fn appends_and_snapshots_deliver_each_op_once() {
        assert_eq!(verdict(&[(Snapshot, 0, ""), (Append, 0, "aa"), (Append, 1, "bbbcc")]), [3, 0, 0, 0, 0]);
        assert_eq!(verdict(&[(Append, 0, "aa"), (Snapshot, 0, "aabbb"), (Append, 2, "cc")]), [3, 0, 0, 0, 0]);
    }

    #[test]
    fn each_kind_of_fault_is_counted() {
        assert_eq!(verdict(&[(Append, 0, "aa")]), [1, 0, 0, 0, 2]);
        assert_eq!(verdict(&[(Append, 0, "aa"), (Append, 2, "cc")]), [2, 1, 0, 0, 0]);
        assert_eq!(verdict(&[(Append, 0, "aa"), (Append, 0, "aa")]), [1, 0, 1, 0, 2]);
        assert_eq!(verdict(&[(Append, 1, "bbb"), (Append, 0, "aa")]), [1, 1, 1, 0, 1]);
        assert_eq!(verdict(&[(Append, 0, "aabbb"), (Snapshot, 0, "aa")]), [2, 1, 0, 0, 2]);
        assert_eq!(verdict(&[(Append, 0, "ax"), (Append, 0, "aab"), (Append, 4, "dd")]), [0, 0, 0, 3, 3]);
    }
}
