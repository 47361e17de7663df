//! The embedded web client.

use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use bytes::Bytes;
use parlor_engine::msg;

use super::AppState;
use super::caller::text_of;
use super::error::Refusal;
use crate::room::Caller;

/// One file of the built client, as it is and precompressed.
pub struct Asset {
    pub name: &'static str,
    pub plain: &'static [u8],
    pub gzip: &'static [u8],
    pub brotli: &'static [u8],
}

pub struct Pages {
    assets: &'static [Asset],
    /// Every page is this one; the client reads the address.
    index: Bytes,
}

impl Pages {
    pub fn new(assets: &'static [Asset], base_path: &str) -> Self {
        let index =
            assets.iter().find(|asset| asset.name == "index.html").map_or(&[][..], |asset| asset.plain);
        let index =
            String::from_utf8_lossy(index).replacen("href=\"/\"", &format!("href=\"{base_path}/\""), 1);
        Self { assets, index: index.into() }
    }
}

pub async fn page(State(app): AppState) -> Html<Bytes> {
    Html(app.pages.index.clone())
}

pub async fn game_page(State(app): AppState, Path(game): Path<String>) -> impl IntoResponse {
    let status = if app.shared.catalogue.infos().any(|info| info.id == game) {
        StatusCode::OK
    } else {
        StatusCode::NOT_FOUND
    };
    (status, Html(app.pages.index.clone()))
}

/// A person gets a page with a way home, and a program gets JSON.
pub async fn not_found(State(app): AppState, caller: Caller, headers: HeaderMap) -> Response {
    if text_of(&headers, header::ACCEPT).is_some_and(|accept| accept.contains("text/html")) {
        (StatusCode::NOT_FOUND, Html(app.pages.index.clone())).into_response()
    } else {
        Refusal::new(msg!("route-not-found"), &caller).into_response()
    }
}

pub async fn asset(
    State(app): AppState,
    caller: Caller,
    Path(name): Path<String>,
    headers: HeaderMap,
) -> Response {
    let found = app.pages.assets.iter().find(|asset| asset.name.strip_prefix("assets/") == Some(&name));
    let Some(asset) = found else { return Refusal::new(msg!("route-not-found"), &caller).into_response() };
    let content_type = match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("json") => "application/json",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    };
    let accepted = text_of(&headers, header::ACCEPT_ENCODING).unwrap_or_default();
    let packed =
        [("br", asset.brotli), ("gzip", asset.gzip)].into_iter().find(|(name, _)| accepts(accepted, name));
    // A file's name holds the hash of its content.
    let headers = [
        (header::CONTENT_TYPE, content_type),
        (header::CACHE_CONTROL, "public, max-age=31536000, immutable"),
        (header::VARY, "accept-encoding"),
    ];
    let encoding = packed.map(|(name, _)| [(header::CONTENT_ENCODING, name)]);
    (headers, encoding, packed.map_or(asset.plain, |(_, bytes)| bytes)).into_response()
}

fn accepts(header: &str, encoding: &str) -> bool {
    header.split(',').any(|item| {
        let (name, weight) = item.split_once(';').unwrap_or((item, ""));
        let refused = weight.trim().strip_prefix("q=").is_some_and(|weight| weight.parse() == Ok(0.0));
        name.trim().eq_ignore_ascii_case(encoding) && !refused
    })
}
