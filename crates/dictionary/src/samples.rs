//! Measures the dictionaries on words that were written for the purpose.

use crate::{Finding, look_up};

fn samples(language: &str, kind: &str) -> Vec<&'static str> {
    let mut lines = include_str!("../data/samples.txt").lines();
    let words = lines.find_map(|line| line.strip_prefix(&format!("{language} {kind} = ")));
    words.unwrap().split(' ').collect()
}

/// The ordinary words that are refused, and the made-up ones that are accepted.
fn mistakes(language: &str) -> [Vec<&'static str>; 2] {
    [("ordinary", Finding::Known), ("made-up", Finding::Unknown)].map(|(kind, right)| {
        samples(language, kind).into_iter().filter(|word| look_up(language, word) != right).collect()
    })
}

#[test]
fn the_built_in_lists_tell_ordinary_words_from_made_up_ones() {
    for language in ["en", "es"] {
        let [refused, accepted] = mistakes(language);
        assert!(refused.len() <= 5 && accepted.len() <= 5, "{refused:?} {accepted:?}");
    }
}

#[test]
#[ignore = "prints the figures in docs/games/word-chain.md, from the system's dictionaries too"]
fn acceptance() {
    for language in ["en", "de", "es", "fr", "sl"] {
        let [refused, accepted] = mistakes(language);
        println!("{language}: of {} ordinary, refused {refused:?}", samples(language, "ordinary").len());
        println!("{language}: of {} made up, accepted {accepted:?}", samples(language, "made-up").len());
    }
}
