use super::*;

fn suspended() -> (Sitting, String) {
    let mut sitting = Sitting::at("tic-tac-toe", &[("opener", "player"), ("level", "hard")]);
    let board = sitting.say("B2").rsplit("  1  2  3").next().unwrap().to_owned();
    assert_has(&sitting.say("menu"), &["Tic-Tac-Toe (saved)"]);
    (sitting, board)
}

#[test]
fn a_suspended_game_stays_sealed_and_resumes_with_its_settings() {
    let (first, board) = suspended();
    assert!(first.transcript().is_none() && !first.text().contains("Seed"));
    let mut second = Sitting::open(opening("1", &[]), first.files, 9);
    assert!(second.text().ends_with(&board), "{}", second.text());
    assert_has(&second.say("set"), &["(now hard)", "(now player)"]);
}

#[test]
fn an_abandoned_game_is_revealed_and_does_not_come_back() {
    let (first, _) = suspended();
    let mut second = Sitting::open(Opening { ends_on_leaving: true, ..opening("1", &[]) }, first.files, 9);
    let text = second.say("menu");
    let transcript = second.transcript().unwrap();
    assert_has(&text, &[&transcript.play.seed.reveal()]);
    assert!(transcript.outcome.stopped && transcript.play.actions.len() == 3);
    assert_eq!(second.files.keys().collect::<Vec<_>>(), ["profile"]);
}

#[test]
fn a_save_that_fails_its_check_is_reported_and_kept_unchanged() {
    let save = suspended().0.files["tic-tac-toe"].clone();
    for (damaged, reason) in [
        (save.replacen("\"row\":1,\"column\":1", "\"row\":1,\"column\":0", 1), "chain"),
        (save.replace("hard", "easy"), "binding"),
        (save.replace("\"format\":1", "\"format\":2"), "format 2"),
        (save[..save.len() / 2].to_owned(), "cannot be read"),
    ] {
        let sitting = Sitting::open(opening("1", &[]), [("tic-tac-toe".into(), damaged.clone())].into(), 9);
        let (kept_as, _) = sitting.files.iter().find(|(_, text)| **text == damaged).unwrap();
        assert_has(&sitting.text(), &["failed its check", reason, kept_as, "to move"]);
        assert_ne!(kept_as, "tic-tac-toe");
    }
}

#[test]
fn saves_of_format_1_open() {
    let files = [
        ("profile", include_str!("format-1/profile.json")),
        ("tic-tac-toe", include_str!("format-1/tic-tac-toe.json")),
    ];
    let files = files.map(|(name, text)| (name.to_owned(), text.to_owned())).into();
    let mut sitting = Sitting::open(Opening::default(), files, 9);
    sitting.say("");
    assert_has(&sitting.say(""), &["Hello, Ada!"]);
    assert_has(&sitting.say("1"), &["saved game", "B ⬜ ❌ ⬜"]);
}

#[test]
fn the_next_game_is_dealt_from_the_seed_that_was_promised_with_the_players_nonce() {
    let mut sitting = Sitting::at("", &[]);
    let promised = sitting.hub.commitment();
    sitting.hub.hear("1", Some("c0ffee".into()));
    assert_ne!(sitting.hub.commitment(), promised);
    sitting.say("finish");
    let play = sitting.transcript().unwrap().play;
    assert_eq!((play.commitment, play.terms.nonces), (promised, vec!["c0ffee".to_owned()]));
}
