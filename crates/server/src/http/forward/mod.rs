//! A node passes a request or a socket for another node's room through a tunnel.
//!
//! The caller sends the room's code. The owner answers with an empty message, or ends the tunnel if the
//! room is not its own. Only then comes the [`Errand`], so that nothing is ever done twice.

mod owner;
mod requests;

use std::net::IpAddr;
use std::time::Duration;

use bytes::Bytes;
use parlor_engine::{Message, msg};
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, sleep, timeout};

pub use self::owner::serve_tunnel;
pub use self::requests::{Forwarded, forward};
use super::App;
use crate::cluster::{Cluster, Tunnel};
use crate::ids::{RoomCode, Token};
use crate::nats::{LEASE, TIMEOUT};
use crate::room::Caller;
use crate::wire::Frame;

/// Long enough to outlast the lease of an owner that has died.
const FIND_WITHIN: Duration = LEASE.saturating_add(Duration::from_secs(3));
const LOOK_AGAIN_AFTER: Duration = Duration::from_millis(200);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Errand {
    /// Its body follows. The answer is an [`Answer`] and a body.
    Request { network: IpAddr, method: String, uri: String, headers: Headers },
    /// Then each message in is a frame's payload, and each one out is bytes for the socket. Both end in a flag.
    Socket { network: IpAddr, language: String, reached_at: Option<String>, token: Token },
}

#[derive(Serialize, Deserialize)]
struct Answer {
    status: u16,
    headers: Headers,
}

type Headers = Vec<(String, String)>;

impl App {
    /// A tunnel to the room's owner, or `None` where this node is to serve it.
    async fn find_room(&self, code: &RoomCode) -> Result<Option<Tunnel>, Message> {
        let Some(cluster) = self.rooms.cluster() else { return Ok(None) };
        let give_up_at = Instant::now() + FIND_WITHIN;
        loop {
            match self.owner_of(cluster, code).await {
                Ok(None) => return Ok(None),
                Ok(Some(owner)) => {
                    if let Some(mut tunnel) = cluster.switchboard.dial(owner).await {
                        tunnel.send(code.as_str().as_bytes()).await;
                        if let Ok(Some(_)) = timeout(TIMEOUT, tunnel.receive()).await {
                            return Ok(Some(tunnel));
                        }
                    }
                }
                Err(reason) if reason.key == "room-moved" => {}
                Err(reason) => return Err(reason),
            }
            if Instant::now() >= give_up_at {
                return Err(cluster.why_cut_off());
            }
            sleep(LOOK_AGAIN_AFTER).await;
        }
    }

    /// `None` for this node, which takes a room that no node has.
    async fn owner_of(&self, cluster: &Cluster, code: &RoomCode) -> Result<Option<String>, Message> {
        if !self.rooms.has(code) {
            let owner = cluster.other_owner(code).await.map_err(|error| self.rooms.store_failed(&error))?;
            if owner.is_some() {
                return Ok(owner);
            }
        }
        match self.rooms.call(code, |_| Ok(())).await {
            Err(reason)
                if matches!(reason.key.as_str(), "room-moved" | "server-stopping" | "store-unreachable") =>
            {
                Err(reason)
            }
            // Any other refusal is for the route to give, in its own form and within its own limits.
            _ => Ok(None),
        }
    }

    /// `None` where the room is this node's.
    pub(super) async fn forward_socket(
        &self,
        code: &RoomCode,
        caller: &Caller,
        token: &Token,
    ) -> Result<Option<RemoteRoom>, Message> {
        let Some(mut tunnel) = self.find_room(code).await? else { return Ok(None) };
        let errand = Errand::Socket {
            network: caller.network,
            language: caller.language.code().to_owned(),
            reached_at: caller.reached_at.clone(),
            token: token.clone(),
        };
        tunnel.send(&encode(&errand)).await;
        Ok(Some(RemoteRoom(tunnel)))
    }

    pub(super) fn why_cut_off(&self) -> Message {
        self.rooms.cluster().map_or_else(|| msg!("server-stopping"), |cluster| cluster.why_cut_off())
    }
}

/// A socket's line to a room on another node.
pub struct RemoteRoom(Tunnel);

impl RemoteRoom {
    pub async fn send(&mut self, frame: &Frame) {
        self.0.send(&with_flag(frame.payload().to_vec(), matches!(frame, Frame::Text(_)))).await;
    }

    /// Whole frames for the socket, and whether they are the last.
    pub async fn receive(&mut self) -> Option<(Bytes, bool)> {
        without_flag(self.0.receive().await?.0)
    }
}

fn with_flag(mut bytes: Vec<u8>, flag: bool) -> Vec<u8> {
    bytes.push(flag.into());
    bytes
}

fn without_flag(bytes: Bytes) -> Option<(Bytes, bool)> {
    let flag = *bytes.last()? != 0;
    Some((bytes.slice(..bytes.len() - 1), flag))
}

fn encode(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("errands and answers are plain data")
}

/// A value that is not plain text means nothing to any route.
fn list_headers(headers: &axum::http::HeaderMap) -> Headers {
    headers
        .iter()
        .filter_map(|(name, value)| Some((name.to_string(), value.to_str().ok()?.to_owned())))
        .collect()
}

fn header_map(headers: Headers) -> axum::http::HeaderMap {
    headers.into_iter().filter_map(|(name, value)| Some((name.parse().ok()?, value.parse().ok()?))).collect()
}
