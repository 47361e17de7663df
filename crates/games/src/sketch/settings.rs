use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::common::language::LanguageCode;

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Settings {
    /// Everyone for themselves, two mixed teams, or people against bots and agents. Teams pool their points.
    pub mode: Mode,
    /// How many turns each player draws.
    #[schemars(range(min = 1, max = 10))]
    pub rounds: u32,
    /// The length of a turn.
    #[schemars(range(min = 30, max = 180), extend("x-step" = 10))]
    pub draw_seconds: u32,
    /// How many words the drawer chooses from.
    #[schemars(range(min = 2, max = 5))]
    pub choices: usize,
    /// Whether letters are revealed as time runs out.
    pub hints: bool,
    /// The language of the built-in words.
    pub language: LanguageCode,
    /// 5 to 5,000 words to use in place of the built-in ones.
    #[schemars(length(max = 5000), extend("x-secret" = true, "x-pack" = "words"))]
    pub custom_words: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    #[default]
    FreeForAll,
    Teams,
    HumansVsAi,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            mode: Mode::FreeForAll,
            rounds: 3,
            draw_seconds: 80,
            choices: 3,
            hints: true,
            language: LanguageCode::default(),
            custom_words: Vec::new(),
        }
    }
}
