use parlor_engine::{Level, PlayerKind};

use super::*;

#[test]
fn it_asks_for_a_language_and_a_name_and_offers_them_next_time() {
    let mut first = Sitting::open(Opening::default(), BTreeMap::new(), 0);
    assert_eq!(
        first.text(),
        "Language? Deutsch (de), English (en), Español (es), Français (fr), slovenščina (sl). Enter keeps English."
    );
    assert_has(&first.say("Klingon"), &["English (en)"]);
    assert!(first.was_refused());
    assert_eq!(first.say("ENGLISH"), "We will play in English.\nWhat is your name?");
    first.say(" \u{200B} ");
    assert!(first.was_refused());
    assert_has(
        &first.say("Zo\u{1B}[2Jë"),
        &["Hello, Zo[2Jë!", "1 Tic-Tac-Toe", "15 2048", "X Exit", "Sketch", "Sumo"],
    );

    let mut second = Sitting::open(Opening::default(), first.files, 0);
    assert_has(&second.say("en-GB"), &["Enter keeps Zo[2Jë"]);
    assert_has(&second.say(""), &["Hello, Zo[2Jë!"]);
}

#[test]
fn a_game_is_picked_by_number_id_or_name() {
    for (typed, name) in [
        ("2", "Connect Four"),
        ("TIC TAC TOE", "Tic-Tac-Toe"),
        ("2048", "2048"),
        ("sudoku", "Mini Sudoku"),
        ("mines", "Minesweeper"),
    ] {
        assert_eq!(Sitting::at("", &[]).say(typed).lines().next(), Some(name));
    }
    let mut sitting = Sitting::at("", &[]);
    assert_has(&sitting.say("sketch"), &["browser"]);
    assert_has(&sitting.say("tower"), &["Tower Defense", "browser"]);
    for typed in ["0", "21", "", "min", "restart"] {
        sitting.say(typed);
        assert!(sitting.was_refused(), "{typed}");
    }
    sitting.say("x");
    assert!(sitting.hub.is_closed());
}

#[test]
fn quitting_is_confirmed_at_any_prompt() {
    for mut sitting in
        [Sitting::open(Opening::default(), BTreeMap::new(), 0), Sitting::at("", &[]), Sitting::at("1", &[])]
    {
        let waiting_for = sitting.text().lines().last().unwrap().to_owned();
        assert_has(&sitting.say("Quit"), &["yes or no"]);
        assert_has(&sitting.say("B2"), &["yes or no"]);
        assert!(sitting.say("no").ends_with(&waiting_for));
        assert!(sitting.say("hElP").ends_with(&waiting_for));
        sitting.say("EXIT");
        assert!(!sitting.hub.is_closed());
        sitting.say("y");
        assert!(sitting.hub.is_closed());
    }
}

#[test]
fn a_quote_mark_makes_a_command_a_word() {
    let mut sitting = Sitting::open(Opening { name: None, ..opening("", &[]) }, BTreeMap::new(), 0);
    assert_has(&sitting.say("\"Help"), &["Hello, Help!"]);
}

#[test]
fn a_sentence_may_start_as_a_command_does_or_with_speech() {
    let mut sitting = Sitting::at("sentence-builder", &[]);
    for sentence in [
        "Players ran onto the field.",
        "Set free, the dog ran home.",
        "“Run!” said Kit.",
        "Players cheered.",
        "Set sail!",
    ] {
        assert_has(&sitting.say(sentence), &[sentence]);
        assert!(sitting.transcript().is_none() && !sitting.was_refused());
    }
    assert_has(&sitting.say("players Kit, Lou"), &["That game was ended"]);
}

#[test]
fn a_game_that_is_ended_names_nobody_to_move() {
    let said = Sitting::at("connect-four", &[]).say("finish");
    assert!(said.contains("That game was ended") && !said.contains("to move"), "{said}");
}

#[test]
fn the_board_follows_every_move_and_the_ending_offers_more() {
    let mut sitting = Sitting::at("tic-tac-toe", &[("opener", "player")]);
    assert_eq!(sitting.say("2b").matches("  1  2  3").count(), 2);

    assert_has(&sitting.say("players Kit"), &["That game was ended", "Ada (❌) to move"]);
    assert_has(&sitting.say("a1"), &["Kit (⭕) to move"]);
    let last = ["b1", "a 2", "b2", "3a"].map(|cell| sitting.say(cell));
    assert_has(&last[3], &["A ❌ ❌ ❌", "Ada wins!", "RESTART", "MENU"]);
    assert_eq!(sitting.transcript().unwrap().verify(&parlor_games::catalogue()), Ok(()));
    assert_has(&sitting.say("restart"), &["A ⬜ ⬜ ⬜"]);
}

#[test]
fn a_bad_setting_is_named_and_leaves_the_game_going() {
    let mut sitting = Sitting::at("tic-tac-toe", &[("Level", "HARD")]);
    let before = sitting.files.clone();
    for (line, reason) in [
        ("set opener=me", "computer, player, random"),
        ("set size 3", "opener"),
        ("level 9", "easy"),
        ("players 3", "1 to 2"),
    ] {
        assert_has(&sitting.say(line), &[reason]);
        assert!(sitting.was_refused() && sitting.files == before);
    }
    assert_has(&sitting.say("set"), &["(now hard)", "SET opener=computer|player|random"]);
    sitting.say("finish");
    assert_eq!(sitting.transcript().unwrap().play.terms.players[1].level, Some(Level::Hard));
}

#[test]
fn battleships_has_a_banner_and_hides_each_fleet_behind_a_pass() {
    let mut sitting = Sitting::at("battleships", &[]);
    assert_has(&sitting.text(), &["Language: English", "pass and play"]);
    assert_has(&sitting.say("2"), &["Pass to Ada"]);
    sitting.say("");
    assert_has(&sitting.say("random"), &["🚢"]);
    sitting.say("ready");
    assert_eq!(sitting.output[0], Output::Clear);
    assert_has(&sitting.text(), &["Pass to Player 2"]);
    assert!(!sitting.text().contains('🚢'));
    sitting.say("finish");
    assert!(sitting.transcript().unwrap().play.terms.players.iter().all(|one| one.kind == PlayerKind::Human));
}

#[test]
fn a_screen_reader_gets_the_symbols_as_words() {
    let mut sitting = Sitting::at("tic-tac-toe", &[("players", "2"), ("opener", "player")]);
    sitting.say("a2");
    let Output::Board { spoken, .. } = &sitting.output[1] else { panic!("{:?}", sitting.output) };
    assert_eq!(spoken[1..3], ["A, empty, cross, empty", "B, empty ×3"]);
}
