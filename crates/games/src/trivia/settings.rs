use parlor_packs::Question;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::common::language::LanguageCode;

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Settings {
    /// Teams, with or without phones, or every phone for itself.
    pub mode: Mode,
    /// The host's device is the big screen, a remote that alone sees the answers, or one more player's.
    pub host: Host,
    #[schemars(range(min = 2, max = 6))]
    pub teams: usize,
    /// A team without one goes by its colour.
    #[schemars(length(max = 6), extend("x-names" = "teams"))]
    pub team_names: Vec<String>,
    /// How many true-or-false questions to ask.
    #[schemars(range(min = 0, max = 30))]
    pub speed_count: usize,
    /// How many multiple-choice questions to ask.
    #[schemars(range(min = 0, max = 100))]
    pub choice_count: usize,
    /// Whether the game ends with a wager.
    pub wager: bool,
    /// For phones to answer in, unless a question has its own limit. 0 for none.
    #[schemars(range(min = 0, max = 120), extend("x-step" = 10))]
    pub seconds: u32,
    pub language: LanguageCode,
    /// All of these are asked. Without any, there is no picture round.
    #[schemars(length(max = 30), extend("x-secret" = true, "x-pack" = "open-questions", "x-pictures" = true))]
    pub picture_questions: Vec<Question>,
    /// These three replace the built-in questions of their rounds.
    #[schemars(length(max = 10000), extend("x-secret" = true, "x-pack" = "questions"))]
    pub speed_questions: Vec<Question>,
    #[schemars(length(max = 10000), extend("x-secret" = true, "x-pack" = "questions"))]
    pub choice_questions: Vec<Question>,
    #[schemars(length(max = 10000), extend("x-secret" = true, "x-pack" = "open-questions"))]
    pub final_questions: Vec<Question>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Teams,
    Solo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Host {
    Screen,
    Remote,
    Player,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            mode: Mode::Teams,
            host: Host::Screen,
            teams: 2,
            team_names: Vec::new(),
            speed_count: 6,
            choice_count: 8,
            wager: true,
            seconds: 30,
            language: LanguageCode::default(),
            picture_questions: Vec::new(),
            speed_questions: Vec::new(),
            choice_questions: Vec::new(),
            final_questions: Vec::new(),
        }
    }
}
