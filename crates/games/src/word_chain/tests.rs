use std::collections::BTreeSet;

use parlor_dictionary::{Finding, look_up};
use parlor_engine::kit::{Conformance, TestTable};
use parlor_engine::{Event, Level, Player, Rng};
use parlor_locales::Language;
use serde_json::json;

use super::*;
use crate::common::alphabet::Alphabet;

type Table = TestTable<WordChain>;

impl Conformance for WordChain {
    fn with_other_secrets(&self, _viewer: Viewer, _rng: &mut Rng) -> Option<Self> {
        None
    }

    fn spell(action: &Action) -> String {
        match action {
            Action::Play { word, .. } => word.clone(),
            Action::Pass => "-".into(),
            Action::GiveUp => "give up".into(),
        }
    }

    fn attempts(&self, rng: &mut Rng) -> Vec<Action> {
        let view = self.view(Viewer::Public);
        let words = vocabulary::of(view.language());
        let fitting = words.iter().filter(|word| view.allows(word)).take(4).chain(rng.pick(words));
        let typed = fitting.map(|word| word.spelling.as_str()).chain(["", "two words"]);
        typed.map(play).chain([Action::GiveUp]).collect()
    }
}

fn play(word: &str) -> Action {
    Action::Play { word: word.into(), entry: None }
}

fn after(players: usize, lines: &[&str]) -> Table {
    let mut table = Table::new(players, json!({"opener": "player"}), 1);
    for line in lines {
        type_in(&mut table, line).unwrap();
    }
    table
}

fn type_in(table: &mut Table, line: &str) -> Result<(), Message> {
    let seat = table.state().turn;
    table.act(seat, WordChain::parse(&table.view(seat), line)?)
}

/// A player who knows the computer's words, and plays the best by `merit`, against the computer.
fn duel(level: Level, seed: u64, merit: impl Fn(&Word) -> bool) -> Table {
    let players = vec![Player::human("P0"), Player::bot("Bot", level)];
    let (mut table, mut rng) = (Table::deal(players, &json!({}), &[], seed).unwrap(), Rng::from_number(seed));
    while let Some(seat) = table.state().to_move() {
        if seat == 1 {
            let action = table.game.bot_job(1, |_| Vec::new())().unwrap();
            table.happen(Event::Action { by: Viewer::Seat(1), action });
            continue;
        }
        let view = table.view(0);
        let words = vocabulary::of(Language::ENGLISH).iter();
        let mut words: Vec<&Word> =
            words.filter(|word| view.allows(word) && !view.has_played(word)).collect();
        rng.shuffle(&mut words);
        let best = words.into_iter().max_by_key(|word| merit(word));
        table.act(0, best.map_or(Action::Pass, |word| play(&word.spelling))).unwrap();
    }
    table
}

#[test]
fn every_deck_is_large_readable_and_fair_to_most_letters() {
    for language in Language::all() {
        let words = vocabulary::of(language);
        assert_eq!(words.len(), vocabulary::spellings(language).count(), "{}", language.code());
        assert!(
            words.iter().map(|word| &word.keys).collect::<BTreeSet<_>>().len() >= 1200,
            "{}",
            language.code()
        );
        assert!(Deck::new(language).common.chars().count() >= 18, "{}", language.code());
    }
}

#[test]
fn a_refused_word_gets_its_reason_and_costs_nothing() {
    let mut table = after(2, &["Tiger", "rat"]);
    let refusals = [
        ("apple", "word-chain-wrong-start"),
        ("TIGER", "word-chain-repeated"),
        ("tigér", "word-chain-repeated"),
        ("trelk", "word-chain-unknown"),
        ("t", "word-chain-one-word"),
        ("tea pot", "word-chain-one-word"),
        ("t<b>", "word-chain-one-word"),
    ];
    for (line, reason) in refusals {
        assert_eq!(type_in(&mut table, line).unwrap_err().key, reason);
    }
    assert_eq!(table.act(1, play("top")), Err(msg!("game-not-your-turn")));
    type_in(&mut table, "trampolining").unwrap();
    assert_eq!((table.view(0).lives, table.view(0).letters), (vec![3, 3], vec!['G']));
}

#[test]
fn a_client_cannot_vouch_for_its_own_word() {
    let forged = Action::Play { word: "trelk".into(), entry: Some("trelk".into()) };
    assert_eq!(after(2, &[]).act(0, forged).unwrap_err().key, "word-chain-unknown");
}

