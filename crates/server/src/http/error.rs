use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use parlor_engine::{Arg, Message};
use parlor_locales::Language;
use serde_json::json;

use crate::protocol::Reason;
use crate::room::Caller;

/// An error response: `{error: {code, args, message}}`.
pub struct Refusal {
    reason: Message,
    language: Language,
}

impl Refusal {
    pub fn new(reason: Message, caller: &Caller) -> Self {
        Self { reason, language: caller.language }
    }

    fn status(&self) -> StatusCode {
        match self.reason.key.as_str() {
            "token-invalid" | "left" | "seat-moved" => StatusCode::UNAUTHORIZED,
            "host-only" | "room-locked" | "room-blocked" | "removed" | "removed-because"
            | "ticket-invalid" => StatusCode::FORBIDDEN,
            "room-not-found" | "route-not-found" => StatusCode::NOT_FOUND,
            "method-not-allowed" => StatusCode::METHOD_NOT_ALLOWED,
            "room-full" | "game-running" | "results-none" | "game-not-finished" | "text-overtaken" => {
                StatusCode::CONFLICT
            }
            "room-damaged" | "text-damaged" => StatusCode::GONE,
            "message-too-large" | "text-too-large" | "upload-too-large" => StatusCode::PAYLOAD_TOO_LARGE,
            "socket-expected" => StatusCode::UPGRADE_REQUIRED,
            "limit-rooms"
            | "limit-joins"
            | "limit-text-lines"
            | "limit-packs"
            | "limit-network-connections" => StatusCode::TOO_MANY_REQUESTS,
            "limit-server-full" | "limit-connections" | "limit-memory" | "store-failed"
            | "store-unreachable" | "room-moved" | "server-stopping" => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::BAD_REQUEST,
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let body = Json(json!({"error": Reason::new(&self.reason, self.language)}));
        let mut response = (self.status(), body).into_response();
        if let Some(Arg::Number(seconds)) = self.reason.args.get("seconds") {
            response.headers_mut().insert(header::RETRY_AFTER, (*seconds).into());
        }
        response
    }
}

/// Answers with the value as JSON, or with the refusal.
pub fn answer(caller: &Caller, result: Result<impl serde::Serialize, Message>) -> Response {
    result.map(Json).map_err(|reason| Refusal::new(reason, caller)).into_response()
}
