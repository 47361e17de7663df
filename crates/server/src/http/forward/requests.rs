//! Sends an HTTP request that is about a room to that room's node.

use std::net::IpAddr;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use parlor_engine::Message;

use super::{Answer, Errand, encode, header_map, list_headers};
use crate::clock::Now;
use crate::cluster::Tunnel;
use crate::http::bodies::Counted;
use crate::http::caller::bearer_token;
use crate::http::error::Refusal;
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
    let steps: Vec<&str> = path.split('/').skip(1).collect();
    let has_no_token = matches!(steps[..], ["rooms", _] | ["rooms", _, "join" | "watch" | "claim"]);
    let most_bytes = match steps[..] {
        ["rooms", _, "settings"] => limits::PACK_BYTES,
        ["api", "agent", _] => limits::TEXT_FRAME_BYTES,
        _ => limits::HTTP_BODY_BYTES,
    };
    let code = match steps[..] {
        ["mcp"] => return forward_mcp(&app, &caller, parts, body, next).await,
        // A socket finds its room after the upgrade.
        ["rooms", _, "ws"] => None,
        ["rooms", code, ..] => RoomCode::parse(code).ok(),
        ["api", "agent", _] => bearer_token(&parts.headers).and_then(|token| token.room().ok()),
        _ => None,
    };
    let forwarding = async {
        let Some(code) = code else { return Ok(next.run(Request::from_parts(parts, body)).await) };
        check_guessing(&app, &caller, has_no_token)?;
        let Some(tunnel) = app.find_room(&code).await? else {
            return Ok(next.run(Request::from_parts(parts, body)).await);
        };
        let body = Counted::read(body, most_bytes, &app.shared.memory)
            .await?
            .ok_or_else(|| limits::too_large(most_bytes))?;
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
        check_guessing(app, caller, call.as_ref().is_some_and(mcp::Envelope::is_join))?;
        let Some(tunnel) = app.find_room(&code).await? else { return Ok(None) };
        exchange(app, tunnel, caller, &parts, &body).await.map(Some)
    };
    match forwarding.await {
        Ok(Some(response)) => response,
        Ok(None) => next.run(Request::from_parts(parts, Body::from(body.clone()))).await,
        Err(reason) => mcp::refuse(call, reason, caller),
    }
}

/// Wrong codes are counted here, so a right one must not get past that count by being another node's.
fn check_guessing(app: &App, caller: &Caller, has_no_token: bool) -> Result<(), Message> {
    if has_no_token { app.join_limit.check(caller.network, Now::read().steady) } else { Ok(()) }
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
