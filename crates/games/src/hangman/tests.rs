use std::collections::BTreeSet;

use parlor_engine::kit::{Conformance, TestTable};
use parlor_engine::{Event, Player, Rng};
use parlor_locales::Language;
use serde_json::json;

use super::*;
use crate::common::checks::in_english;

type Table = TestTable<Hangman>;

const GERMAN: &str = "alphabet = abcdefghijklmnopqrstuvwxyzäöüß\nfolds = é:e";
const SPANISH: &str = "alphabet = abcdefghijklmnñopqrstuvwxyz\nfolds = á:a ú:u";
const FRENCH: &str = "alphabet = abcdefghijklmnopqrstuvwxyz\nfolds = é:e è:e œ:oe";
const SLOVENE: &str = "alphabet = abcčdefghijklmnoprsštuvzž\nfolds = ć:č";

impl Conformance for Hangman {
    fn with_other_secrets(&self, viewer: Viewer, rng: &mut Rng) -> Option<Self> {
        let is_untried = |&key: &char| self.guesses.iter().all(|guess| guess.text != key.to_string());
        let untried: Vec<char> = self.alphabet.letters.chars().filter(is_untried).collect();
        let mut other = self.clone();
        for place in other.secret.places.iter_mut().filter(|place| is_untried(&place.key)) {
            let key = *rng.pick(&untried)?;
            *place = secret::Place { key, shown: crate::common::alphabet::capital(key) };
        }
        other.secret.word = other.secret.places.iter().map(|place| place.key).collect();
        let knows = self.is_set && self.setter.is_some() && viewer.seat() == self.setter;
        (!knows && self.winners().is_none()).then_some(other)
    }

    fn spell(action: &Action) -> String {
        match action {
            Action::Set { word, clue } => format!("{word}: {clue}"),
            Action::Guess { text } => text.clone(),
        }
    }

    fn attempts(&self, _rng: &mut Rng) -> Vec<Action> {
        let wrong = "a".repeat(self.secret.places.len());
        let guesses = ["", "7", "ab", "я", &wrong, &self.secret.word].map(guess);
        let words = [set("banana", "yellow"), set("tomato", ""), set("no", ""), set("melon", "a melon")];
        guesses.into_iter().chain(words).collect()
    }
}

fn guess(text: &str) -> Action {
    Action::Guess { text: text.into() }
}

fn set(word: &str, clue: &str) -> Action {
    Action::Set { word: word.into(), clue: clue.into() }
}

/// Seat 0 is to set the word.
fn friends(count: usize) -> Table {
    let mut tables = (0..).map(|seed| Table::new(count, json!({}), seed));
    tables.find(|table| table.state().setter == Some(0)).unwrap()
}

fn hiding(word: &str) -> Table {
    let mut table = friends(2);
    table.act(0, set(word, "")).unwrap();
    table
}

fn spelt_in(deck: &str, word: &str) -> Hangman {
    let mut game = Hangman { alphabet: Alphabet::of(deck), ..friends(2).state().clone() };
    game.set(0, word, "").unwrap();
    game
}

/// The mask after one more guess.
fn mask(game: &mut Hangman, guess: &str) -> String {
    game.guess(1, guess).unwrap();
    game.view(Viewer::Public).places.iter().map(|place| place.unwrap_or('_')).collect()
}

fn printed(table: &Table, seat: Seat) -> String {
    in_english(table.game.text(Viewer::Seat(seat))).join("\n")
}

#[test]
fn every_deck_has_500_different_words_in_its_own_alphabet() {
    for language in Language::all() {
        let deck = Deck::new(language, &[]);
        let words: BTreeSet<&str> = deck.cards().into_iter().map(|(word, _)| word).collect();
        assert!(words.len() >= 500, "{}", language.code());
        for word in words {
            assert_eq!(
                Secret::new(word, None, &deck.alphabet).map(|secret| secret.word),
                Ok(word.to_owned())
            );
        }
        let name = |category: &String| language.say(&msg!("hangman-category", category = category.as_str()));
        assert_eq!(deck.words.keys().map(name).collect::<BTreeSet<_>>().len(), deck.words.len());
    }
}

#[test]
fn a_right_letter_shows_everywhere_and_the_last_one_wins() {
    let mut table = hiding("Banana");
    for letter in ["x", "A"] {
        table.act(1, guess(letter)).unwrap();
    }
    let face = "  +---+\n  |   |\n  |   O\n  |\n  |\n==+======\n_ A _ A _ A   (6 letters)\n\
                Misses (1 of 6): X\nA? Yes, 3 times!\nP1, type a letter or the whole word.";
    assert_eq!(printed(&table, 1), face);
    assert_eq!((table.view(0).word, table.view(1).word), (Some("BANANA".into()), None));
    for letter in ["n", "b"] {
        table.act(1, guess(letter)).unwrap();
    }
    assert_eq!(table.game.outcome().unwrap().winners, [1]);
}

#[test]
fn the_sixth_miss_loses_and_shows_the_word() {
    let mut table = hiding("banana");
    for miss in ["c", "d", "e", "bandit", "f", "g"] {
        assert!(!table.game.is_over());
        table.act(1, guess(miss)).unwrap();
    }
    assert_eq!(table.game.outcome().unwrap().winners, [0]);
    let face = printed(&table, 1);
    assert!(
        face.contains("  |   O\n  |  /|\\\n  |  / \\\n") && face.ends_with("P0 wins! The word was BANANA.")
    );
}

