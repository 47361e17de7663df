//! WebSocket frames. No target splits a message, so there are no fragments.

use std::ops::Range;

pub const TEXT: u8 = 1;
pub const BINARY: u8 = 2;
pub const CLOSE: u8 = 8;
pub const PING: u8 = 9;
pub const PONG: u8 = 10;

const FINAL: u8 = 0x80;
const MASKED: u8 = 0x80;

pub struct Frame {
    pub opcode: u8,
    /// Its end is also the frame's.
    pub payload: Range<usize>,
}

/// Unmasks the frame at the start of `bytes`, if all of it is there.
pub fn take(bytes: &mut [u8]) -> Option<Frame> {
    let (&[first, second], rest) = bytes.split_first_chunk()?;
    let (length, after_length) = match second & !MASKED {
        126 => (usize::from(u16::from_be_bytes(*rest.first_chunk()?)), 4),
        127 => (usize::try_from(u64::from_be_bytes(*rest.first_chunk()?)).ok()?, 10),
        short => (usize::from(short), 2),
    };
    let mask = if second & MASKED == 0 { None } else { Some(*bytes[after_length..].first_chunk()?) };
    let start = after_length + mask.map_or(0, |mask: [u8; 4]| mask.len());
    let payload = start..start.checked_add(length)?;
    apply(mask, bytes.get_mut(payload.clone())?);
    Some(Frame { opcode: first & 0x0f, payload })
}

/// Appends a frame. A client gives a mask, and a server none.
pub fn put(out: &mut Vec<u8>, opcode: u8, payload: &[u8], mask: Option<[u8; 4]>) {
    let masked = if mask.is_some() { MASKED } else { 0 };
    out.push(FINAL | opcode);
    match u16::try_from(payload.len()) {
        Ok(short @ ..126) => out.push(masked | short as u8),
        Ok(medium) => {
            out.push(masked | 126);
            out.extend(medium.to_be_bytes());
        }
        Err(_) => {
            out.push(masked | 127);
            out.extend((payload.len() as u64).to_be_bytes());
        }
    }
    out.extend(mask.iter().flatten());
    let start = out.len();
    out.extend_from_slice(payload);
    apply(mask, &mut out[start..]);
}

fn apply(mask: Option<[u8; 4]>, payload: &mut [u8]) {
    if let Some(mask) = mask {
        payload.iter_mut().zip(mask.iter().cycle()).for_each(|(byte, key)| *byte ^= key);
    }
}
