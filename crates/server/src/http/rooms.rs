//! Making, finding and joining rooms.

use axum::extract::rejection::{BytesRejection, PathRejection};
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use bytes::Bytes;
use parlor_engine::{Message, PlayerKind, msg};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;
use ts_rs::TS;

use super::caller::bearer_token;
use super::error::answer;
use super::{App, AppState};
use crate::clock::Now;
use crate::ids::{RoomCode, Token};
use crate::limits;
use crate::protocol::{PlayerView, RoomView};
use crate::registry::RoomHandle;
use crate::room::{Caller, Room, Visitor};

/// Rejections are kept, so that they too are answered as JSON errors.
pub type Body = Result<Bytes, BytesRejection>;
pub type Code = Result<Path<String>, PathRejection>;

#[derive(Clone, Deserialize)]
struct Form {
    name: Option<String>,
    game: Option<String>,
    ticket: Option<Token>,
    device: Option<String>,
}

#[derive(Serialize, TS)]
pub struct RoomSummary {
    code: RoomCode,
    game: String,
    phase: &'static str,
    players: Vec<PlayerView>,
    locked: bool,
}

pub async fn create(State(app): AppState, caller: Caller, body: Body) -> Response {
    let result = async {
        app.room_limit.take(caller.network, Now::read().steady)?;
        let form: Form = parse(body)?;
        let visitor = Visitor { caller: caller.clone(), device: form.device, kind: PlayerKind::Human };
        app.rooms.create(form.game.as_deref(), &form.name.unwrap_or_default(), &visitor).await
    };
    answer(&caller, result.await)
}

pub async fn join(State(app): AppState, caller: Caller, code: Code, body: Body) -> Response {
    let join =
        |room: &mut Room, form: Form, visitor: &Visitor| room.join(&form.name.unwrap_or_default(), visitor);
    answer(&caller, knock(&app, &caller, code, body, join).await)
}

pub async fn watch(State(app): AppState, caller: Caller, code: Code, body: Body) -> Response {
    let token = knock(&app, &caller, code, body, |room, _, visitor| room.watch(visitor)).await;
    answer(&caller, token.map(|token| json!({"token": token})))
}

pub async fn claim(State(app): AppState, caller: Caller, code: Code, body: Body) -> Response {
    let claim = |room: &mut Room, form: Form, visitor: &Visitor| {
        room.claim(&form.ticket.ok_or_else(|| msg!("ticket-invalid"))?, visitor)
    };
    answer(&caller, knock(&app, &caller, code, body, claim).await)
}

pub async fn summary(State(app): AppState, caller: Caller, code: Code) -> Response {
    let result = async {
        // Refused even for a right code, or the refusal itself would tell right from wrong.
        app.join_limit.check(caller.network, Now::read().steady)?;
        let (view, _) = count_misses(&app, &caller, parse_code(code), |room| Ok(room.public_view())).await?;
        let RoomView { code, game, phase, players, locked, .. } = view;
        Ok(RoomSummary { code, game, phase, players, locked })
    };
    answer(&caller, result.await)
}

pub async fn transcript(State(app): AppState, caller: Caller, code: Code, headers: HeaderMap) -> Response {
    answer(&caller, read_inside(&app, &caller, code, &headers, Room::transcript).await)
}

pub async fn night(State(app): AppState, caller: Caller, code: Code, headers: HeaderMap) -> Response {
    answer(&caller, read_inside(&app, &caller, code, &headers, |room| Ok(room.recap())).await)
}

/// Reads what anyone in the room may have, and what can be as large as a pack.
pub async fn read_inside<T: Send + 'static>(
    app: &App,
    caller: &Caller,
    code: Code,
    headers: &HeaderMap,
    read: fn(&Room) -> Result<T, Message>,
) -> Result<T, Message> {
    app.pack_limit.check(caller.network, Now::read().steady)?;
    let token = bearer_token(headers).unwrap_or_else(|| Token::from_client(""));
    let read = move |room: &mut Room| room.authenticate(&token).and_then(|_| read(room));
    count_misses(app, caller, parse_code(code), read).await.map(|(value, _)| value)
}

/// Calls a room, and counts a wrong code or token against the caller's network. A right token gets
/// through whatever the count, so that a neighbour's typos lock nobody out of their seat.
pub async fn count_misses<T: Send + 'static>(
    app: &App,
    caller: &Caller,
    code: Result<RoomCode, Message>,
    call: impl FnOnce(&mut Room) -> Result<T, Message> + Clone + Send + 'static,
) -> Result<(T, RoomHandle), Message> {
    let result = async { app.rooms.call(&code?, call).await }.await;
    if result.as_ref().is_err_and(|reason| matches!(reason.key.as_str(), "room-not-found" | "token-invalid"))
    {
        app.join_limit.take(caller.network, Now::read().steady)?;
    }
    result
}

/// A request from someone without a token. Each counts against their network.
async fn knock<T: Send + 'static>(
    app: &App,
    caller: &Caller,
    code: Code,
    body: Body,
    enter: fn(&mut Room, Form, &Visitor) -> Result<T, Message>,
) -> Result<T, Message> {
    app.join_limit.take(caller.network, Now::read().steady)?;
    let form: Form = parse(body)?;
    let visitor = Visitor { caller: caller.clone(), device: form.device.clone(), kind: PlayerKind::Human };
    app.rooms.call(&parse_code(code)?, move |room| enter(room, form, &visitor)).await.map(|(value, _)| value)
}

pub fn parse_code(code: Code) -> Result<RoomCode, Message> {
    RoomCode::parse(code.as_deref().map_or("", String::as_str))
}

pub fn parse<T: DeserializeOwned>(body: Body) -> Result<T, Message> {
    let bytes = body.map_err(|rejection| match rejection.status() {
        StatusCode::PAYLOAD_TOO_LARGE => limits::too_large(limits::HTTP_BODY_BYTES),
        _ => msg!("message-malformed", detail = rejection.body_text()),
    })?;
    let json = if bytes.is_empty() { b"{}" } else { &bytes[..] };
    serde_json::from_slice(json).map_err(|error| msg!("message-malformed", detail = error.to_string()))
}
