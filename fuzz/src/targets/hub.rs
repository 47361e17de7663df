//! Lines typed into the text hub. The first is a game, a language and anything else, which picks the
//! seed. Where a game asks a model, the next line is the reply.

use std::collections::BTreeSet;

use parlor_engine::{Hash, Rng, Seed, msg};
use parlor_hub::{Hub, Opening, Output, Shelf};
use parlor_locales::Language;
use serde_json::json;

use crate::mutation::{AWKWARD_NUMBERS, AWKWARD_TEXTS, one_of};
use crate::oracles::{assert_printable, assert_verifies, within};
use crate::repeats::expand_text;
use crate::{CATALOGUE, Target, fixtures};

pub const TARGET: Target = Target { name: "hub", run, seeds, dictionary };

const MOST_LINES: usize = 80;
const PHRASES: &str = "A1/B2/C3/D1 C2/B6 A5/A1 B2/A1 right/1/2/3/50/A1 5/e/random/ready/hint/step 3/flag A2/ /\
    Is it bigger than a cat?/Is it not red or made of wood?/Ist es ein Tier?/¿Es un animal?/Est-ce un animal ?/\
    Ali je žival?/Does it weigh more than 2 kg?/The old dog ran to Anna's house, and she hid./\"Run!\" he said./\
    go north/talk to the guard/look/take the key/players 2/players Bo, Cy/set size=9x9/language fr/help/restart";

fn open(header: &str) -> Option<Hub> {
    let mut words = header.split(' ');
    let (game, language) = (CATALOGUE.get(words.next()?).ok()?, words.next()?);
    let opening = Opening {
        language: Some(language.to_owned()),
        name: Some("Ada".to_owned()),
        settings: vec![("level".to_owned(), "easy".to_owned())],
        plain: header.contains("plain"),
        ..Opening::default()
    };
    let seed = Seed(Hash::of(&[header.as_bytes()]).0);
    let mut hub = Hub::open(CATALOGUE.clone(), Shelf::default(), opening, seed).ok()?;
    hub.hear(&game.number?.to_string(), None);
    Some(hub)
}

fn run(input: &[u8]) {
    let mut lines = input.split(|&byte| byte == b'\n').take(MOST_LINES).map(expand_text);
    let Some(mut hub) = lines.next().and_then(|header| open(&header)) else { return };
    for line in lines.filter(|line| !asks_for_long_searches(line)) {
        check(&hub.take_output());
        hub.take_changes();
        if hub.prompt().is_some() {
            within(1, || hub.reply(Some(line.as_str()).filter(|line| !line.is_empty())));
            continue;
        }
        within(1, || hub.hear(&line, None));
        let output = hub.take_output();
        check(&output);
        if let [Output::Refusal { text }] = &output[..] {
            assert_eq!(hub.take_changes(), [], "a refused line changed a save: {text}");
        }
    }
    while hub.prompt().is_some() {
        hub.reply(None);
    }
    check(&hub.take_output());

    // As text mode does between any two lines.
    hub.repeat();
    let shown = hub.take_output();
    let stored = serde_json::to_vec(&hub.put_away()).expect("a visit is plain data");
    let (shelf, visit) = serde_json::from_slice(&stored).expect("a visit reads back");
    let mut hub = Hub::carry_on(CATALOGUE.clone(), shelf, visit);
    hub.repeat();
    assert_eq!(hub.take_output(), shown, "a stored visit shows something else");
}

fn asks_for_long_searches(line: &str) -> bool {
    let has = |word| {
        line.split([' ', '=']).any(|typed| Language::all().any(|language| language.spells(typed, &word)))
    };
    line.len() < 40
        && line.contains([' ', '='])
        && has(msg!("hub-word-level"))
        && (has(msg!("hub-level-hard")) || has(msg!("hub-level-normal")))
}

fn check(output: &[Output]) {
    for one in output {
        match one {
            Output::Heading { text }
            | Output::Text { text }
            | Output::Refusal { text }
            | Output::Proof { text } => assert_printable(text),
            Output::Board { lines, spoken } => {
                lines.iter().chain(spoken).for_each(|line| assert_printable(line))
            }
            Output::List { entries } => entries.iter().for_each(|entry| assert_printable(&entry.name)),
            Output::Transcript { transcript } => assert_verifies(transcript),
            Output::Gap | Output::Clear => {}
        }
    }
}

fn seeds() -> Vec<Vec<u8>> {
    let mut rng = Rng::from_number(0);
    let games = CATALOGUE.iter().filter(|rules| rules.number.is_some());
    let headers =
        games.flat_map(|rules| Language::all().map(|one| format!("{} {}", rules.info.id, one.code())));
    headers.map(|header| grope(header, &mut rng).into_bytes()).collect()
}

/// Tries phrases and the words that the hub itself shows, and keeps the lines that it takes.
fn grope(mut script: String, rng: &mut Rng) -> String {
    let mut hub = open(&script).expect("a classic opens in any language");
    let phrases: Vec<&str> = PHRASES.split('/').collect();
    let words: Vec<String> = fixtures::words_in(&json!(hub.take_output()).to_string()).collect();
    for _ in 0..60 {
        let line = if rng.chance(2, 3) { one_of(&phrases, rng).to_owned() } else { one_of(&words, rng) };
        hub.hear(&line, None);
        if !matches!(hub.take_output()[..], [Output::Refusal { .. }]) {
            script += &format!("\n{line}");
        }
        while hub.prompt().is_some() {
            let reply = one_of(&["", "", "yes", "The door creaks."], rng);
            hub.reply(Some(reply).filter(|reply| !reply.is_empty()));
            script += &format!("\n{reply}");
        }
    }
    script
}

fn dictionary() -> Vec<String> {
    let messages =
        Language::all().flat_map(|one| fixtures::files(&format!("locales/{}", one.code()), "hub.ftl"));
    let readers = Language::all()
        .flat_map(|one| fixtures::files(&format!("locales/{}/decks", one.code()), "questions.txt"));
    let grammar = fixtures::files("crates/games/src/sentence_builder/grammar/data", "words.txt");
    let texts =
        messages.chain(readers).chain(grammar).chain([fixtures::file("crates/games/src/story/words.txt")]);
    let words: BTreeSet<String> = texts
        .flat_map(|text| fixtures::words_in(&String::from_utf8_lossy(&text)).collect::<Vec<_>>())
        .collect();
    let awkward = AWKWARD_TEXTS.map(String::from).into_iter().chain(AWKWARD_NUMBERS.map(|n| n.to_string()));
    words.into_iter().map(|word| format!(" {word}")).chain(awkward).collect()
}
