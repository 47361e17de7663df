//! Checks the words that the computer plays or hides against a block list.

use std::collections::BTreeSet;
use std::fs;

use parlor_locales::Language;

const BLOCK_LISTS: &str = concat!(env!("OUT_DIR"), "/node_modules/naughty-words");
const OWN_LIST: &str = include_str!("../data/blocked.txt");

fn own_words(name: &str) -> impl Iterator<Item = String> {
    let lines = OWN_LIST.lines().filter_map(move |line| line.strip_prefix(name)?.strip_prefix(" = "));
    lines.flat_map(str::split_whitespace).map(str::to_owned)
}

fn blocked(language: &str) -> BTreeSet<String> {
    let published = fs::read(format!("{BLOCK_LISTS}/{language}.json"));
    let published: Vec<String> = published.map_or(Vec::new(), |list| serde_json::from_slice(&list).unwrap());
    let harmless: Vec<String> = own_words(&format!("{language} harmless")).collect();
    let words = published.iter().map(|word| word.to_lowercase()).chain(own_words(language));
    words.filter(|word| !harmless.contains(word)).collect()
}

#[test]
fn no_deck_holds_an_offensive_word() {
    let mut found = Vec::new();
    for language in Language::all() {
        let blocked = blocked(language.code());
        assert!(blocked.len() > 50, "{} needs a block list in data/blocked.txt", language.code());
        for deck in ["hangman", "word-chain"] {
            let lines = language.deck(deck).unwrap().lines().filter(|line| !line.starts_with('#'));
            let words = lines.flat_map(str::split_whitespace).map(str::to_lowercase);
            found.extend(
                words.filter(|word| blocked.contains(word)).map(|word| (language.code(), deck, word)),
            );
        }
    }
    assert_eq!(found, []);
}
