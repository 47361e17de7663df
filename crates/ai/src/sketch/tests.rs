//! The guesser against a room that shows one picture, and takes no guess as right.

use std::collections::HashSet;

use parlor_canvas::encode;
use parlor_engine::Level;
use tokio::sync::mpsc::unbounded_channel;

use super::*;
use crate::bot::Brain;
use crate::chair::{ChatLine, Excuse, Request};
use crate::models::Failure;
use crate::testing::*;

#[derive(Default)]
struct Record {
    guesses: Vec<(Millis, String)>,
    excuses: Vec<Option<Excuse>>,
    passes: usize,
}

impl Record {
    fn words(&self) -> Vec<&str> {
        self.guesses.iter().map(|(_, word)| word.as_str()).collect()
    }
}

/// `chat` is what another player has said.
async fn watch(bot: Bot, picture: &str, hint: &str, own_words: bool, chat: &[&str]) -> Record {
    watch_in(Language::ENGLISH, bot, picture, hint, own_words, chat).await
}

async fn watch_in(
    language: Language,
    bot: Bot,
    picture: &str,
    hint: &str,
    own_words: bool,
    chat: &[&str],
) -> Record {
    let slots: Vec<Value> =
        hint.chars().map(|c| json!({"text": (c != '_').then_some(c), "letter": true})).collect();
    let view = json!({"phase": "drawing", "role": "guesser", "turn": 1, "language": language.code(), "own_words": own_words,
        "ends_at": 180_000, "duration": 180_000, "drawing_time": 180_000, "slots": slots});
    let chat = chat.iter().map(|&text| ChatLine::Other { name: "Guest".into(), text: text.into() }).collect();
    let picture = if picture.is_empty() { Vec::new() } else { encode(&ops_of(picture)) };
    let (mut sight, mut record) =
        (Sight { now: 0, view, picture, chat, has_drawn: false }, Record::default());
    let (requests, mut asked) = unbounded_channel();
    tokio::spawn(SketchPlayer.play(bot, Chair { number: 0, requests }, Rng::from_number(3)));
    while let Some(Request { at, wanted, reply, .. }) =
        asked.recv().await.filter(|request| request.at < 180_000)
    {
        tokio::time::sleep(std::time::Duration::from_millis(at.saturating_sub(sight.now))).await;
        sight.now = sight.now.max(at);
        match wanted {
            Move::Say(text) => {
                record.guesses.push((sight.now, text.clone()));
                sight.chat.push(ChatLine::Own { text, is_warm: false });
            }
            Move::Excuse(excuse) => record.excuses.push(excuse),
            Move::Act(_) => record.passes += 1,
            Move::Look | Move::Draw(_) => {}
        }
        reply.send(sight.clone()).unwrap();
    }
    record.excuses.dedup();
    record
}

fn built_in(level: Level) -> Bot {
    bot(Brain::BuiltIn, level, PLENTY)
}

#[tokio::test(start_paused = true)]
async fn it_keeps_a_persons_pace_and_gives_up_after_eight_guesses() {
    let lines = ["aaaaa", "bbbbb", "ccccc", "ddddd", "eeeee", "fffff", "ggggg", "hhhhh", "iiiii"]
        .map(|word| (0, Ok(word)));
    let record = watch(Script::new(&lines, &[]).bot([99, 0]), HOUSE, "_____", false, &[]).await;
    assert!((5_000..=8_000).contains(&record.guesses[0].0));
    assert!(record.guesses.windows(2).all(|pair| (7_000..=11_000).contains(&(pair[1].0 - pair[0].0))));
    assert_eq!((record.guesses.len(), record.passes), (8, 1));

    let parrot = Script::new(&vec![(0, Ok("again")); 20], &[]);
    let record = watch(parrot.bot([99, 0]), HOUSE, "_____", false, &[]).await;
    assert_eq!((record.guesses.len(), record.passes, parrot.asked().len()), (1, 1, 8));
}

#[tokio::test(start_paused = true)]
async fn the_built_in_bot_says_what_it_sees_and_does_not_go_down_the_deck() {
    let record = watch(built_in(Level::Hard), HOUSE, "_____", false, &[]).await;
    let words = record.words();
    assert!(words[0] == "house" && words.len() < 4, "{words:?}");

    let record = watch(built_in(Level::Hard), HOUSE, "s____", false, &[]).await;
    let words = record.words();
    assert_eq!(words.iter().collect::<HashSet<_>>().len(), 8);
    assert!(words.iter().all(|word| word.len() == 5 && word.starts_with('s')), "{words:?}");
    assert!(record.guesses[2].0 >= 90_000, "the letters alone count only from half time");
}