#[test]
fn a_replay_asks_no_dictionary_and_an_unchecked_word_is_marked() {
    let mut table = after(2, &[]);
    let without_dictionary = |typed| judge::entry(&table.view(0), typed, |_, _| Finding::NoDictionary);
    assert_eq!(without_dictionary("trelk"), Ok(None));
    assert_eq!(without_dictionary("ÁPPLE"), Ok(Some("apple".into())));
    assert_eq!(without_dictionary("chimpanzee"), Ok(Some("chimpanzee".into())));
    assert_eq!(look_up("en", "trelk"), Finding::Unknown);

    table.happen(Event::Action { by: Viewer::Seat(0), action: json!({"type": "play", "word": "trelk"}) });
    let text = table.game.text(Viewer::Public);
    assert_eq!(text[0], Line::Message(msg!("word-chain-so-far", count = 1, words = "trelk?")));
    assert_eq!(text[1], Line::Message(msg!("word-chain-unchecked")));
}

#[test]
fn after_a_rare_letter_the_one_before_will_do() {
    assert_eq!(after(2, &["box"]).view(0).letters, ['X', 'O']);
    assert_eq!(after(2, &["box", "xylophone"]).view(0).letters, ['E']);
    assert_eq!(after(2, &["box", "owl"]).view(0).letters, ['L']);
}

#[test]
fn an_accent_counts_only_where_it_makes_a_letter() {
    let mut alphabet = deck::alphabet_of(Language::ENGLISH);
    alphabet.letters.push_str(&Alphabet::of("alphabet = čü").letters);
    let deck = Deck { alphabet, common: "censč".into() };
    let letters = |word| deck.letters_after(&Word::read(word, &deck.alphabet).unwrap());
    assert_eq!(letters("CAFE\u{301}"), ['e']);
    assert_eq!(letters("ključ"), ['č']);
    assert_eq!(letters("Fuß"), ['s']);
    assert_eq!(letters("Menü"), ['ü', 'n']);
    assert_eq!(letters("zoo"), []);
}

#[test]
fn a_pass_hands_the_letter_on_until_all_have_passed() {
    let view = after(3, &["toy", "-", "skip"]).view(0);
    assert_eq!((view.lives, view.letters, view.turn), (vec![3, 2, 2], vec!['Y'], Some(0)));
    let view = after(3, &["toy", "-", "skip", "I pass"]).view(0);
    assert_eq!((view.lives, view.letters, view.turn), (vec![2, 2, 2], vec![], Some(1)));
}

#[test]
fn a_command_that_fits_the_chain_or_is_quoted_is_a_word() {
    assert_eq!(after(2, &["top", "pass", "skip"]).view(0).chain.len(), 3);
    assert_eq!(after(2, &["jam", "'menu", "“up”"]).view(0).chain[1].word, "menu");
    assert_eq!(type_in(&mut after(2, &["jam"]), "'pass").unwrap_err().key, "word-chain-wrong-start");
}

#[test]
fn the_last_one_left_wins() {
    let mut table = after(4, &["toy", "give up", "yes"]);
    table.happen(Event::Leave { seat: 3 });
    for line in ["sun", "-", "net", "-", "top"] {
        type_in(&mut table, line).unwrap();
    }
    assert!(!table.game.is_over());
    type_in(&mut table, "-").unwrap();
    let outcome = table.game.outcome().unwrap();
    assert_eq!((outcome.winners, outcome.scores), (vec![0], vec![4, 0, 1, 0]));
}

#[test]
fn computers_do_not_play_on_alone() {
    let players = vec![Player::human("P0"), Player::bot("A", Level::Easy), Player::bot("B", Level::Hard)];
    let mut table = Table::deal(players, &json!({"opener": "player"}), &[], 1).unwrap();
    table.act(0, Action::GiveUp).unwrap();
    assert_eq!(table.game.outcome().unwrap().winners, [1, 2]);
}

#[test]
fn every_level_runs_out_and_a_harder_one_lasts_longer() {
    let lengths = [Level::Easy, Level::Normal, Level::Hard].map(|level| {
        let tables = (0..3).map(|seed| duel(level, seed, |word| word.last() == 't'));
        let lengths = tables.map(|table| {
            assert_eq!(table.game.outcome().unwrap().winners, [0]);
            table.view(0).words_of(0)
        });
        lengths.sum::<usize>()
    });
    assert!(lengths[0] < lengths[1] && lengths[1] < lengths[2], "{lengths:?}");
}

#[test]
#[ignore = "prints the figures in docs/games/word-chain.md"]
fn words_needed_to_win() {
    for level in [Level::Easy, Level::Normal, Level::Hard] {
        for aims in [false, true] {
            let tables: Vec<Table> =
                (0..100).map(|seed| duel(level, seed, |word| aims && word.last() == 't')).collect();
            let wins = tables.iter().filter(|table| table.view(0).winners == [0]).count();
            let mut words: Vec<usize> = tables.iter().map(|table| table.view(0).words_of(0)).collect();
            words.sort_unstable();
            println!("{level:?}, aiming {aims}: {wins} wins in 100, with a median of {} words", words[50]);
        }
    }
}
