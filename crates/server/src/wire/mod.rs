//! TCP connections, and WebSocket frames on them.
//!
//! tungstenite reads and writes the frames' headers. The buffering is ours, so that an idle socket has no
//! buffer, and a room can write to a socket without waking that socket's task.

mod frames;
pub mod listener;
mod outbox;

pub use frames::{Frame, FrameReader};
pub use outbox::Outbox;
