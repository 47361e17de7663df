//! Holds the bodies of requests and answers to the limits on size, time and memory.

use std::ops::Deref;
use std::time::Duration;

use axum::body::{Body, HttpBody, to_bytes};
use axum::extract::{Request, State};
use axum::http::Method;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use futures_util::StreamExt;
use parlor_engine::{Message, msg};

use super::AppState;
use super::error::Refusal;
use crate::clock::Now;
use crate::limits;
use crate::memory::{Memory, Share};
use crate::room::Caller;

/// 20 MB at half a megabit a second.
const TIMEOUT: Duration = Duration::from_secs(320);

/// It counts against the server's memory until it is dropped.
pub struct Counted {
    bytes: Bytes,
    _share: Share,
}

impl Counted {
    /// `None` if the body is longer than `most_bytes`.
    pub async fn read(body: Body, most_bytes: usize, memory: &Memory) -> Result<Option<Self>, Message> {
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

impl Deref for Counted {
    type Target = Bytes;

    fn deref(&self) -> &Bytes {
        &self.bytes
    }
}

impl AsRef<[u8]> for Counted {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

/// A large answer counts against the memory until its reader has taken it, and by its megabytes against the
/// limit on packs. Only a GET is refused for memory, since any other request has had its effect.
pub async fn count_answer(State(app): AppState, caller: Caller, request: Request, next: Next) -> Response {
    let is_get = request.method() == Method::GET;
    let response = next.run(request).await;
    let size = response.body().size_hint().exact().and_then(|size| usize::try_from(size).ok()).unwrap_or(0);
    if size <= limits::SMALL_BYTES {
        return response;
    }
    app.pack_limit.charge(caller.network, (size >> 20) as u64, Now::read().steady);
    let mut share = app.shared.memory.share();
    if is_get && let Err(reason) = share.admit(size) {
        return Refusal::new(reason, &caller).into_response();
    }
    share.resize(size);
    let (parts, body) = response.into_parts();
    let bytes = to_bytes(body, size).await.unwrap_or_default();
    Response::from_parts(parts, Bytes::from_owner(Counted { bytes, _share: share }).into())
}
