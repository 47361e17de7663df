//! The HTTP routes.

mod bodies;
mod caller;
mod catalogue;
mod error;
mod forward;
mod lobby;
mod mcp;
mod packs;
mod pages;
mod rooms;
mod socket;
mod text;
mod upgrade;

use std::sync::Arc;

use axum::Router;
use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::{HeaderName, HeaderValue, header};
use axum::middleware::{from_fn_with_state, map_request_with_state, map_response};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use parlor_engine::msg;

pub use self::catalogue::{BotModels, GameCard};
use self::error::Refusal;
pub use self::forward::serve_tunnel;
pub use self::lobby::{Listing, Lobby};
pub use self::pages::Asset;
#[cfg(test)]
pub use self::{
    packs::PackReading,
    rooms::RoomSummary,
    text::{TextAnswer, TextRequest},
};
use crate::Shared;
use crate::limits::{self, Limit};
use crate::registry::Registry;
use crate::room::Caller;
use crate::wire::listener::Peer;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; \
                      connect-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'";

pub struct App {
    shared: Arc<Shared>,
    rooms: Registry,
    pages: pages::Pages,
    lobby: lobby::Cache,
    room_limit: Limit,
    join_limit: Limit,
    text_limit: Limit,
    pack_limit: Limit,
    /// By the digest of a token.
    flood_limit: Limit<[u8; 32]>,
    /// Files are read one at a time, which bounds the memory and the cores that they take.
    pack_reader: Arc<tokio::sync::Mutex<()>>,
}

type AppState = State<Arc<App>>;

impl App {
    pub fn new(shared: Arc<Shared>, rooms: Registry, assets: &'static [Asset]) -> Arc<Self> {
        let enforced = shared.options.rate_limits;
        Arc::new(Self {
            pages: pages::Pages::new(assets, &shared.site.base_path),
            lobby: lobby::Cache::default(),
            room_limit: Limit::new(limits::ROOMS, enforced),
            join_limit: Limit::new(limits::JOINS, enforced),
            text_limit: Limit::new(limits::TEXT_LINES, enforced),
            pack_limit: Limit::new(limits::PACKS, enforced),
            flood_limit: Limit::new(limits::FLOOD, enforced),
            pack_reader: Arc::default(),
            shared,
            rooms,
        })
    }
}

pub fn router(app: Arc<App>) -> Router {
    let base = app.shared.site.base_path.clone();
    let at = |path: &str| format!("{base}{path}");
    let mut router = Router::new()
        .route(&at("/"), get(pages::page))
        .route(&at("/room/{code}"), get(pages::page))
        .route(&at("/tv/{code}"), get(pages::page))
        .route(&at("/play/{game}"), get(pages::game_page))
        .route(&at("/make/{game}"), get(pages::game_page))
        .route(&at("/text"), get(pages::page))
        .route(&at("/rooms"), post(rooms::create))
        .route(&at("/rooms/{code}"), get(rooms::summary))
        .route(&at("/rooms/{code}/join"), post(rooms::join))
        .route(&at("/rooms/{code}/watch"), post(rooms::watch))
        .route(&at("/rooms/{code}/claim"), post(rooms::claim))
        .route(&at("/rooms/{code}/transcript"), get(rooms::transcript))
        .route(&at("/rooms/{code}/night"), get(rooms::night))
        .route(&at("/rooms/{code}/results"), get(packs::results))
        .route(&at("/rooms/{code}/settings"), post(packs::upload))
        .route(&at("/rooms/{code}/pictures/{id}"), get(packs::stored_picture))
        .route(&at("/rooms/{code}/ws"), get(upgrade::upgrade))
        .route(&at("/api/lobby"), get(lobby::lobby))
        .route(&at("/api/games"), get(catalogue::games))
        .route(&at("/api/games/{game}"), get(catalogue::game))
        .route(&at("/api/games/{game}/packs/{key}"), get(packs::built_in))
        .route(&at("/api/games/{game}/check"), post(packs::check))
        .route(&at("/api/packs/{kind}/read"), post(packs::read))
        .route(&at("/api/packs/{kind}/export"), post(packs::export))
        .route(&at("/api/packs/{kind}/template"), get(packs::template))
        .route(&at("/api/pictures"), post(packs::picture))
        .route(&at("/api/bot-models"), get(catalogue::bot_models))
        .route(&at("/api/text"), post(text::line))
        .route(&at("/api/agent"), get(mcp::page::tools))
        .route(&at("/api/agent/{tool}"), post(mcp::page::call))
        .route(&at("/mcp"), post(mcp::serve))
        .route(&at("/healthz"), get(async || "ok\n"))
        .route(&at("/metrics"), get(metrics));
    // The client's files come after this, since they take no memory of their own.
    router = router
        .route_layer(from_fn_with_state(Arc::clone(&app), bodies::count_answer))
        .route(&at("/assets/{name}"), get(pages::asset));
    if !base.is_empty() {
        let home = Redirect::temporary(&at("/"));
        let go_home = get(move || std::future::ready(home.clone()));
        router = router.route("/", go_home.clone()).route(&base, go_home);
    }
    if app.rooms.cluster().is_some() {
        router = router.route_layer(from_fn_with_state(Arc::clone(&app), forward::forward));
    }
    router
        .fallback(pages::not_found)
        .method_not_allowed_fallback(async |caller: Caller| Refusal::new(msg!("method-not-allowed"), &caller))
        .layer(DefaultBodyLimit::max(limits::HTTP_BODY_BYTES))
        .layer(map_request_with_state(Arc::clone(&app), turn_away_surplus))
        .layer(map_response(add_security_headers))
        .with_state(app)
}

async fn turn_away_surplus(caller: Caller, request: Request) -> Result<Request, Refusal> {
    match request.extensions().get::<Arc<Peer>>().and_then(|peer| peer.refusal.clone()) {
        Some(reason) => Err(Refusal::new(reason, &caller)),
        None => Ok(request),
    }
}

async fn metrics(State(app): AppState) -> impl IntoResponse {
    let content_type = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    (
        [(header::CONTENT_TYPE, content_type)],
        app.shared.metrics.render(&app.shared.memory, app.rooms.cluster()),
    )
}

async fn add_security_headers(mut response: Response) -> Response {
    let for_all = [(header::X_CONTENT_TYPE_OPTIONS, "nosniff"), (header::CACHE_CONTROL, "no-store")];
    // These govern only what a browser shows as a document, and a phone would download them with every file.
    let for_documents = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_FRAME_OPTIONS, "DENY"),
        (header::REFERRER_POLICY, "same-origin"),
        (HeaderName::from_static("permissions-policy"), "camera=(), microphone=(), geolocation=()"),
    ];
    let content_type =
        response.headers().get(header::CONTENT_TYPE).map(HeaderValue::as_bytes).unwrap_or_default();
    let is_document = content_type.starts_with(b"text/html") || content_type.starts_with(b"image/svg");
    for (name, value) in for_all.into_iter().chain(for_documents.into_iter().filter(|_| is_document)) {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
