//! Binary frames: a 13-byte header, and then encoded draw ops.

use bytes::{Buf, BufMut, Bytes, BytesMut};
use parlor_engine::{CanvasId, Message, msg};

use crate::limits;

const HEADER_BYTES: usize = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StrokeKind {
    /// Ops to add to the log.
    Append = 1,
    /// The whole log.
    Snapshot = 2,
}

#[derive(Clone, Debug)]
pub struct StrokeFrame {
    pub epoch: u32,
    pub canvas: CanvasId,
    /// How many ops of the log come before these.
    pub index: u32,
    /// The whole frame, which is sent on to the readers as it came.
    pub bytes: Bytes,
}

impl StrokeFrame {
    pub fn new(kind: StrokeKind, epoch: u32, canvas: CanvasId, index: u32, ops: &[u8]) -> Self {
        let mut bytes = BytesMut::with_capacity(HEADER_BYTES + ops.len());
        bytes.put_u8(kind as u8);
        [epoch, canvas, index].into_iter().for_each(|field| bytes.put_u32_le(field));
        bytes.put_slice(ops);
        Self { epoch, canvas, index, bytes: bytes.freeze() }
    }

    pub fn from_client(bytes: Bytes) -> Result<Self, Message> {
        if bytes.len() > limits::DRAW_FRAME_BYTES {
            return Err(limits::too_large(limits::DRAW_FRAME_BYTES));
        }
        let mut header = &bytes[..];
        if bytes.len() <= HEADER_BYTES || header.get_u8() != StrokeKind::Append as u8 {
            return Err(msg!("draw-malformed", detail = "a frame is an append header and at least one op"));
        }
        Ok(Self {
            epoch: header.get_u32_le(),
            canvas: header.get_u32_le(),
            index: header.get_u32_le(),
            bytes,
        })
    }

    pub fn ops(&self) -> &[u8] {
        &self.bytes[HEADER_BYTES..]
    }
}
