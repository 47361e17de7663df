//! The same tools for an agent inside a page, which acts as that tab's player.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, Request, State};
use parlor_engine::msg;
use rmcp::model::{CallToolResult, Tool};
use serde_json::Value;

use super::tools::Tools;
use super::{arguments, output};
use crate::http::AppState;
use crate::http::bodies::Counted;
use crate::http::caller::bearer_token;
use crate::limits;
use crate::room::Caller;

/// The page sees to these arguments itself.
const LEFT_OUT: [&str; 3] = ["session", "lang", "nonce"];

pub async fn tools(caller: Caller) -> Json<Vec<Tool>> {
    let mut tools = arguments::tools(caller.language);
    for schema in tools.iter_mut().map(|tool| Arc::make_mut(&mut tool.input_schema)) {
        if let Some(Value::Object(properties)) = schema.get_mut("properties") {
            properties.retain(|name, _| !LEFT_OUT.contains(&name.as_str()));
        }
        if let Some(Value::Array(required)) = schema.get_mut("required") {
            required.retain(|name| name != "session");
        }
    }
    Json(tools)
}

pub async fn call(
    State(app): AppState,
    caller: Caller,
    Path(tool): Path<String>,
    request: Request,
) -> Json<CallToolResult> {
    let token = bearer_token(request.headers());
    let body = Counted::read(request.into_body(), limits::TEXT_FRAME_BYTES, &app.shared.memory).await;
    let arguments = body.and_then(|body| {
        let body = body.ok_or_else(|| limits::too_large(limits::TEXT_FRAME_BYTES))?;
        serde_json::from_slice(&body).map_err(|error| msg!("agent-arguments", detail = error.to_string()))
    });
    Json(match arguments {
        Ok(arguments) => Tools { app, caller }.call_from_page(&tool, token, arguments).await,
        Err(reason) => output::refusal(&reason, caller.language),
    })
}
