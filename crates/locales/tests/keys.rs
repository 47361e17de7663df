//! Holds the messages and the code that uses them together.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use parlor_engine::Message;
use parlor_locales::Language;

fn files(folder: &str, extensions: &[&str]) -> Vec<PathBuf> {
    let mut found = Vec::new();
    let mut folders = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder)];
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else if extensions.iter().any(|wanted| path.extension().is_some_and(|found| found == *wanted)) {
                found.push(path);
            }
        }
    }
    found
}

fn keys_in(paths: impl IntoIterator<Item = PathBuf>) -> BTreeSet<String> {
    let texts: Vec<String> = paths.into_iter().map(|path| fs::read_to_string(path).unwrap()).collect();
    let definitions =
        texts.iter().flat_map(|text| text.lines()).filter(|line| line.starts_with(char::is_alphabetic));
    definitions.filter_map(|line| Some(line.split_once(" =")?.0.to_owned())).collect()
}

/// The literal first arguments of `call`.
fn keys_used(folder: &str, extensions: &[&str], call: &str) -> BTreeSet<String> {
    let mut keys = BTreeSet::new();
    for text in files(folder, extensions).into_iter().map(|path| fs::read_to_string(path).unwrap()) {
        let calls =
            text.match_indices(call).filter(|(at, _)| !text[..*at].ends_with(|c: char| c.is_alphanumeric()));
        let arguments = calls.filter_map(|(at, _)| text[at + call.len()..].trim_start().strip_prefix('"'));
        keys.extend(
            arguments
                .filter_map(|rest| Some(rest.split_once('"')?.0.to_owned()))
                .filter(|key| !key.is_empty()),
        );
    }
    keys
}

#[test]
fn every_language_has_every_message_that_the_code_uses() {
    let server_keys = keys_used("crates", &["rs"], concat!("msg", "!("));
    let client_keys = keys_used("web/src", &["ts", "tsx"], "t(");
    assert!(server_keys.len() > 100 && client_keys.len() > 100, "the search for keys is broken");
    let english = keys_in(files("locales/en", &["ftl"]));
    for language in Language::all() {
        let paths = files(&format!("locales/{}", language.code()), &["ftl"]);
        assert_eq!(&keys_in(paths.clone()) ^ &english, BTreeSet::new(), "{} differs", language.code());
        assert_eq!(server_keys.difference(&english).collect::<Vec<_>>(), Vec::<&String>::new());

        let stays_on_server = |path: &PathBuf| {
            ["cli", "directions", "engine", "games", "hub", "packs", "server"]
                .iter()
                .any(|name| path.ends_with(format!("{name}.ftl")))
        };
        let sent_to_client = keys_in(paths.into_iter().filter(|path| !stays_on_server(path)));
        assert_eq!(client_keys.difference(&sent_to_client).collect::<Vec<_>>(), Vec::<&String>::new());
        assert!(language.try_say(&Message::new("app-name")).is_some(), "its files parse");
    }
}

#[test]
fn no_message_is_left_unused() {
    let used =
        &keys_used("crates", &["rs"], concat!("msg", "!(")) | &keys_used("web/src", &["ts", "tsx"], "t(");
    // These are put together from a game's id, and its conformance test checks them.
    let is_composed = |key: &&String| {
        key.contains("-rule-")
            || key.contains("-setting-")
            || ["-name", "-tagline", "-input", "-intro", "-symbols"].iter().any(|end| key.ends_with(end))
    };
    let paths = files("locales/en", &["ftl"]);
    let texts: String = paths.iter().map(|path| fs::read_to_string(path).unwrap()).collect();
    let is_quoted = |key: &&String| texts.contains(&format!("{{ {key} }}"));
    assert_eq!(
        keys_in(paths)
            .difference(&used)
            .filter(|key| !is_composed(key) && !is_quoted(key))
            .collect::<Vec<_>>(),
        Vec::<&String>::new()
    );
}

/// Each message's text, by key.
fn messages(language: Language) -> BTreeMap<String, String> {
    let mut messages = BTreeMap::<String, String>::new();
    for path in files(&format!("locales/{}", language.code()), &["ftl"]) {
        let mut key = String::new();
        for line in fs::read_to_string(path).unwrap().lines().filter(|line| !line.starts_with('#')) {
            let start = line.split_once(" =").filter(|_| line.starts_with(char::is_alphabetic));
            key = start.map_or(key, |(key, _)| key.to_owned());
            messages.entry(key.clone()).or_default().push_str(start.map_or(line, |(_, text)| text));
        }
    }
    messages
}

#[test]
fn no_translation_needs_an_argument_that_is_not_given() {
    let variables = |text: &str| -> BTreeSet<String> {
        let name = |rest: &str| rest.chars().take_while(|c| c.is_ascii_alphanumeric() || *c == '_').collect();
        text.split('$').skip(1).map(name).collect()
    };
    let english = messages(Language::ENGLISH);
    assert_eq!(Language::all().map(Language::code).collect::<Vec<_>>(), ["de", "en", "es", "fr", "sl"]);
    for language in Language::all() {
        for (key, text) in messages(language) {
            assert!(variables(&text).is_subset(&variables(&english[&key])), "{} {key}", language.code());
        }
    }
}

#[test]
fn a_typed_word_means_one_thing_in_its_game_and_is_no_command() {
    let english = messages(Language::ENGLISH);
    let is_typed = |key: &&String| {
        let is_list = english[*key].chars().all(|c| c.is_ascii() && !c.is_ascii_uppercase() && c != '{');
        key.contains("-word-") && is_list
    };
    let keys: Vec<&String> = english.keys().filter(is_typed).collect();
    let commands = ["menu", "restart", "help", "quit", "language", "level", "players", "set"]
        .map(|word| format!("hub-word-{word}"));
    let game_of = |key: &str| key.split("-word-").next().unwrap().to_owned();
    let typed: Vec<(Language, &String)> =
        Language::all().flat_map(|language| keys.iter().map(move |&key| (language, key))).collect();
    for &(language, key) in &typed {
        let spellings = language.say(&Message::new(key));
        for &(other_language, other) in typed.iter().filter(|(_, other)| *other != key) {
            let is_heard_together = [language, Language::ENGLISH].contains(&other_language);
            let are_rivals = match game_of(key).as_str() {
                "hub" => is_heard_together && game_of(other) == "hub",
                game => game_of(other) == game || (is_heard_together && commands.contains(other)),
            };
            let clashes = |word: &&str| are_rivals && other_language.spells(word, &Message::new(other));
            assert_eq!(
                spellings.split(',').find(clashes),
                None,
                "{language:?} {key}, {other_language:?} {other}"
            );
        }
    }
}
