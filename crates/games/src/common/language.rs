//! The `language` setting of a game with a deck.

use std::borrow::Cow;

use parlor_locales::Language;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

/// Forms and the hub start it at the player's own language.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub struct LanguageCode(pub String);

impl LanguageCode {
    pub fn get(&self) -> Language {
        Language::best_of(&self.0)
    }
}

impl Default for LanguageCode {
    fn default() -> Self {
        Self(Language::ENGLISH.code().to_owned())
    }
}

impl JsonSchema for LanguageCode {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "LanguageCode".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let codes: Vec<&str> = Language::all().map(Language::code).collect();
        json_schema!({"type": "string", "format": "language", "enum": codes})
    }
}
