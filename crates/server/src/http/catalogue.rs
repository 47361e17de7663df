//! What can be played, and against whom.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use parlor_engine::{Kind, Level, Message, Rules, Sharing, msg};
use parlor_locales::Language;
use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;

use super::AppState;
use super::error::Refusal;
use crate::room::Caller;

#[derive(Serialize, TS)]
pub struct GameCard {
    id: &'static str,
    name: String,
    kind: Kind,
    min_players: usize,
    max_players: usize,
    tagline: String,
    sharing: Sharing,
    computer: bool,
    /// The JSON Schema of the settings. The list of all games leaves it out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional, type = "unknown")]
    settings: Option<Value>,
}

impl GameCard {
    pub fn of(rules: &Rules, language: Language) -> Self {
        let info = rules.info;
        let say = |part: &str| language.say(&Message::new(&format!("{}-{part}", info.id)));
        Self {
            id: info.id,
            name: say("name"),
            kind: info.kind,
            min_players: info.min_players,
            max_players: info.max_players,
            tagline: say("tagline"),
            sharing: info.sharing,
            computer: info.computer,
            settings: None,
        }
    }
}

pub async fn games(State(app): AppState, caller: Caller) -> Json<Vec<GameCard>> {
    Json(app.shared.catalogue.iter().map(|rules| GameCard::of(rules, caller.language)).collect())
}

pub async fn game(State(app): AppState, caller: Caller, Path(id): Path<String>) -> Response {
    match app.shared.catalogue.get(&id) {
        Ok(rules) => {
            Json(GameCard { settings: Some(rules.schema().clone()), ..GameCard::of(rules, caller.language) })
                .into_response()
        }
        Err(reason) => (StatusCode::NOT_FOUND, Refusal::new(reason, &caller)).into_response(),
    }
}

pub async fn bot_models(caller: Caller) -> Json<Value> {
    let name = caller.language.say(&msg!("computer-name"));
    Json(
        json!({"models": [{"id": "built-in", "name": name, "levels": [Level::Easy, Level::Normal, Level::Hard]}]}),
    )
}
