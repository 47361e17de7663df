//! The repository's own files, as seeds and as words for dictionaries.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::CATALOGUE;

pub fn file(path: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)).expect(path)
}

/// The files of a folder whose names end so, in the order of their names.
pub fn files(folder: &str, ending: &str) -> Vec<Vec<u8>> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder)).expect(folder);
    let names: BTreeSet<String> = entries.flatten().flat_map(|one| one.file_name().into_string()).collect();
    names.iter().filter(|name| name.ends_with(ending)).map(|name| file(&format!("{folder}/{name}"))).collect()
}

pub fn transcripts() -> Vec<Value> {
    let files = files("crates/parlor/tests/fixtures", ".json");
    files.iter().map(|file| serde_json::from_slice(file).expect("a fixture is JSON")).collect()
}

pub fn words_in(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|c: char| !c.is_alphanumeric() && !"_-'".contains(c));
    words.filter(|word| (1..30).contains(&word.len())).map(str::to_owned)
}

/// Every name and literal of the socket's messages, and of the games' actions and settings.
pub fn json_words() -> Vec<String> {
    let types = files("web/src/generated", ".ts").concat();
    let schemas: String = CATALOGUE.iter().map(|rules| rules.schema().to_string()).collect();
    let ids = CATALOGUE.iter().map(|rules| rules.info.id.to_owned());
    words_in(&String::from_utf8_lossy(&types)).chain(words_in(&schemas)).chain(ids).collect()
}

/// The ops of the rasteriser's test vectors.
pub fn drawings() -> Vec<Vec<u8>> {
    let vectors: Vec<Value> =
        serde_json::from_slice(&file("crates/canvas/tests/vectors.json")).expect("the vectors are JSON");
    vectors.iter().filter_map(|vector| hex::decode(vector["ops"].as_str()?).ok()).collect()
}
