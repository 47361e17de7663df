//! `POST /mcp`: the Model Context Protocol over Streamable HTTP, stateless.

mod arguments;
mod envelope;
mod output;
pub mod page;
mod tools;

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::HeaderValue;
use axum::http::header::ACCEPT;
use axum::response::{IntoResponse, Response};
use parlor_engine::msg;
use rmcp::model::{
    CallToolRequestParams, CallToolResponse, Implementation, ListToolsResult, PaginatedRequestParams,
    ServerCapabilities, ServerConfig,
};
use rmcp::service::RequestContext;
use rmcp::transport::streamable_http_server::session::never::NeverSessionManager;
use rmcp::transport::streamable_http_server::{StreamableHttpServerConfig, StreamableHttpService};
use rmcp::{ErrorData, RoleServer, ServerHandler};

use self::envelope::as_json;
pub use self::envelope::{Envelope, refuse, take_in};
use self::tools::Tools;
use super::AppState;
use crate::room::Caller;

pub async fn serve(State(app): AppState, caller: Caller, request: Request) -> Response {
    let (mut parts, body) = request.into_parts();
    // Every answer is JSON, so a client need not be able to take a stream.
    parts.headers.insert(ACCEPT, HeaderValue::from_static("application/json, text/event-stream"));
    let body = match take_in(&app, &caller, body).await {
        Ok(body) => body,
        Err(refusal) => return refusal,
    };
    let request = Request::from_parts(parts, Body::from(body.clone()));
    // Guests reach the server under any name, so no list of hosts can be kept. What such a list is
    // for, keeping web pages out, is done by refusing every request that has an Origin.
    let config = StreamableHttpServerConfig::default()
        .with_legacy_session_mode(false)
        .with_json_response(true)
        .disable_allowed_hosts()
        .enforce_origin_validation();
    let tools = Tools { app, caller: caller.clone() };
    let service = StreamableHttpService::new(
        move || Ok(tools.clone()),
        Arc::new(NeverSessionManager::default()),
        config,
    );
    as_json(service.handle(request).await.into_response(), &caller).await
}

impl ServerHandler for Tools {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new("parlor", env!("CARGO_PKG_VERSION")))
            .with_instructions(self.caller.language.say(&msg!("agent-instructions")))
    }

    async fn list_tools(
        &self,
        _request: Option<PaginatedRequestParams>,
        _context: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        Ok(ListToolsResult::with_all_items(arguments::tools(self.caller.language)))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        _context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        Ok(self.call(&request.name, request.arguments.unwrap_or_default()).await.into())
    }
}
