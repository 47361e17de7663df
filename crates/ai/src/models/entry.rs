//! A `[[models]]` entry of parlor.toml, and the checks on it.

use std::sync::Arc;
use std::time::Duration;

use parlor_engine::{Message, msg};
use parlor_packs::text::clean_line;
use reqwest::Url;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::Model;
use super::endpoint::{Api, Endpoint};
use crate::budget::Class;

/// The id of the bot that needs no model.
pub const BUILT_IN: &str = "built-in";
/// A bot goes by its model's name, and a player's name is no longer.
const NAME_LENGTH: usize = 24;
const MOST_TIMEOUT_SECONDS: f64 = 600.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    id: String,
    name: Option<String>,
    #[serde(default)]
    api: Api,
    url: String,
    model: String,
    key_env: Option<String>,
    #[serde(default)]
    class: Class,
    vision: Option<bool>,
    #[serde(alias = "recogniser")]
    recognizer: Option<bool>,
    timeout_seconds: Option<f64>,
    /// These two go into the request, with thinking off and on. Every provider has its own switch.
    #[serde(default)]
    quick: Map<String, Value>,
    #[serde(default)]
    careful: Map<String, Value>,
}

/// The models that can be used, and a note on each that has no key and is left out.
pub fn set_up(
    entries: Vec<Entry>,
    variable: impl Fn(&str) -> Option<String>,
) -> Result<(Vec<Arc<Model>>, Vec<Message>), Message> {
    let (mut models, mut notes, mut ids) = (Vec::new(), Vec::new(), vec![BUILT_IN.to_owned()]);
    for entry in entries {
        let id = entry.id.clone();
        if ids.contains(&id) {
            return Err(msg!("cli-model-id-taken", id = id));
        }
        let key = entry.key_env.as_deref().and_then(&variable).map(|key| key.trim().to_owned());
        let key = key.filter(|key| !key.is_empty());
        let missing = entry.key_env.clone().filter(|_| key.is_none());
        let model = entry
            .into_model(key)
            .map_err(|cause| msg!("cli-model-invalid", id = id.as_str(), cause = cause))?;
        match missing {
            Some(name) => notes.push(msg!("cli-model-no-key", id = id.as_str(), variable = name)),
            None => models.push(Arc::new(model)),
        }
        ids.push(id);
    }
    Ok((models, notes))
}

impl Entry {
    fn into_model(self, key: Option<String>) -> Result<Model, Message> {
        let is_plain = |text: &str, marks: &str| {
            !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || marks.contains(c))
        };
        if !is_plain(&self.id, "-_.") {
            return Err(msg!("cli-model-id"));
        }
        // A key that was pasted here by mistake must not be printed as a variable's name.
        if self.key_env.is_some_and(|name| !is_plain(&name, "_") || name != name.to_uppercase()) {
            return Err(msg!("cli-model-key-env"));
        }
        let name = clean_line(self.name.as_ref().unwrap_or(&self.id), NAME_LENGTH)
            .map_err(|_| msg!("cli-model-name", max = NAME_LENGTH))?;
        let url = Url::parse(&self.url).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let url = url.ok_or_else(|| msg!("cli-model-url"))?;
        if self.timeout_seconds.is_some_and(|seconds| !(seconds > 0.0 && seconds <= MOST_TIMEOUT_SECONDS)) {
            return Err(msg!("cli-model-timeout", max = MOST_TIMEOUT_SECONDS as u32));
        }
        let endpoint = Endpoint::new(self.api, url, self.model, key, [self.quick, self.careful])?;
        let mut model = Model::new(&self.id, endpoint);
        (model.name, model.class) = (name, self.class);
        model.has_vision = self.vision.unwrap_or(true);
        model.uses_recognizer = self.recognizer.unwrap_or(true);
        model.timeout = self.timeout_seconds.map_or(model.timeout, Duration::from_secs_f64);
        Ok(model)
    }
}
