//! The tools' names and arguments, which outside programs rely on.

use std::sync::Arc;

use parlor_canvas::Shape;
use parlor_engine::settings::schema_of;
use parlor_engine::{Level, Message, msg};
use parlor_locales::Language;
use rmcp::model::Tool;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::protocol::Configure;

pub const LONGEST_WAIT_SECONDS: f64 = 25.0;

pub fn tools(language: Language) -> Vec<Tool> {
    let tool =
        |name: &'static str, about: Message, schema| Tool::new(name, language.say(&about), Arc::new(schema));
    vec![
        tool("list_games", msg!("tool-list-games"), schema::<Nothing>()),
        tool("create_room", msg!("tool-create-room"), schema::<CreateRoom>()),
        tool("join_room", msg!("tool-join-room"), schema::<JoinRoom>()),
        tool("get_state", msg!("tool-get-state"), with_session::<GetState>()),
        tool("start_game", msg!("tool-start-game"), with_session::<StartGame>()),
        tool("list_bot_models", msg!("tool-list-bot-models"), schema::<Nothing>()),
        tool("add_bot", msg!("tool-add-bot"), with_session::<AddBot>()),
        tool("act", msg!("tool-act"), with_session::<Act>()),
        tool("choose_word", msg!("tool-choose-word"), with_session::<ChooseWord>()),
        tool("draw", msg!("tool-draw"), with_session::<Draw>()),
        tool("undo", msg!("tool-undo"), with_session::<Nothing>()),
        tool("view_canvas", msg!("tool-view-canvas"), with_session::<Nothing>()),
        tool("guess", msg!("tool-guess"), with_session::<Guess>()),
        tool("vote", msg!("tool-vote"), with_session::<Vote>()),
        tool("end_game", msg!("tool-end-game"), with_session::<Nothing>()),
        tool("leave_room", msg!("tool-leave-room"), with_session::<Nothing>()),
    ]
}

fn schema<T: JsonSchema>() -> Map<String, Value> {
    let mut schema = schema_of::<T>().as_object().cloned().unwrap_or_default();
    schema.retain(|key, _| key != "$schema" && key != "title");
    schema.entry("properties").or_insert(json!({}));
    schema
}

fn with_session<T: JsonSchema>() -> Map<String, Value> {
    let mut schema = schema::<T>();
    schema["properties"]["session"] =
        json!({"type": "string", "description": "From create_room or join_room."});
    if let Some(required) = schema.entry("required").or_insert(json!([])).as_array_mut() {
        required.push("session".into());
    }
    schema
}

/// The first few of `arguments` that the tool does not take.
pub fn unknown_keys<T: JsonSchema>(arguments: &Value) -> Vec<String> {
    let schema = with_session::<T>();
    let keys = arguments.as_object().into_iter().flat_map(Map::keys);
    keys.filter(|key| schema["properties"].get(key).is_none())
        .take(10)
        .map(|key| key.chars().take(40).collect())
        .collect()
}

#[derive(JsonSchema)]
struct Nothing {}

#[derive(Clone, Deserialize, JsonSchema)]
pub struct Newcomer {
    /// What the other players see, up to 24 characters.
    pub name: String,
    /// The language of messages, such as `en`.
    pub lang: Option<String>,
    /// 2 to 64 hex digits to mix into the next game's seed.
    pub nonce: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct CreateRoom {
    #[serde(flatten)]
    pub newcomer: Newcomer,
    /// An id from list_games; `sketch` by default.
    pub game: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct JoinRoom {
    /// The room's six characters.
    pub code: String,
    #[serde(flatten)]
    pub newcomer: Newcomer,
}

#[derive(Deserialize, JsonSchema)]
pub struct GetState {
    /// Wait up to this long for something new since your last state.
    #[serde(default)]
    #[schemars(range(min = 0, max = 25))]
    pub wait_seconds: f64,
}

#[derive(Clone, Deserialize, JsonSchema)]
pub struct StartGame {
    /// The room's game by default.
    game: Option<String>,
    /// As in the game's schema from list_games. What is left out stays as the room has it.
    settings: Option<Map<String, Value>>,
    /// The computer's, where it fills a seat.
    #[schemars(with = "Option<String>", extend("enum" = ["easy", "normal", "hard"]))]
    level: Option<Level>,
    max_players: Option<usize>,
    /// This and the next three are short for the settings of the same names.
    rounds: Option<i64>,
    draw_seconds: Option<i64>,
    mode: Option<String>,
    custom_words: Option<Vec<String>>,
}

impl From<StartGame> for Configure {
    fn from(start: StartGame) -> Self {
        let mut settings = start.settings.unwrap_or_default();
        let short = [
            ("rounds", json!(start.rounds)),
            ("draw_seconds", json!(start.draw_seconds)),
            ("mode", json!(start.mode)),
            ("custom_words", json!(start.custom_words)),
        ];
        settings.extend(
            short
                .into_iter()
                .filter(|(_, value)| !value.is_null())
                .map(|(key, value)| (key.to_owned(), value)),
        );
        let StartGame { game, level, max_players, .. } = start;
        Self { game, settings: Some(settings), level, max_players, locked: None, listed: None, address: None }
    }
}

#[derive(Clone, Deserialize, JsonSchema)]
pub struct AddBot {
    /// An id from list_bot_models; `built-in` by default.
    pub model: Option<String>,
    /// How well the built-in bot plays; `normal` by default.
    #[schemars(with = "Option<String>", extend("enum" = ["easy", "normal", "hard"]))]
    pub level: Option<Level>,
}

#[derive(Clone, Deserialize, JsonSchema)]
pub struct Act {
    /// A move as a person would type it, such as `B2`.
    pub text: Option<String>,
    /// Or a move as JSON, like those in the state's `actions`.
    pub action: Option<Map<String, Value>>,
}

#[derive(Deserialize, JsonSchema)]
pub struct ChooseWord {
    pub word: String,
}

#[derive(Deserialize, JsonSchema)]
pub struct Draw {
    pub shapes: Vec<Shape>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Guess {
    pub text: String,
}

#[derive(Deserialize, JsonSchema)]
pub struct Vote {
    /// An id from the state's `night.poll`.
    pub game: String,
}
