use parlor_engine::{Event, Rules};
use serde_json::{Value, json};

use super::*;

const JUNK: [&str; 9] =
    ["zzz", "Z99", "-1", "99999999999999999999", "A", "💣💣", "{ $x }", "\u{1B}[2J", "1 2 3 4 5 6 7 8"];
/// Between them, these make a move in any game.
const MOVES: [&str; 14] =
    ["1", "random", "ready", "B2", "C3", "D1 C2", "A1", "go", "flip", "roll", "left", "down", "e", "-"];
/// These take any line, since a model may make sense of it. Their own tests show that junk costs nothing.
const TAKE_PROSE: [&str; 3] = ["twenty-questions", "sentence-builder", "story"];

fn classics() -> Vec<Rules> {
    parlor_games::catalogue().iter().filter(|rules| rules.number.is_some()).cloned().collect()
}

/// Plays a little, checking at each prompt that junk gets a reason and changes nothing.
fn sample(rules: &Rules, plain: bool) -> (Sitting, String) {
    let mut sitting = Sitting::open(Opening { plain, ..opening(rules.info.id, &[]) }, BTreeMap::new(), 3);
    let mut text = sitting.text();
    for line in MOVES.iter().chain(&["hint", "help"]) {
        if sitting.transcript().is_some() {
            break;
        }
        let before = sitting.files.clone();
        let junk =
            JUNK.iter().map(|junk| format!("{junk}!?")).chain(JUNK[..4].iter().map(|&junk| junk.into()));
        for junk in junk.filter(|_| !TAKE_PROSE.contains(&rules.info.id)).chain(["é".repeat(5_000)]) {
            let reason = sitting.say(&junk);
            assert!(sitting.was_refused() && sitting.files == before, "{}: {junk}: {reason}", rules.info.id);
            assert!(!reason.contains('\u{1B}'));
        }
        text += &sitting.say(line);
    }
    if sitting.transcript().is_none() {
        text += &sitting.say("finish");
    }
    (sitting, text)
}

#[test]
fn junk_costs_no_turn_and_plain_text_has_no_emoji() {
    assert_eq!(classics().len(), 20);
    for rules in classics() {
        let (sitting, text) = sample(&rules, true);
        assert!(text.is_ascii(), "{text}");
        let actions = sitting.transcript().unwrap().play.actions;
        assert!(actions.iter().any(|one| matches!(one.event, Event::Action { .. })), "{text}");
    }
}

#[test]
fn typed_prose_cannot_steer_the_terminal() {
    for game in TAKE_PROSE {
        let mut sitting = Sitting::at(game, &[]);
        for line in JUNK.iter().chain(&["Is it \u{1B}[2J\u{202E}alive", "finish"]) {
            assert!(!sitting.say(line).contains(['\u{1B}', '\u{202E}']), "{game}: {line}");
        }
    }
}

#[test]
fn a_refusal_that_quotes_a_line_cannot_turn_the_text_around() {
    let refusal = Sitting::at("sudoku", &[]).say("set a\u{202E}b=1");
    assert_has(&refusal, &["“a b”"]);
}

#[test]
fn every_picture_on_a_board_has_a_word() {
    for rules in classics() {
        let mut sitting = Sitting::at(rules.info.id, &[]);
        for line in MOVES.iter().chain(&["finish"]) {
            for one in &sitting.output {
                let Output::Board { spoken, .. } = one else { continue };
                assert!(spoken.concat().replace('×', "").is_ascii(), "{}: {spoken:?}", rules.info.id);
            }
            sitting.say(line);
        }
    }
}

#[test]
fn a_changed_transcript_fails_with_its_reason() {
    let verify = |json: Value| {
        serde_json::from_value::<Transcript>(json)
            .unwrap()
            .verify(&parlor_games::catalogue())
            .map_err(|why| why.key)
    };
    for rules in classics() {
        let sound = serde_json::to_value(sample(&rules, false).0.transcript().unwrap()).unwrap();
        let changed = |change: &dyn Fn(&mut Value)| {
            let mut json = sound.clone();
            change(&mut json);
            verify(json).unwrap_err()
        };
        assert_eq!(verify(sound.clone()), Ok(()));
        assert_eq!(changed(&|json| json["seed"] = "00".repeat(32).into()), "verify-seed");
        assert_eq!(changed(&|json| json["deck"] = json!(["extra"])), "verify-terms");
        assert_eq!(changed(&|json| json["outcome"]["scores"][0] = 12_345.into()), "verify-outcome");
        let dropped = changed(&|json| drop(json["actions"].as_array_mut().unwrap().remove(0)));
        assert!(["verify-action", "verify-chain"].contains(&dropped.as_str()), "{dropped}");
    }
}
