//! What can be played, and against whom.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use parlor_ai::models::BUILT_IN;
use parlor_engine::{Info, Kind, Level, Rules, Sharing, msg};
use parlor_locales::Language;
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::AppState;
use super::error::Refusal;
use crate::Options;
use crate::room::{Caller, takes_bots};

#[derive(Serialize, TS)]
pub struct GameCard {
    id: &'static str,
    name: String,
    kind: Kind,
    min_players: usize,
    max_players: usize,
    minutes: u32,
    tagline: String,
    /// For the start screen of a game that opens with a banner.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    banner: Option<String>,
    sharing: Sharing,
    computer: bool,
    /// Whether the computer's level makes a difference.
    levels: bool,
    /// Whether the host can add bots to it.
    bots: bool,
    /// The JSON Schema of the settings. The list of all games leaves it out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional, type = "unknown")]
    settings: Option<Value>,
}

impl GameCard {
    pub fn of(rules: &Rules, language: Language) -> Self {
        Self::of_info(&rules.info, language)
    }

    pub fn of_info(info: &Info, language: Language) -> Self {
        let say = |part: &str| language.say(&info.message(part));
        Self {
            id: info.id,
            name: say("name"),
            kind: info.kind,
            min_players: info.min_players,
            max_players: info.max_players,
            minutes: info.minutes,
            tagline: say("tagline"),
            banner: info
                .banner
                .then(|| format!("{} {}", say("intro"), language.say(&msg!("hub-language-in-use")))),
            sharing: info.sharing,
            computer: info.computer,
            levels: info.levels,
            bots: takes_bots(info),
            settings: None,
        }
    }
}

pub async fn games(State(app): AppState, caller: Caller) -> Json<Vec<GameCard>> {
    Json(app.shared.catalogue.infos().map(|info| GameCard::of_info(info, caller.language)).collect())
}

pub async fn game(State(app): AppState, caller: Caller, Path(id): Path<String>) -> Response {
    if let Some(info) = app.shared.catalogue.in_page().iter().find(|info| info.id == id) {
        return Json(GameCard::of_info(info, caller.language)).into_response();
    }
    match app.shared.catalogue.get(&id) {
        Ok(rules) => {
            Json(GameCard { settings: Some(rules.schema().clone()), ..GameCard::of(rules, caller.language) })
                .into_response()
        }
        Err(reason) => (StatusCode::NOT_FOUND, Refusal::new(reason, &caller)).into_response(),
    }
}

#[derive(Serialize, TS)]
pub struct BotModels {
    pub models: Vec<BotModel>,
}

#[derive(Serialize, TS)]
pub struct BotModel {
    pub id: String,
    pub name: String,
    /// Empty where a level makes no difference.
    pub levels: Vec<Level>,
}

impl BotModels {
    pub fn of(options: &Options, language: Language) -> Self {
        let levels = vec![Level::Easy, Level::Normal, Level::Hard];
        let built_in =
            BotModel { id: BUILT_IN.to_owned(), name: language.say(&msg!("bot-built-in")), levels };
        let set_up = options.models.iter();
        let set_up = set_up.map(|model| BotModel {
            id: model.id.clone(),
            name: model.name.clone(),
            levels: Vec::new(),
        });
        Self { models: [built_in].into_iter().chain(set_up).collect() }
    }
}

pub async fn bot_models(State(app): AppState, caller: Caller) -> Json<BotModels> {
    Json(BotModels::of(&app.shared.options, caller.language))
}
