//! What the hub keeps between visits: a profile, and a suspended game of each kind.

use std::collections::BTreeMap;

use parlor_engine::{Hash, Message, msg};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

const FORMAT: u32 = 1;

/// JSON documents by name.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Shelf {
    documents: BTreeMap<String, String>,
    #[serde(skip)]
    changes: Vec<Change>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Change {
    Write { name: String, text: String },
    Remove { name: String },
    Rename { from: String, to: String },
}

#[derive(Serialize)]
struct Versioned<'a, T> {
    format: u32,
    #[serde(flatten)]
    content: &'a T,
}

impl FromIterator<(String, String)> for Shelf {
    fn from_iter<I: IntoIterator<Item = (String, String)>>(documents: I) -> Self {
        Self { documents: documents.into_iter().collect(), changes: Vec::new() }
    }
}

impl Shelf {
    pub(crate) fn holds(&self, name: &str) -> bool {
        self.documents.contains_key(name)
    }

    pub(crate) fn read<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, Message> {
        let Some(text) = self.documents.get(name) else { return Ok(None) };
        let unreadable = |error: serde_json::Error| {
            msg!("hub-save-unreadable", detail = error.to_string().chars().take(200).collect::<String>())
        };
        let json: Value = serde_json::from_str(text.trim_start_matches('\u{FEFF}')).map_err(unreadable)?;
        if json["format"] != FORMAT {
            return Err(msg!(
                "hub-save-format",
                format = json["format"].as_u64().unwrap_or(0),
                newest = FORMAT
            ));
        }
        serde_json::from_value(json).map_err(unreadable)
    }

    pub(crate) fn write(&mut self, name: &str, content: &impl Serialize) {
        let text =
            serde_json::to_string(&Versioned { format: FORMAT, content }).expect("a save is plain data");
        self.documents.insert(name.to_owned(), text.clone());
        self.changes.push(Change::Write { name: name.to_owned(), text });
    }

    pub(crate) fn remove(&mut self, name: &str) {
        if self.documents.remove(name).is_some() {
            self.changes.push(Change::Remove { name: name.to_owned() });
        }
    }

    /// Keeps a document, unchanged, under a name that is never read. Returns that name.
    pub(crate) fn set_aside(&mut self, name: &str) -> String {
        let text = self.documents.remove(name).unwrap_or_default();
        let to = format!("{name}.set-aside-{}", &Hash::of(&[text.as_bytes()]).to_string()[..8]);
        self.documents.insert(to.clone(), text);
        self.changes.push(Change::Rename { from: name.to_owned(), to: to.clone() });
        to
    }

    pub(crate) fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }
}
