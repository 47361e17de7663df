//! Reads a player's own words as one of the legal choices, by their verbs and nouns. Where two
//! choices fit equally it picks neither, since a wrong guess would cost a turn.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use parlor_locales::Language;

use super::rules::word;
use super::setup::Question;
use super::view::{Choice, View, lettered};
use crate::common::data::data_lines;

/// The words for each kind of choice, skill and opening answer.
static WORDS: LazyLock<BTreeMap<&str, Vec<String>>> = LazyLock::new(|| {
    let lines = data_lines(include_str!("words.txt"));
    lines.filter_map(|line| line.split_once(": ")).map(|(name, words)| (name, stems(words))).collect()
});

fn stems(text: &str) -> Vec<String> {
    let stem = |word: &str| {
        let bare = ["ing", "ed", "es", "s", "e"].iter().find_map(|ending| word.strip_suffix(ending));
        bare.filter(|bare| bare.len() >= 3).unwrap_or(word).to_owned()
    };
    let text = text.to_lowercase().replace('’', "'").replace("n't", " not").replace("'s", "");
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(stem).collect()
}

fn is_listed(list: &str, stem: &String) -> bool {
    WORDS.get(list).is_some_and(|words| words.contains(stem))
}

fn content(text: &str) -> Vec<String> {
    stems(text).into_iter().filter(|stem| !is_listed("filler", stem)).collect()
}

/// A slip of one letter is forgiven in a long word.
fn mentions(words: &[String], stem: &str) -> bool {
    words.iter().any(|word| word == stem || word.len() > 5 && strsim::osa_distance(word, stem) == 1)
}

/// The keys that `text` asks for: one at most, but for themes and things to avoid.
pub fn read(view: &View, text: &str) -> Vec<String> {
    match view.question {
        Some(Question::Name) => Vec::new(),
        Some(question) => {
            let mut keys: Vec<String> = wishes(text).flat_map(|wish| answers(question, wish)).collect();
            keys.sort();
            keys.dedup();
            keys
        }
        None => deed(view, text).into_iter().collect(),
    }
}

/// The parts of a typed answer that match none of the options.
pub fn unmet(question: Question, text: &str) -> Option<String> {
    let unmet: Vec<&str> = wishes(text).filter(|wish| answers(question, wish).is_empty()).collect();
    (!unmet.is_empty()).then(|| unmet.join(", "))
}

fn wishes(text: &str) -> impl Iterator<Item = &str> {
    let parts =
        text.split([',', ';']).flat_map(|part| part.split(" and ")).flat_map(|part| part.split(" or "));
    parts.map(str::trim).filter(|wish| !wish.is_empty())
}

fn answers(question: Question, wish: &str) -> Vec<String> {
    let typed = content(wish);
    let is_meant = |choice: &Choice| {
        // Of a calling's label, only the name: the skills after it are shared.
        let name =
            |language: Language| content(language.say(&choice.label).split(':').next().unwrap_or_default());
        let names: Vec<String> = Language::all().flat_map(name).filter(|stem| stem.len() > 3).collect();
        wish.eq_ignore_ascii_case(&choice.key)
            || typed.iter().any(|stem| is_listed(&choice.kind, stem) || mentions(&names, stem))
    };
    lettered(question.options("")).into_iter().filter(is_meant).map(|choice| choice.key).collect()
}

fn deed(view: &View, text: &str) -> Option<String> {
    let typed = content(text);
    let choices = || view.choices.iter().chain(&view.more);
    if let Some(quoted) = choices().find(|it| stems(&Language::ENGLISH.say(&it.label)) == stems(text)) {
        return Some(quoted.key.clone());
    }
    if typed.iter().any(|stem| is_listed("negation", stem)) {
        return None;
    }
    let scene = content(&view.scene.join(" "));
    let mut scored: Vec<(usize, &Choice)> =
        choices().map(|choice| (score(choice, &typed, &scene), choice)).collect();
    scored.sort_by_key(|&(score, _)| std::cmp::Reverse(score));
    match scored[..] {
        [(best, _), (second, _), ..] if best == second => None,
        [(best, choice), ..] if best > 0 => Some(choice.key.clone()),
        _ => None,
    }
}

fn score(choice: &Choice, typed: &[String], scene: &[String]) -> usize {
    let verbs = choice.skill.filter(|_| choice.kind == "try").map_or(choice.kind.clone(), word);
    let label = content(&Language::ENGLISH.say(&choice.label));
    let names = content(&choice.about);
    let is_verb = |stem: &String| is_listed(&verbs, stem) || label.first() == Some(stem);
    let has_verb = typed.iter().any(is_verb);
    let others = || typed.iter().filter(|stem| !is_verb(stem));
    let nouns = others().filter(|stem| mentions(&label, stem) || mentions(&names, stem)).count();
    let is_lettered = choice.key.starts_with(char::is_alphabetic);
    // "Talk to her" needs no name. "Talk to the cat" does.
    let is_bare = others().next().is_none();
    // "Force the door" needs a door, though the label need not name it.
    let is_in_scene = choice.kind == "try" && others().any(|stem| mentions(scene, stem));
    let has_other_verb =
        others().any(|stem| ["rob", "threaten", "give", "accuse"].iter().any(|it| is_listed(it, stem)));
    let fits = match choice.kind.as_str() {
        "go" => nouns > 0 && !has_other_verb,
        "try" | "side" | "end" => has_verb && (nouns > 0 || is_bare || is_in_scene) || nouns > 1,
        "talk" | "accuse" => (has_verb && is_bare) || nouns > 0 && (has_verb || nouns == typed.len()),
        "search" | "rest" | "avoid" | "leave" | "trade" | "accept" => has_verb,
        _ => has_verb && (nouns > 0 || is_bare),
    };
    if fits { 4 * nouns + 6 * usize::from(has_verb) + usize::from(is_lettered) } else { 0 }
}
