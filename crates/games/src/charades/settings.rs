use parlor_engine::Message;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::common::data::sections;
use crate::common::language::LanguageCode;
use crate::common::pile::own_words;

const LEAST_WORDS: usize = 5;

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Settings {
    pub level: Level,
    pub category: Category,
    /// How many turns each team has.
    #[schemars(range(min = 1, max = 10))]
    pub rounds: usize,
    /// The length of a turn.
    #[schemars(range(min = 20, max = 120), extend("x-step" = 10))]
    pub seconds: u32,
    pub language: LanguageCode,
    /// Five or more, to use in place of the built-in ones.
    #[schemars(length(max = 10000), extend("x-secret" = true, "x-pack" = "words"))]
    pub words: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Category {
    All,
    Animals,
    Jobs,
    Sports,
    Actions,
    Things,
    Stories,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            level: Level::Easy,
            category: Category::All,
            rounds: 3,
            seconds: 60,
            language: LanguageCode::default(),
            words: Vec::new(),
        }
    }
}

impl Settings {
    /// The deck's headings are `[LEVEL CATEGORY]`.
    pub fn built_in(&self, level: Level) -> Vec<String> {
        sections(self.language.get().deck("charades").unwrap_or_default(), |heading| {
            let (its_level, category) = heading.split_once(' ').unwrap_or_default();
            json!(level) == its_level && (self.category == Category::All || json!(self.category) == category)
        })
    }

    /// A level that runs out is followed by the others, the nearest first, and not by its own words again.
    pub fn heaps(&self) -> Result<Vec<Vec<String>>, Message> {
        if !self.words.is_empty() {
            return Ok(vec![own_words(&self.words, LEAST_WORDS)?]);
        }
        let levels = match self.level {
            Level::Easy => [Level::Easy, Level::Medium, Level::Hard],
            Level::Medium => [Level::Medium, Level::Easy, Level::Hard],
            Level::Hard => [Level::Hard, Level::Medium, Level::Easy],
        };
        Ok(levels.map(|level| self.built_in(level)).into())
    }
}
