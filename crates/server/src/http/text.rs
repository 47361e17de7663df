//! The text hub for browsers. Each line is one request, and the visit is in the store between them.

use std::sync::Arc;

use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::Response;
use parlor_ai::narrator;
use parlor_engine::{Hash, Message, Seed, msg};
use parlor_hub::{Hub, Opening, Output, Shelf, Visit};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::caller::bearer_token;
use super::error;
use super::rooms::{Body, parse};
use super::{App, AppState};
use crate::clock::Now;
use crate::ids::{Token, random_bytes};
use crate::limits;
use crate::protocol::check_nonce;
use crate::purse::RoomPurse;
use crate::room::Caller;
use crate::store::{Position, Record, StoreError};

const FORMAT: u32 = 1;

#[derive(Deserialize, TS)]
#[ts(optional_fields)]
pub struct TextRequest {
    /// Without one, the hub shows what it is waiting for.
    line: Option<String>,
    /// Mixed into a game that this line starts.
    nonce: Option<String>,
}

#[derive(Serialize, TS)]
pub struct TextAnswer {
    /// To send with the next request.
    token: Token,
    output: Vec<Output>,
    /// To the seed of the next game.
    #[ts(type = "string")]
    commitment: Hash,
    /// The commitment of the game that this line has started.
    #[ts(type = "string | null")]
    dealt: Option<Hash>,
    /// The code of the language that the hub speaks.
    language: &'static str,
    /// The player has quit. The next request starts a new visit, with the same saves.
    closed: bool,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    shelf: Shelf,
    visit: Visit,
}

pub async fn line(State(app): AppState, caller: Caller, headers: HeaderMap, body: Body) -> Response {
    let answering = async { answer(&app, &caller, bearer_token(&headers), parse(body)?).await };
    error::answer(&caller, answering.await)
}

/// It is stored like a room, under a name that no room code can have.
fn record_name(token: &Token) -> String {
    format!("text.{}", token.digest())
}

async fn answer(
    app: &App,
    caller: &Caller,
    token: Option<Token>,
    request: TextRequest,
) -> Result<TextAnswer, Message> {
    let now = Now::read();
    app.text_limit.take(caller.network, now.steady)?;
    request.nonce.as_deref().map(check_nonce).transpose()?;
    let known = match token {
        Some(token) => fetch(app, token).await?,
        None => None,
    };
    let (token, position, stored) = match known {
        Some((token, position, stored)) => (token, Some(position), Some(stored)),
        None => {
            app.room_limit.take(caller.network, now.steady)?;
            (Token::for_text_mode(), None, None)
        }
    };

    let (catalogue, language) = (app.shared.catalogue.clone(), caller.language);
    let converse = move || {
        let opening = Opening { likely_language: Some(language), ..Opening::default() };
        let hub = match stored {
            Some(Stored { shelf, visit, .. }) if !visit.is_closed() => {
                let mut hub = Hub::carry_on(catalogue, shelf, visit);
                match request.line {
                    Some(line) => hub.hear(&line, request.nonce),
                    None => hub.repeat(),
                }
                hub
            }
            stored => {
                let shelf = stored.map(|stored| stored.shelf).unwrap_or_default();
                Hub::open(catalogue, shelf, opening, Seed(random_bytes()))?
            }
        };
        Ok::<_, Message>(hub)
    };
    let mut hub = app.shared.bot_cores.run(converse).await?;
    let options = &app.shared.options;
    let purse = RoomPurse {
        store: Arc::clone(app.rooms.store()),
        budgets: options.budgets,
        room: record_name(&token),
    };
    while let Some(prompt) = hub.prompt() {
        let text = narrator::reply(&options.models, &purse, prompt).await;
        hub.reply(text.as_deref());
    }
    let answer = TextAnswer {
        token,
        output: hub.take_output(),
        commitment: hub.commitment(),
        dealt: hub.last_dealt(),
        language: hub.language().code(),
        closed: hub.is_closed(),
    };
    let (shelf, visit) = hub.put_away();
    let bytes = serde_json::to_vec(&Stored { format: FORMAT, shelf, visit }).expect("a visit is plain data");
    if bytes.len() > limits::TEXT_MODE_BYTES {
        return Err(msg!("text-too-large"));
    }

    // Nothing is shown that is not stored, or a move could be tried and taken back.
    let kept_for = app.shared.options.retention.resumable.as_millis().try_into().unwrap_or(u64::MAX);
    let (store, expires_at) = (app.rooms.store(), now.wall.saturating_add(kept_for));
    let written = match position {
        Some(at) => store.append(&at, Record::Snapshot(bytes), expires_at).await,
        None => store.create(&record_name(&answer.token), bytes, expires_at).await.map(drop),
    };
    written.map(|()| answer).map_err(|error| refusal(app, &error))
}

fn refusal(app: &App, error: &StoreError) -> Message {
    if *error == StoreError::Fenced { msg!("text-overtaken") } else { app.rooms.store_failed(error) }
}

/// `None` for a visit that has expired.
async fn fetch(app: &App, token: Token) -> Result<Option<(Token, Position, Stored)>, Message> {
    let (store, name) = (app.rooms.store(), record_name(&token));
    let Some(claimed) = store.claim(&name).await.map_err(|error| refusal(app, &error))? else {
        return Ok(None);
    };
    match serde_json::from_slice::<Stored>(&claimed.snapshot) {
        Ok(stored) if stored.format == FORMAT => Ok(Some((token, claimed.next, stored))),
        _ => {
            tracing::error!(record = name, "a text mode visit cannot be read, and is set aside");
            store.set_aside(&name, "unreadable").await.map_err(|error| app.rooms.store_failed(&error))?;
            Err(msg!("text-damaged"))
        }
    }
}
