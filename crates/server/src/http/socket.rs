//! One task for each WebSocket: frames in to the room, and the outbox out.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message as WsMessage, WebSocket, WebSocketUpgrade};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use futures_util::SinkExt;
use parlor_engine::{Message, msg};
use tokio::time::{Instant, interval_at, timeout};

use super::error::Refusal;
use super::rooms::{Code, count_misses, parse_code};
use super::{App, AppState};
use crate::clock::Now;
use crate::ids::Token;
use crate::limits::{self, Bucket};
use crate::outbox::{Frame, Outbox};
use crate::protocol::{ClientMessage, SUBPROTOCOL, ServerMessage, TOKEN_PREFIX};
use crate::registry::RoomHandle;
use crate::room::task::Input;
use crate::room::{Caller, LinkId};

/// The default of 128 KiB is cleared on each read, and is most of an idle socket's memory.
const READ_BUFFER_BYTES: usize = 4 * 1024;
/// A socket that is silent for one such span is pinged, and after two it is dropped.
const HEARTBEAT: Duration = Duration::from_secs(10);
const WRITE_TIMEOUT: Duration = Duration::from_secs(20);
/// Closing with unread data resets the connection, which can destroy the `bye` on its way.
const LINGER: Duration = Duration::from_secs(1);

pub async fn upgrade(
    State(app): AppState,
    caller: Caller,
    code: Code,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    let Ok(upgrade) = upgrade else { return Refusal::new(msg!("socket-expected"), &caller).into_response() };
    let offered = upgrade.requested_protocols().filter_map(|protocol| protocol.to_str().ok());
    let token = offered.filter_map(|protocol| protocol.strip_prefix(TOKEN_PREFIX)).last();
    let token = Token::from_client(token.unwrap_or_default());
    let upgrade = upgrade.protocols([SUBPROTOCOL]);
    if upgrade.selected_protocol().is_none() {
        return Refusal::new(msg!("protocol-unknown", protocol = SUBPROTOCOL), &caller).into_response();
    }
    // A browser cannot read why an upgrade failed, so the token is checked after it.
    upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_frame_size(limits::SOCKET_FRAME_BYTES)
        .max_message_size(limits::SOCKET_FRAME_BYTES)
        .on_upgrade(move |socket| serve(app, caller, code, token, socket))
}

async fn serve(app: Arc<App>, caller: Caller, code: Code, token: Token, mut socket: WebSocket) {
    app.shared.metrics.sockets.inc();
    let outbox = Outbox::default();
    let connect = {
        let (caller, outbox) = (caller.clone(), outbox.clone());
        move |room: &mut crate::room::Room| room.connect(&token, caller, outbox)
    };
    let ending = match count_misses(&app, &caller, parse_code(code), connect).await {
        Ok((link, room)) => {
            let ending = relay(&mut socket, &outbox, link, &room, app.shared.options.rate_limits).await;
            drop(room.inbox.send(Input::Disconnect(link)).await);
            ending
        }
        Err(reason) => Err(reason),
    };
    if let Err(reason) = ending {
        write(&mut socket, vec![ServerMessage::bye(&reason, caller.language).frame(), Frame::Close]).await;
    }
    tokio::time::sleep(LINGER).await;
    app.shared.metrics.sockets.dec();
}

/// Runs until either side closes. The error is a reason for closing that the client should hear.
async fn relay(
    socket: &mut WebSocket,
    outbox: &Outbox,
    link: LinkId,
    room: &RoomHandle,
    rate_limits: bool,
) -> Result<(), Message> {
    let mut heartbeat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
    heartbeat.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    let mut silent_beats = 0;
    let mut flood = Bucket::default();
    loop {
        tokio::select! {
            () = outbox.filled() => if !write(socket, outbox.take()).await {
                return Ok(());
            },
            _ = heartbeat.tick() => {
                silent_beats += 1;
                let ping = async { timeout(WRITE_TIMEOUT, socket.send(WsMessage::Ping(Bytes::new()))).await };
                if silent_beats > 2 || (silent_beats == 2 && !matches!(ping.await, Ok(Ok(())))) {
                    return Ok(());
                }
            }
            received = socket.recv() => {
                silent_beats = 0;
                if rate_limits {
                    flood.take(limits::FLOOD, Now::read().steady)?;
                }
                let message = match received {
                    Some(Ok(WsMessage::Text(text))) => ClientMessage::from_text(&text),
                    Some(Ok(WsMessage::Binary(bytes))) => ClientMessage::from_binary(bytes),
                    // Reading on lets the library answer a ping or a close.
                    Some(Ok(_)) => continue,
                    Some(Err(error)) => return Err(unreadable(error)),
                    None => return Ok(()),
                };
                // If the room has ended, its last words are in the outbox.
                drop(room.inbox.send(Input::Message(link, message)).await);
            }
        }
    }
}

/// Sends the frames in as few writes as they fit. Returns whether the socket is still open.
async fn write(socket: &mut WebSocket, frames: Vec<Frame>) -> bool {
    let stays_open = frames.last() != Some(&Frame::Close);
    let sending = async {
        for frame in frames {
            let message = match frame {
                Frame::Text(text) => WsMessage::text(text),
                Frame::Binary(bytes) => WsMessage::Binary(bytes),
                Frame::Close => WsMessage::Close(None),
            };
            socket.feed(message).await?;
        }
        socket.flush().await
    };
    matches!(timeout(WRITE_TIMEOUT, sending).await, Ok(Ok(()))) && stays_open
}

fn unreadable(error: axum::Error) -> Message {
    match error.into_inner().downcast::<tungstenite::Error>().map(|error| *error) {
        Ok(tungstenite::Error::Capacity(_)) => limits::too_large(limits::SOCKET_FRAME_BYTES),
        Ok(error) => msg!("message-malformed", detail = error.to_string()),
        Err(error) => msg!("message-malformed", detail = error.to_string()),
    }
}
