use std::io::{self, Read, Write};

use parlor_engine::{Hash, Rng};
use tungstenite::protocol::{Role, WebSocket};

use super::*;

fn fragment(opcode: u8, is_final: bool, payload: &[u8]) -> Vec<u8> {
    let mask = [7, 0, 200, 33];
    let header = FrameHeader { is_final, opcode: opcode.into(), mask: Some(mask), ..FrameHeader::default() };
    let mut bytes = Vec::new();
    header.format(payload.len() as u64, &mut bytes).unwrap();
    bytes.extend(payload.iter().zip(mask.iter().cycle()).map(|(byte, mask)| byte ^ mask));
    bytes
}

/// The messages up to the first close or error.
fn read_in_pieces(bytes: &[u8], piece: usize) -> (Vec<Frame>, Option<String>) {
    let (mut reader, mut frames) = (FrameReader::default(), Vec::new());
    for piece in bytes.chunks(piece) {
        reader.feed(piece);
        loop {
            match reader.next_message() {
                Ok(Some(Frame::Close)) => return (frames, None),
                Ok(Some(frame)) => frames.push(frame),
                Ok(None) => break,
                Err(reason) => return (frames, Some(reason.key)),
            }
        }
    }
    (frames, None)
}

struct Recording<'a>(&'a [u8]);

impl Read for Recording<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

impl Write for Recording<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Ok(bytes.len())
    }
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn read_by_tungstenite(bytes: &[u8]) -> Vec<Frame> {
    let config = tungstenite::protocol::WebSocketConfig::default().max_frame_size(Some(1 << 21));
    let mut socket = WebSocket::from_raw_socket(Recording(bytes), Role::Server, Some(config));
    std::iter::from_fn(|| match socket.read().ok()? {
        tungstenite::Message::Text(text) => Some(Frame::Text(text.to_string())),
        tungstenite::Message::Binary(bytes) => Some(Frame::Binary(bytes)),
        tungstenite::Message::Ping(bytes) => Some(Frame::Ping(bytes)),
        tungstenite::Message::Pong(bytes) => Some(Frame::Pong(bytes)),
        _ => None,
    })
    .collect()
}

#[test]
fn sound_and_damaged_streams_read_as_tungstenite_reads_them() {
    let mut rng = Rng::from_key(Hash([8; 32]));
    let mut refused = 0;
    for _ in 0..2_000 {
        let mut bytes = Vec::new();
        for _ in 0..4 {
            let text = "aü€".repeat([0, 1, 20, 21, 90][rng.below(5)]);
            let (start, end) = text.as_bytes().split_at(rng.below(text.len() + 1));
            let opcode = 1 + rng.below(2) as u8;
            bytes.extend(match rng.below(3) {
                0 => fragment(opcode, true, text.as_bytes()),
                1 => fragment(8 + opcode, true, b"there?"),
                _ => {
                    [fragment(opcode, false, start), fragment(9, true, b""), fragment(0, true, end)].concat()
                }
            });
        }
        for _ in 0..rng.below(3) {
            let within = [16, bytes.len()][rng.below(2)];
            bytes[rng.below(within)] ^= 1 << rng.below(8);
        }
        let (frames, error) = read_in_pieces(&bytes, 1 + rng.below(300));
        refused += usize::from(error.is_some());
        // tungstenite may find bad UTF-8 in an earlier fragment, and so miss a ping that we answer.
        let data = |frames: Vec<Frame>| -> Vec<Frame> {
            frames.into_iter().filter(|frame| error.is_none() || !matches!(frame, Frame::Ping(_))).collect()
        };
        assert_eq!(data(frames), data(read_by_tungstenite(&bytes)), "{bytes:?}");
    }
    assert!((300..1_500).contains(&refused), "{refused}");
}

#[test]
fn a_message_is_too_large_as_soon_as_a_header_says_so() {
    let half = vec![b'a'; limits::SOCKET_FRAME_BYTES / 2];
    let start = [fragment(1, false, &half), fragment(0, false, &half)].concat();
    let ending_in = |last: &[u8]| read_in_pieces(&[&start, &fragment(0, true, last)[..6]].concat(), 4096);
    assert_eq!(ending_in(b"").0.len(), 1);
    assert_eq!(ending_in(b"a"), (Vec::new(), Some("message-too-large".into())));
}

#[test]
fn no_memory_is_kept_between_messages() {
    let mut reader = FrameReader::default();
    reader.feed(&fragment(2, true, &[1; 70_000]));
    assert_eq!(reader.next_message(), Ok(Some(Frame::Binary(vec![1; 70_000].into()))));
    assert_eq!((reader.next_message(), reader.bytes.capacity()), (Ok(None), 0));
}
