//! Checks settings against a game's JSON Schema, with reasons that name the key and what it allows.
//!
//! A setting is a bounded integer, a switch, one of some names, a text, or a list. One marked
//! `"x-secret": true` is never sent to players. `"x-pack"` names the kind of pack that a list holds.

use serde_json::{Map, Value};

use crate::{Message, msg};

/// One self-contained schema, with no references.
pub fn schema_of<T: schemars::JsonSchema>() -> Value {
    let generator = schemars::generate::SchemaSettings::draft2020_12().with(|s| s.inline_subschemas = true);
    generator.into_generator().into_root_schema_for::<T>().to_value()
}

/// The settings in a schema, in the order that they were declared.
pub fn fields(schema: &Value) -> impl Iterator<Item = (&String, &Value)> {
    schema["properties"].as_object().into_iter().flatten()
}

pub fn is_secret(field: &Value) -> bool {
    field["x-secret"] == true
}

/// Whether the room sets this switch at the deal, to say that several seats share a device, or with
/// `"x-all-seats"` that all do.
pub fn is_one_device(field: &Value) -> bool {
    field["format"] == "one-device"
}

pub fn is_language(field: &Value) -> bool {
    field["format"] == "language"
}

/// Takes from each entry of a list the fields that the schema does not name. No game reads them, and they
/// could be of any size, or nested too deeply for a save to be read back.
pub fn drop_stray_fields(schema: &Value, given: &mut Map<String, Value>) {
    for (key, list) in given {
        let named = &schema["properties"][key]["items"]["properties"];
        for entry in list.as_array_mut().into_iter().flatten().filter_map(Value::as_object_mut) {
            entry.retain(|field, _| named.get(field).is_some());
        }
    }
}

/// What does not fit the field stays a text, for [`check`] to refuse.
pub(crate) fn read(field: &Value, typed: &str) -> Value {
    let word = typed.to_lowercase();
    let loose = |name: &str| name.to_lowercase().replace(['-', '_', ' '], "");
    let mut options = field["enum"].as_array().into_iter().flatten();
    let option = options.find(|option| option.as_str().is_some_and(|name| loose(name) == loose(typed)));
    let value = match field["type"].as_str() {
        _ if option.is_some() => option.cloned(),
        Some("integer") => typed.parse::<i64>().ok().map(Value::from),
        Some("boolean") if ["true", "on", "yes", "1"].contains(&word.as_str()) => Some(true.into()),
        Some("boolean") if ["false", "off", "no", "0"].contains(&word.as_str()) => Some(false.into()),
        Some("array") => Some(typed.split(',').map(str::trim).collect()),
        _ => None,
    };
    value.unwrap_or_else(|| typed.into())
}

pub(crate) fn check(schema: &Value, given: &Map<String, Value>) -> Result<(), Message> {
    given.iter().try_for_each(|(key, value)| match schema["properties"].get(key) {
        Some(field) => check_field(key, field, value),
        None => {
            let known: Vec<&str> = fields(schema).map(|(key, _)| key.as_str()).collect();
            let key: String = key.chars().take(40).collect();
            Err(msg!("setting-unknown", key = key, count = known.len(), known = known.join(", ")))
        }
    })
}

fn check_field(key: &str, field: &Value, value: &Value) -> Result<(), Message> {
    let (fits, reason) = if let Some(options) = field["enum"].as_array() {
        let names: Vec<&str> = options.iter().filter_map(Value::as_str).collect();
        (options.contains(value), msg!("setting-choice", options = names.join(", ")))
    } else {
        match field["type"].as_str() {
            Some("integer") => {
                let min = field["minimum"].as_i64().unwrap_or(0);
                let max = field["maximum"].as_i64().unwrap_or(i64::MAX);
                let fits = value.as_i64().is_some_and(|number| (min..=max).contains(&number));
                (fits, msg!("setting-number", min = min, max = max))
            }
            Some("boolean") => (value.is_boolean(), msg!("setting-switch")),
            Some("string") => {
                let max = field["maxLength"].as_u64().unwrap_or(u64::MAX);
                let fits = value.as_str().is_some_and(|text| text.chars().count() as u64 <= max);
                (fits, msg!("setting-text", max = max))
            }
            Some("array") => {
                let max = field["maxItems"].as_u64().unwrap_or(u64::MAX);
                let (is_entry, reason): (fn(&Value) -> bool, _) = match field["items"]["type"].as_str() {
                    Some("object") => (Value::is_object, msg!("setting-entries", max = max)),
                    _ => (Value::is_string, msg!("setting-list", max = max)),
                };
                let fits = value
                    .as_array()
                    .is_some_and(|list| list.len() as u64 <= max && list.iter().all(is_entry));
                (fits, reason)
            }
            _ => (false, msg!("setting-unsupported")),
        }
    };
    if fits { Ok(()) } else { Err(reason.with("key", key)) }
}

/// A value as a person types it.
pub fn spelt(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// What a field takes, in brief: `a|b` or `1..5`.
pub fn choices(field: &Value) -> String {
    match (field["enum"].as_array(), field["type"].as_str()) {
        (Some(options), _) => options.iter().map(spelt).collect::<Vec<_>>().join("|"),
        (_, Some("boolean")) => "true|false".to_owned(),
        (_, Some("integer")) => format!("{}..{}", field["minimum"], field["maximum"]),
        _ => "…".to_owned(),
    }
}
