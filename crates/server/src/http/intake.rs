//! Takes in a request's body within the limits on size, time and memory.

use std::ops::Deref;
use std::time::Duration;

use axum::body::Body;
use bytes::Bytes;
use futures_util::StreamExt;
use parlor_engine::{Message, msg};

use crate::memory::{Memory, Share};

/// 20 MB at half a megabit a second.
const TIMEOUT: Duration = Duration::from_secs(320);

/// It counts against the server's memory until it is dropped.
pub struct Intake {
    bytes: Bytes,
    _share: Share,
}

impl Intake {
    /// `None` if the body is longer than `most_bytes`.
    pub async fn of(body: Body, most_bytes: usize, memory: &Memory) -> Result<Option<Self>, Message> {
        let reading = async {
            let (mut bytes, mut share, mut pieces) = (Vec::new(), memory.share(), body.into_data_stream());
            while let Some(piece) = pieces.next().await {
                let piece = piece.map_err(|_| msg!("upload-failed"))?;
                if bytes.len() + piece.len() > most_bytes {
                    return Ok(None);
                }
                share.admit(bytes.len() + piece.len())?;
                bytes.extend_from_slice(&piece);
            }
            Ok(Some(Self { bytes: bytes.into(), _share: share }))
        };
        tokio::time::timeout(TIMEOUT, reading).await.map_err(|_| msg!("upload-failed"))?
    }
}

impl Deref for Intake {
    type Target = Bytes;

    fn deref(&self) -> &Bytes {
        &self.bytes
    }
}