#[test]
fn a_guess_that_cannot_be_right_costs_nothing() {
    let mut table = hiding("banana");
    table.act(1, guess("x")).unwrap();
    let refusals = [
        ("X", "hangman-repeated"),
        ("", "hangman-wrong-length"),
        ("bananas", "hangman-wrong-length"),
        ("4", "hangman-one-letter"),
        ("a\u{1b}[2J", "hangman-one-letter"),
        ("ж", "hangman-foreign-letter"),
    ];
    for (text, reason) in refusals {
        assert_eq!(table.act(1, guess(text)).unwrap_err().key, reason);
    }
    assert_eq!(table.act(0, guess("a")), Err(msg!("game-not-your-turn")));
    assert_eq!(table.view(1).misses, 1);
}

#[test]
fn č_and_ñ_are_letters_of_their_own_however_they_are_typed() {
    let mut bee = spelt_in(SLOVENE, "C\u{30C}ebelica");
    assert_eq!(mask(&mut bee, "c"), "______C_");
    assert_eq!(mask(&mut bee, "C\u{30C}"), "Č_____C_");
    assert_eq!(bee.guess(1, "ć").unwrap_err().key, "hangman-repeated");
    assert_eq!(bee.guess(1, "w").unwrap_err().key, "hangman-foreign-letter");

    let mut rhea = spelt_in(SPANISH, "ñandú");
    assert_eq!(mask(&mut rhea, "n"), "__N__");
    assert_eq!(mask(&mut rhea, "u"), "__N_Ú");
    assert_eq!(mask(&mut rhea, "nandu"), "__N_Ú");
    assert_eq!(mask(&mut rhea, "Ñ"), "Ñ_N_Ú");
}

#[test]
fn e_uncovers_its_accents_and_half_of_œ() {
    assert_eq!(mask(&mut spelt_in(FRENCH, "élève"), "e"), "É_È_E");
    assert_eq!(mask(&mut spelt_in(FRENCH, "élève"), "E\u{301}"), "É_È_E");
    assert_eq!(mask(&mut spelt_in(FRENCH, "cœur"), "e"), "__E__");
    for whole in ["coeur", "CŒUR"] {
        assert_eq!(mask(&mut spelt_in(FRENCH, "cœur"), whole), "COEUR");
    }
    assert_eq!(mask(&mut hiding("café").state().clone(), "e"), "___É");
}

#[test]
fn ß_has_one_place_and_a_key_of_its_own() {
    let mut feet = spelt_in(GERMAN, "Süße");
    assert_eq!(mask(&mut feet, "s"), "S___");
    assert_eq!(mask(&mut feet, "u"), "S___");
    assert_eq!(mask(&mut feet, "ẞ"), "S_ß_");
    assert_eq!(mask(&mut feet, "KÜSSE"), "S_ß_");
    assert_eq!(mask(&mut feet, "SÜSSE"), "SÜßE");
    assert_eq!(feet.view(Viewer::Public).word.unwrap(), "SÜßE");
}

#[test]
fn a_friend_sets_one_word_with_a_clue_that_does_not_tell() {
    let mut table = friends(3);
    assert_eq!(table.act(1, set("tiger", "")), Err(msg!("game-not-your-turn")));
    assert_eq!(table.act(1, guess("a")), Err(msg!("hangman-not-set")));
    for word in ["ox", "two words", "r2d2", &"a".repeat(21)] {
        assert_eq!(table.act(0, set(word, "")).unwrap_err().key, "hangman-secret-length");
    }
    assert_eq!(table.act(0, set("tiger", "T-I-G-E-R")), Err(msg!("hangman-clue-tells")));
    assert_eq!(table.act(0, set("ant", &"so ".repeat(30))).unwrap_err().key, "hangman-clue-length");
    table.act(0, Hangman::parse(&table.view(0), "'ant: small:\u{7} but important").unwrap()).unwrap();
    assert_eq!(table.view(1).hint, Some(Hint::Clue("small: but important".into())));
    assert_eq!(table.act(0, set("bee", "")), Err(msg!("hangman-already-set")));

    assert_eq!(table.game.hear(Viewer::Seat(0), "Ants!"), Heard::Withheld);
    assert_eq!(table.game.hear(Viewer::Seat(1), "Ants!"), Heard::Chat(Audience::Everyone));
    table.act(2, guess("ANT")).unwrap();
    assert_eq!(table.game.outcome().unwrap().winners, [1, 2]);
}

#[test]
fn the_computer_steps_in_for_a_setter_who_leaves() {
    let mut table = friends(2);
    table.happen(Event::Leave { seat: 0 });
    assert!(matches!(table.view(1), View { stage: Stage::Guessing, hint: Some(Hint::Category(_)), .. }));
    table.happen(Event::Leave { seat: 1 });
    assert!(table.game.outcome().unwrap().winners.is_empty() && table.public_view().word.is_some());
}

#[test]
fn a_room_takes_turns_to_set_and_meets_no_word_again_soon() {
    let play = |count: usize, games: u64| {
        let mut spent = Vec::new();
        let deal = |seed| {
            let table = Table::deal(vec![Player::human("P"); count], &json!({}), &spent, seed).unwrap();
            spent = table.game.spent(&spent);
            table.state().clone()
        };
        (0..games).map(deal).collect::<Vec<_>>()
    };
    assert_eq!(play(1, 80).into_iter().map(|game| game.secret.word).collect::<BTreeSet<_>>().len(), 80);
    assert!(play(3, 7).windows(2).all(|pair| pair[1].setter == pair[0].setter.map(|seat| (seat + 1) % 3)));
}
