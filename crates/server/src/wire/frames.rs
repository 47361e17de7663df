//! WebSocket messages to and from bytes (RFC 6455, with no extensions).

use std::io::Cursor;

use bytes::Bytes;
use parlor_engine::{Message, msg};
use tungstenite::protocol::frame::FrameHeader;
use tungstenite::protocol::frame::coding::{Control, Data, OpCode};

use crate::limits;

const CONTROL_BYTES: u64 = 125;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Frame {
    Text(String),
    Binary(Bytes),
    Ping(Bytes),
    Pong(Bytes),
    Close,
}

impl Frame {
    pub fn payload(&self) -> &[u8] {
        match self {
            Self::Text(text) => text.as_bytes(),
            Self::Binary(bytes) | Self::Ping(bytes) | Self::Pong(bytes) => bytes,
            // "Normal closure". The reason has been given in a `bye`.
            Self::Close => const { &1000_u16.to_be_bytes() },
        }
    }

    /// As a server sends it: whole, and unmasked.
    pub fn write_to(&self, bytes: &mut Vec<u8>) {
        let opcode = match self {
            Self::Text(_) => OpCode::Data(Data::Text),
            Self::Binary(_) => OpCode::Data(Data::Binary),
            Self::Ping(_) => OpCode::Control(Control::Ping),
            Self::Pong(_) => OpCode::Control(Control::Pong),
            Self::Close => OpCode::Control(Control::Close),
        };
        let (header, length) = (FrameHeader { opcode, ..FrameHeader::default() }, self.payload().len());
        bytes.reserve(header.len(length as u64) + length);
        header.format(length as u64, bytes).expect("writing to memory cannot fail");
        bytes.extend_from_slice(self.payload());
    }

    fn of(opcode: OpCode, payload: Vec<u8>) -> Result<Self, Message> {
        Ok(match opcode {
            OpCode::Data(Data::Text) => {
                Self::Text(String::from_utf8(payload).map_err(|_| malformed("text that is not UTF-8"))?)
            }
            OpCode::Data(_) => Self::Binary(payload.into()),
            OpCode::Control(Control::Ping) => Self::Ping(payload.into()),
            OpCode::Control(Control::Pong) => Self::Pong(payload.into()),
            OpCode::Control(_) => Self::Close,
        })
    }

    /// Reads back what [`Frame::write_to`] wrote.
    #[cfg(any(test, feature = "rig"))]
    pub fn all_in(bytes: &[u8]) -> Vec<Self> {
        let mut cursor = Cursor::new(bytes);
        let next = || {
            let (header, length) = FrameHeader::parse(&mut cursor).expect("the header is ours")?;
            let payload = bytes::Buf::copy_to_bytes(&mut cursor, length as usize);
            Some(Self::of(header.opcode, payload.into()).expect("the frame is ours"))
        };
        std::iter::from_fn(next).collect()
    }
}

/// Puts a client's bytes together into whole messages. Between messages it holds no memory.
#[derive(Default)]
pub struct FrameReader {
    bytes: Vec<u8>,
    /// How many of them have been read.
    used: usize,
    /// A message that is coming in fragments.
    begun: Option<(OpCode, Vec<u8>)>,
}

impl FrameReader {
    pub fn feed(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
    }

    pub fn bytes_held(&self) -> usize {
        self.bytes.len() - self.used + self.begun.as_ref().map_or(0, |(_, payload)| payload.len())
    }

    pub fn is_in_fragments(&self) -> bool {
        self.begun.is_some()
    }

    /// `None` until more is fed. After an error the stream has no meaning.
    pub fn next_message(&mut self) -> Result<Option<Frame>, Message> {
        while let Some((header, mut payload)) = self.next_fragment()? {
            let opcode = match (header.opcode, &mut self.begun) {
                (OpCode::Control(_), _) => return Frame::of(header.opcode, payload).map(Some),
                (OpCode::Data(Data::Continue), Some((opcode, start))) => {
                    start.append(&mut payload);
                    payload = std::mem::take(start);
                    *opcode
                }
                (OpCode::Data(Data::Text | Data::Binary), None) => header.opcode,
                _ => return Err(malformed("fragments out of order")),
            };
            if header.is_final {
                self.begun = None;
                return Frame::of(opcode, payload).map(Some);
            }
            self.begun = Some((opcode, payload));
        }
        if self.used > 0 {
            self.bytes = self.bytes[std::mem::take(&mut self.used)..].to_vec();
        }
        Ok(None)
    }

    fn next_fragment(&mut self) -> Result<Option<(FrameHeader, Vec<u8>)>, Message> {
        let mut cursor = Cursor::new(&self.bytes[self.used..]);
        let parsed = FrameHeader::parse(&mut cursor).map_err(|error| malformed(&error.to_string()))?;
        let Some((header, length)) = parsed else { return Ok(None) };
        let mask = header.mask.ok_or_else(|| malformed("a frame without a mask"))?;
        if header.rsv1 || header.rsv2 || header.rsv3 {
            return Err(malformed("a reserved bit is set"));
        }
        let so_far = self.begun.as_ref().map_or(0, |(_, payload)| payload.len());
        match header.opcode {
            OpCode::Control(_) if length > CONTROL_BYTES || !header.is_final => {
                return Err(malformed("a control frame that is long or in fragments"));
            }
            OpCode::Data(_) if length > (limits::SOCKET_FRAME_BYTES - so_far) as u64 => {
                return Err(limits::too_large(limits::SOCKET_FRAME_BYTES));
            }
            _ => {}
        }
        let start = self.used + cursor.position() as usize;
        let Some(masked) = self.bytes.get(start..start + length as usize) else { return Ok(None) };
        self.used = start + masked.len();
        Ok(Some((header, masked.iter().enumerate().map(|(place, byte)| byte ^ mask[place % 4]).collect())))
    }
}

fn malformed(detail: &str) -> Message {
    msg!("message-malformed", detail = detail)
}

#[cfg(test)]
mod tests;
