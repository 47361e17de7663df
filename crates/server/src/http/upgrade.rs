//! The WebSocket's handshake.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderName, StatusCode, Version, header};
use axum::response::{IntoResponse, Response};
use hyper_util::rt::TokioIo;
use parlor_engine::msg;
use tokio::net::TcpStream;
use tungstenite::handshake::derive_accept_key;

use super::AppState;
use super::error::Refusal;
use super::rooms::{Code, parse_code};
use super::socket::Socket;
use crate::ids::Token;
use crate::protocol::{SUBPROTOCOL, TOKEN_PREFIX};
use crate::room::Caller;
use crate::wire::listener::Peer;

pub async fn upgrade(State(app): AppState, caller: Caller, code: Code, mut request: Request) -> Response {
    let headers = request.headers();
    let has = |name, wanted: &str| items(headers, name).any(|item| item.eq_ignore_ascii_case(wanted));
    let is_upgrade = request.version() == Version::HTTP_11
        && has(header::CONNECTION, "upgrade")
        && has(header::UPGRADE, "websocket")
        && has(header::SEC_WEBSOCKET_VERSION, "13");
    let Some(key) = headers.get(header::SEC_WEBSOCKET_KEY).filter(|_| is_upgrade) else {
        return Refusal::new(msg!("socket-expected"), &caller).into_response();
    };
    let offered = || items(headers, header::SEC_WEBSOCKET_PROTOCOL);
    if !offered().any(|protocol| protocol == SUBPROTOCOL) {
        return Refusal::new(msg!("protocol-unknown", protocol = SUBPROTOCOL), &caller).into_response();
    }
    let token = offered().filter_map(|protocol| protocol.strip_prefix(TOKEN_PREFIX)).last();
    let (token, accept) = (Token::from_client(token.unwrap_or_default()), derive_accept_key(key.as_bytes()));

    // A browser cannot read why an upgrade failed, so the code and the token are checked after it.
    let (code, peer) = (parse_code(code), request.extensions_mut().remove::<Arc<Peer>>());
    let upgrading = hyper::upgrade::on(&mut request);
    tokio::spawn(async move {
        let socket = {
            let parts = upgrading.await.ok()?.downcast::<TokioIo<TcpStream>>().ok()?;
            Socket::new(app, parts.io.into_inner(), &parts.read_buf)
        };
        socket.serve(caller, code, token, peer).await;
        Some(())
    });
    let headers = [
        (header::CONNECTION, "upgrade"),
        (header::UPGRADE, "websocket"),
        (header::SEC_WEBSOCKET_ACCEPT, &accept),
        (header::SEC_WEBSOCKET_PROTOCOL, SUBPROTOCOL),
    ];
    (StatusCode::SWITCHING_PROTOCOLS, headers).into_response()
}

fn items(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let values = headers.get_all(name).into_iter().filter_map(|value| value.to_str().ok());
    values.flat_map(|value| value.split(',')).map(str::trim)
}
