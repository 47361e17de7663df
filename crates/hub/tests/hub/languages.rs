use parlor_engine::msg;
use parlor_locales::Language;

use super::*;

fn at(language: Language, game: &str) -> Sitting {
    Sitting::open(
        Opening { language: Some(language.code().into()), ..opening(game, &[]) },
        BTreeMap::new(),
        0,
    )
}

#[test]
fn a_language_is_chosen_by_its_own_or_its_english_name() {
    for (code, names) in [
        ("de", ["Deutsch", "german", "DE"]),
        ("es", ["ESPAÑOL", "espanol", "Spanish"]),
        ("fr", ["français", "francais", "French"]),
        ("sl", ["Slovenščina", "slovene", "slovenian"]),
    ] {
        for name in names {
            let confirmed = Language::best_of(code).say(&msg!("hub-language-chosen"));
            assert_has(&Sitting::open(Opening::default(), BTreeMap::new(), 0).say(name), &[&confirmed]);
        }
    }
}

#[test]
fn commands_work_in_the_chosen_language_and_in_english() {
    for language in Language::all() {
        for (word, answer) in [
            (msg!("hub-word-help"), msg!("hub-help-heading")),
            (msg!("hub-word-restart"), msg!("hub-abandoned")),
            (msg!("hub-word-quit"), msg!("hub-quit-ask")),
            (msg!("hub-word-menu"), msg!("hub-suspended", game = msg!("tic-tac-toe-name"))),
        ] {
            for typed in [language.say(&word), Language::ENGLISH.say(&word)].join(",").split(',') {
                let said = at(language, "tic-tac-toe").say(&typed.to_uppercase());
                assert_has(&said, &[&language.say(&answer)]);
            }
        }
    }
}

#[test]
fn every_game_is_picked_by_its_translated_name() {
    for language in Language::all() {
        for rules in parlor_games::catalogue().iter().filter(|rules| rules.number.is_some()) {
            let name = language.say(&rules.info.message("name"));
            assert_eq!(at(language, "").say(&name).lines().next(), Some(name.as_str()));
        }
    }
}

#[test]
fn a_deck_follows_the_hubs_language_and_stays_when_that_changes() {
    let mut sitting = at(Language::best_of("sl"), "hangman");
    sitting.say("č");
    assert!(!sitting.was_refused());
    assert_has(&sitting.say("language en"), &["keeps its language", "SET language=en"]);
    assert_has(&sitting.say("w"), &["not in this game’s alphabet"]);
    sitting.say("finish");
    assert_eq!(sitting.transcript().unwrap().play.terms.settings["language"], "sl");
}

#[test]
fn the_computer_changes_its_name_with_the_language_and_the_transcript_still_verifies() {
    let mut sitting = at(Language::ENGLISH, "connect-four");
    for line in ["language fr", "4", "menu", "2"] {
        let said = sitting.say(line);
        assert!(!said.contains("Computer") && (line == "menu" || said.contains("Ordinateur")), "{said}");
    }
    sitting.say("finish");
    let play = sitting.transcript().unwrap().play;
    assert_eq!(play.terms.players[1].name, "Computer");
    assert!(parlor_engine::Match::load(parlor_games::catalogue().get("connect-four").unwrap(), play).is_ok());
}
