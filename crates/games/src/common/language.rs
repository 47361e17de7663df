//! The `language` setting of a game with a deck.

use parlor_locales::Language;
use schemars::{Schema, SchemaGenerator, json_schema};

/// For `#[schemars(schema_with)]`. Forms and the hub start it at the player's own language.
pub fn schema(_: &mut SchemaGenerator) -> Schema {
    let codes: Vec<&str> = Language::all().map(Language::code).collect();
    json_schema!({"type": "string", "format": "language", "enum": codes})
}
