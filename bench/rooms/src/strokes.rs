//! Parlor's stroke frame, which every target carries inside its own envelope.

pub const HEADER_BYTES: usize = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Append = 1,
    Snapshot = 2,
}

#[derive(Clone, Copy, Debug)]
pub struct Header {
    pub kind: Kind,
    pub epoch: u32,
    pub canvas: u32,
    /// How many ops of the log come before the frame's.
    pub index: u32,
}

impl Header {
    /// Splits a frame into its header and its ops.
    pub fn read(frame: &[u8]) -> Option<(Self, &[u8])> {
        let kind = match frame.first()? {
            1 => Kind::Append,
            2 => Kind::Snapshot,
            _ => return None,
        };
        let number = |at: usize| Some(u32::from_le_bytes(*frame.get(at..)?.first_chunk()?));
        let header = Self { kind, epoch: number(1)?, canvas: number(5)?, index: number(9)? };
        Some((header, &frame[HEADER_BYTES..]))
    }

    pub fn frame(self, ops: &[u8]) -> Vec<u8> {
        let [epoch, canvas, index] = [self.epoch, self.canvas, self.index].map(u32::to_le_bytes);
        [&[self.kind as u8][..], &epoch, &canvas, &index, ops].concat()
    }
}
