//! Finds the list of entries in a JSON file: Parlor's own, `pack check`'s or Open Trivia DB's.

use parlor_engine::{Message, msg};
use serde_json::Value;

use crate::reading::{MAX_ENTRIES, Place, too_many};

/// The version of Parlor's own format.
pub const FORMAT: u64 = 1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Words,
    Questions,
    Dilemmas,
}

impl Content {
    /// The refusal of a file with this content, where another was wanted.
    pub fn unwanted(self) -> Message {
        match self {
            Self::Words => msg!("pack-holds-words"),
            Self::Questions => msg!("pack-holds-questions"),
            Self::Dilemmas => msg!("pack-holds-dilemmas"),
        }
    }
}

pub fn entries(file: &Value, wanted: Content) -> Result<impl Iterator<Item = (Place, &Value)>, Message> {
    if field(file, "format").and_then(Value::as_u64).is_some_and(|format| format > FORMAT) {
        return Err(msg!("pack-json-newer"));
    }
    let keys = [
        ("words", Content::Words),
        ("questions", Content::Questions),
        ("results", Content::Questions),
        ("dilemmas", Content::Dilemmas),
    ];
    let named = keys.iter().filter_map(|&(key, content)| Some((field(file, key)?.as_array()?, content)));
    let bare = file.as_array().map(|list| (list, list.iter().find_map(content_of).unwrap_or(wanted)));
    match bare.or_else(|| named.max_by_key(|&(_, content)| content == wanted)) {
        None => Err(msg!("pack-json-unknown")),
        Some((_, content)) if content != wanted => Err(content.unwanted()),
        Some((list, _)) if list.len() > MAX_ENTRIES => Err(too_many()),
        Some((list, _)) => Ok((1..).map(Place::Entry).zip(list)),
    }
}

fn content_of(entry: &Value) -> Option<Content> {
    let has = |key, content| field(entry, key).map(|_| content);
    let word = entry.is_string().then_some(Content::Words);
    word.or(has("question", Content::Questions)).or(has("a", Content::Dilemmas))
}

/// A field that is not null. `correct_answer` also finds `correctAnswer`.
pub fn field<'a>(object: &'a Value, key: &str) -> Option<&'a Value> {
    fn letters(key: &str) -> impl Iterator<Item = u8> {
        key.bytes().filter(|byte| !b"_- ".contains(byte)).map(|byte| byte.to_ascii_lowercase())
    }
    let (_, value) = object.as_object()?.iter().find(|(name, _)| letters(name).eq(letters(key)))?;
    Some(value).filter(|value| !value.is_null())
}

/// The text, number or boolean that `key` holds.
pub fn text(value: &Value, key: &str) -> Result<String, Message> {
    match value {
        Value::String(text) => Ok(text.clone()),
        Value::Number(number) if number.is_f64() => Ok(number.as_f64().unwrap_or_default().to_string()),
        Value::Number(_) | Value::Bool(_) => Ok(value.to_string()),
        _ => Err(bad_field(key)),
    }
}

pub fn text_field(object: &Value, key: &str) -> Result<String, Message> {
    text(field(object, key).unwrap_or(&Value::Null), key)
}

pub fn bad_field(key: &str) -> Message {
    msg!("pack-json-field", value = key)
}