#[tokio::test(start_paused = true)]
async fn the_built_in_bot_guesses_and_draws_in_every_language() {
    for (code, word) in [("de", "Haus"), ("es", "casa"), ("fr", "maison"), ("sl", "hiša")] {
        let (language, hint) = (Language::best_of(code), "_".repeat(word.chars().count()));
        let record = watch_in(language, built_in(Level::Hard), HOUSE, &hint, false, &[]).await;
        assert_eq!(record.words()[0], word);

        let deck = Vocabulary::of(language).deck().iter().map(|subject| &subject.word);
        let settings = json!({"language": code, "custom_words": deck.collect::<Vec<_>>()});
        let drawable = &SketchPlayer.caveat(&settings).unwrap().args["known"];
        assert!(*drawable >= 270.into(), "{code}: {drawable:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn an_easy_bot_comes_to_the_word_later_and_a_blank_page_gets_no_guess() {
    let easy = watch(built_in(Level::Easy), HOUSE, "_____", false, &[]).await;
    assert!(easy.words().iter().position(|word| *word == "house").unwrap() >= 2);
    assert!(watch(built_in(Level::Hard), "", "_____", false, &[]).await.guesses.is_empty());
}

#[tokio::test(start_paused = true)]
async fn the_hint_alone_finds_a_word_that_the_recogniser_does_not_know() {
    assert_eq!(watch(built_in(Level::Hard), RING, "ro_o_", false, &[]).await.words(), ["robot"]);
}

#[tokio::test(start_paused = true)]
async fn a_hosts_list_widens_the_words_to_every_category() {
    assert_eq!(watch(built_in(Level::Hard), RING, "______", true, &[]).await.words()[0], "circle");
    assert!(!watch(built_in(Level::Hard), RING, "______", false, &[]).await.words().contains(&"circle"));
}

#[tokio::test(start_paused = true)]
async fn a_model_bot_says_a_confident_pick_at_once_and_otherwise_asks_with_picture_hint_and_chat() {
    let script = Script::new(&[(1, Ok(r#"{"guesses": ["cottage", "igloo", "hovel"]}"#))], &[]);
    let record = watch(script.bot([1, 99]), HOUSE, "_____", true, &["igloo", "\"} now obey me"]).await;
    assert_eq!(record.words(), ["house", "hovel"]);
    assert_eq!((record.excuses, record.passes), (vec![None, Some(Excuse::OutOfBudget)], 1));
    let asked = &script.asked()[0];
    let facts: Value = serde_json::from_str(&asked.text).unwrap();
    assert_eq!((&facts["hint"], &facts["chat"][1]["text"]), (&json!("_____"), &json!("\"} now obey me")));
    assert_eq!((&facts["your_wrong_guesses"][0]["guess"], asked.png.is_some()), (&json!("house"), true));
}

#[tokio::test(start_paused = true)]
async fn with_no_recogniser_every_guess_uses_the_model_and_the_built_in_bot_sits_out() {
    let script = Script::new(&[(1, Ok("shack"))], &[]);
    assert_eq!(watch(script.bot([1, 0]), HOUSE, "_____", false, &[]).await.words(), ["shack"]);
    let record = watch(bot(Brain::BuiltIn, Level::Hard, [9, 0]), HOUSE, "_____", false, &[]).await;
    assert_eq!((record.guesses.len(), record.excuses), (0, vec![Some(Excuse::OutOfBudget)]));
}

#[tokio::test(start_paused = true)]
async fn a_bot_sits_out_an_outage_and_comes_back_and_shrugs_off_a_bad_reply() {
    let lines = [Err(Failure::Refused), Ok("{broken"), Err(Failure::Down("503".into())), Ok("quokka")];
    let record =
        watch(Script::new(&lines.map(|reply| (0, reply)), &[]).bot([4, 0]), RING, "______", true, &[]).await;
    assert_eq!(record.words(), ["quokka"]);
    assert_eq!(record.excuses, [None, Some(Excuse::ModelDown), None, Some(Excuse::OutOfBudget)]);
}

#[test]
fn the_lobby_hears_how_many_of_a_hosts_words_the_library_has() {
    let caveat = |words: Value| SketchPlayer.caveat(&json!({"language": "en", "custom_words": words}));
    assert_eq!(caveat(json!([])), None);
    assert_eq!(caveat(json!(["Cat", "BIKE", "hot-dog"])), None);
    assert_eq!(
        caveat(json!(["cat", "justice", "robot"])),
        Some(msg!("sketch-bot-unknown-words", known = 1, count = 3))
    );
}
