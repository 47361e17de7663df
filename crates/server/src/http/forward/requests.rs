//! Sends an HTTP request that is about a room to that room's node.

use std::net::IpAddr;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use parlor_engine::{Message, msg};

use super::{Answer, Errand, encode, header_map, list_headers};
use crate::cluster::Tunnel;
use crate::http::caller::bearer_token;
use crate::http::error::Refusal;
use crate::http::intake::Intake;
use crate::http::{App, AppState, mcp};
use crate::ids::RoomCode;
use crate::limits;
use crate::room::Caller;

/// Marks a request that has come from another node, with its sender's network.
#[derive(Clone)]
pub struct Forwarded(pub IpAddr);

pub async fn forward(State(app): AppState, caller: Caller, request: Request, next: Next) -> Response {
    if request.extensions().get::<Forwarded>().is_some() {
        return next.run(request).await;
    }
    let (parts, body) = request.into_parts();
    let path = parts.uri.path().strip_prefix(&app.shared.site.base_path).unwrap_or_default();
    let code = match path.split('/').skip(1).collect::<Vec<_>>()[..] {
        ["mcp"] => return forward_mcp(&app, &caller, parts, body, next).await,
        // A socket finds its room after the upgrade.
        ["rooms", _, "ws"] => None,
        ["rooms", code, ..] => RoomCode::parse(code).ok(),
        ["api", "agent", _] => bearer_token(&parts.headers).and_then(|token| token.room().ok()),
        _ => None,
    };
    let forwarding = async {
        let Some(code) = code else { return Ok(next.run(Request::from_parts(parts, body)).await) };
        let Some(tunnel) = app.find_room(&code).await? else {
            return Ok(next.run(Request::from_parts(parts, body)).await);
        };
        let too_large = || msg!("upload-too-large", megabytes = limits::PACK_BYTES >> 20);
        let body = Intake::of(body, limits::PACK_BYTES, &app.shared.memory).await?.ok_or_else(too_large)?;
        exchange(&app, tunnel, &caller, &parts, &body).await
    };
    forwarding.await.unwrap_or_else(|reason| Refusal::new(reason, &caller).into_response())
}

/// An MCP call names its room in its body, and is refused in its own form.
async fn forward_mcp(app: &App, caller: &Caller, parts: Parts, body: Body, next: Next) -> Response {
    let body = match mcp::take_in(app, caller, body).await {
        Ok(body) => body,
        Err(refusal) => return refusal,
    };
    let call = mcp::Envelope::of(&body);
    let forwarding = async {
        let Some(code) = call.as_ref().and_then(mcp::Envelope::room) else { return Ok(None) };
        let Some(tunnel) = app.find_room(&code).await? else { return Ok(None) };
        exchange(app, tunnel, caller, &parts, &body).await.map(Some)
    };
    match forwarding.await {
        Ok(Some(response)) => response,
        Ok(None) => next.run(Request::from_parts(parts, Body::from(body.clone()))).await,
        Err(reason) => mcp::refuse(call, reason, caller),
    }
}

async fn exchange(
    app: &App,
    mut tunnel: Tunnel,
    caller: &Caller,
    parts: &Parts,
    body: &[u8],
) -> Result<Response, Message> {
    let errand = Errand::Request {
        network: caller.network,
        method: parts.method.to_string(),
        uri: parts.uri.to_string(),
        headers: list_headers(&parts.headers),
    };
    tunnel.send(&encode(&errand)).await;
    tunnel.send(body).await;
    let receiving = async {
        let Answer { status, headers } = serde_json::from_slice(&tunnel.receive().await?.0).ok()?;
        let mut response = Response::new(Body::from(tunnel.receive().await?.0));
        (*response.status_mut(), *response.headers_mut()) =
            (StatusCode::from_u16(status).ok()?, header_map(headers));
        Some(response)
    };
    receiving.await.ok_or_else(|| app.why_cut_off())
}
