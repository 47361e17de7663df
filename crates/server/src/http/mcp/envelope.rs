//! What is done with an MCP request before the SDK sees it, and with the SDK's own refusals.

use axum::Json;
use axum::body::Body;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use parlor_engine::{Message, msg};
use rmcp::model::RequestId;
use serde::Deserialize;
use serde_json::json;

use super::output;
use crate::http::App;
use crate::http::bodies::Counted;
use crate::http::error::Refusal;
use crate::ids::{RoomCode, Token};
use crate::limits;
use crate::room::Caller;

/// No more of a request is read, since its whole JSON tree would take many times its size.
#[derive(Deserialize)]
pub struct Envelope {
    id: RequestId,
    #[serde(default)]
    params: Call,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Call {
    name: String,
    arguments: Addressee,
}

#[derive(Default, Deserialize)]
struct Addressee {
    session: Option<Token>,
    code: Option<String>,
}

impl Envelope {
    pub fn of(body: &[u8]) -> Option<Self> {
        serde_json::from_slice(body).ok()
    }

    pub fn is_join(&self) -> bool {
        self.params.name == "join_room"
    }

    pub fn room(&self) -> Option<RoomCode> {
        let Addressee { session, code } = &self.params.arguments;
        if self.is_join() { RoomCode::parse(code.as_ref()?).ok() } else { session.as_ref()?.room().ok() }
    }
}

pub async fn take_in(app: &App, caller: &Caller, body: Body) -> Result<Counted, Response> {
    match Counted::read(body, limits::MCP_READ_BYTES, &app.shared.memory).await {
        Ok(Some(body)) if body.len() <= limits::TEXT_FRAME_BYTES => Ok(body),
        Ok(oversized) => {
            let envelope = app.shared.bot_cores.run(move || Envelope::of(&oversized?)).await;
            Err(refuse(envelope, limits::too_large(limits::TEXT_FRAME_BYTES), caller))
        }
        Err(reason) => Err(refuse(None, reason, caller)),
    }
}

/// A tool error, where the request's id is known.
pub fn refuse(request: Option<Envelope>, reason: Message, caller: &Caller) -> Response {
    let Some(Envelope { id, .. }) = request else { return Refusal::new(reason, caller).into_response() };
    Json(json!({"jsonrpc": "2.0", "id": id, "result": output::refusal(&reason, caller.language)}))
        .into_response()
}

/// Gives a refusal in plain text the shape of every other error.
pub async fn as_json(response: Response, caller: &Caller) -> Response {
    let is_json = response.headers().get(CONTENT_TYPE).is_some_and(|kind| kind == "application/json");
    let status = response.status();
    if is_json || !status.is_client_error() {
        return response;
    }
    let text = axum::body::to_bytes(response.into_body(), limits::HTTP_BODY_BYTES).await.unwrap_or_default();
    let reason = msg!("agent-request-refused", detail = String::from_utf8_lossy(&text).as_ref());
    (status, Refusal::new(reason, caller)).into_response()
}
