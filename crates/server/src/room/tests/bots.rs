//! Bots as members, and at play on their real tasks in virtual time.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use parlor_ai::models::{Failure, Model, Prompt, Provider};
use parlor_canvas::{Op, decode};
use parlor_engine::{Millis, Seed, Viewer};
use serde_json::{Value, json};

use super::party::*;
use crate::Options;
use crate::room::crew::Crew;
use crate::store::{Claimed, Position, Record, Spending, Store, StoreError};

fn add_bot(party: &mut Party, level: &str) {
    party.ok(0, json!({"type": "add_bot", "level": level}));
}

#[test]
fn the_host_adds_up_to_four_bots_which_survive_a_restart_and_leave_with_the_last_person() {
    let mut party = Party::of("sketch", 2);
    assert_eq!(party.send(1, json!({"type": "add_bot"})), "host-only");
    assert_eq!(party.send(0, json!({"type": "add_bot", "model": "http://example.org"})), "bot-model-unknown");
    ["easy", "normal", "hard", "hard"].into_iter().for_each(|level| add_bot(&mut party, level));
    assert_eq!(party.send(0, json!({"type": "add_bot"})), "bot-limit");
    let first = party.players(0, "id")[2].clone();
    assert_eq!(party.send(0, json!({"type": "hand_over", "player": first})), "bot-has-no-device");
    party.crash(MINUTE);
    (0..2).for_each(|guest| party.reconnect(guest));
    assert_eq!(party.players(1, "name"), json!(["G0", "G1", "Inky", "Smudge", "Scribble", "Blot"]));
    assert_eq!(party.players(1, "bot")[2], json!({"model": "built-in", "level": "easy", "sits_out": false}));

    party.ok(0, json!({"type": "start"}));
    party.ok(0, json!({"type": "remove", "player": first}));
    assert_eq!(party.room.running().unwrap().game.roster().remaining().count(), 5);
    party.disconnect(1);
    party.ok(0, json!({"type": "leave"}));
    party.wait(MINUTE);
    party.reconnect(1);
    assert_eq!(party.state(1)["room"]["host"], party.id(1), "a bot is never host");
    party.ok(1, json!({"type": "leave"}));
    assert!(party.room.state.members.is_empty() && party.room.running().is_none());
}

#[test]
fn people_get_seats_before_bots_and_a_bot_plays_a_turn_based_game_at_its_level() {
    let mut party = Party::of("tic-tac-toe", 1);
    add_bot(&mut party, "hard");
    party.join();
    assert_eq!(party.players(0, "plays_next"), json!([true, false, true]));
    party.ok(1, json!({"type": "leave"}));
    party.ok(0, json!({"type": "start"}));
    assert_eq!(party.players(0, "name"), json!(["G0", "Inky"]));
    assert_eq!(party.room.running().unwrap().game.roster().player(1).level, Some(parlor_engine::Level::Hard));
}

#[test]
fn the_lobby_is_warned_of_own_words_only_while_a_built_in_bot_is_there() {
    let mut party = Party::of("sketch", 1);
    let caveat = |party: &Party| party.state(0)["room"]["bot_caveat"]["args"].clone();
    party.ok(
        0,
        json!({"type": "configure", "settings": {"custom_words": ["cat", "dog", "joy", "woe", "awe"]}}),
    );
    assert_eq!(caveat(&party), Value::Null);
    add_bot(&mut party, "easy");
    assert_eq!(caveat(&party), json!({"known": 2, "count": 5}));
    party.ok(0, json!({"type": "configure", "settings": {"custom_words": []}}));
    assert_eq!(caveat(&party), Value::Null);
}

/// Grants every call. SQLite's thread would let virtual time run on while it works.
struct Generous;

#[async_trait]
impl Store for Generous {
    async fn spend(&self, _: Spending) -> Result<bool, StoreError> {
        Ok(true)
    }
    async fn create(&self, _: &str, _: Vec<u8>, _: Millis) -> Result<Position, StoreError> {
        unreachable!()
    }
    async fn claim(&self, _: &str) -> Result<Option<Claimed>, StoreError> {
        unreachable!()
    }
    async fn append(&self, _: &Position, _: Record, _: Millis) -> Result<(), StoreError> {
        unreachable!()
    }
    async fn delete(&self, _: &Position) -> Result<(), StoreError> {
        unreachable!()
    }
    async fn delete_expired(&self, _: Millis, _: Vec<String>) -> Result<(), StoreError> {
        unreachable!()
    }
    async fn set_aside(&self, _: &str, _: &str) -> Result<(), StoreError> {
        unreachable!()
    }
}

/// One person, who has passed on drawing first, and bots.
struct Night {
    party: Party,
    crew: Crew,
}

impl Night {
    fn begin(model: Option<Model>, bots: &[Value], settings: Value) -> Self {
        let options = Options { models: model.map(Arc::new).into_iter().collect(), ..Options::default() };
        let mut party = Party::of("sketch", 1);
        (party.room.shared, party.room.state.next_seed) = (shared_with(options), Seed([7; 32]));
        bots.iter().for_each(|bot| party.ok(0, json!({"type": "add_bot", "model": bot[0], "level": bot[1]})));
        party.ok(0, json!({"type": "configure", "settings": settings}));
        party.ok(0, json!({"type": "start"}));
        party.ok(0, json!({"type": "act", "action": {"type": "pass"}}));
        Self { party, crew: Crew::new(Arc::new(Generous)) }
    }

    /// Plays on until `holds`, and returns how long that took.
    async fn until(&mut self, holds: impl Fn(&Party) -> bool) -> Millis {
        const TICK: Millis = 50;
        let start = self.party.now.steady;
        while !holds(&self.party) {
            assert!(self.party.now.steady - start < 10 * MINUTE, "it never came to pass");
            self.crew.work(&mut self.party.room, self.party.now);
            self.party.step(|_| ());
            if tokio::time::timeout(Duration::from_millis(TICK), self.crew.asked()).await.is_err() {
                self.party.now.steady += TICK;
                self.party.step(|_| ());
            }
        }
        self.party.now.steady - start
    }

    async fn wait(&mut self, duration: Millis) {
        let until = self.party.now.steady + duration;
        self.until(|party| party.now.steady >= until).await;
    }

    fn notices(&self) -> Vec<&str> {
        let chats = self.party.guests[0].texts.iter().filter_map(|text| text["lines"].as_array());
        chats.flatten().filter_map(|line| line["code"].as_str()).collect()
    }
}

fn drawn(party: &Party) -> Vec<Op> {
    decode(party.room.table.as_ref().unwrap().ops_of(0)).unwrap()
}

const EASY_WORDS: [&str; 5] = ["house", "snowflake", "bicycle", "umbrella", "envelope"];

#[tokio::test(start_paused = true)]
async fn a_bot_draws_within_a_second_over_14_seconds_and_another_guesses_it() {
    let bots = [json!(["built-in", "easy"]), json!(["built-in", "hard"])];
    let mut night = Night::begin(None, &bots, json!({"rounds": 1, "custom_words": EASY_WORDS}));
    assert!(night.until(|party| !drawn(party).is_empty()).await < 1_000);
    let replay = night.until(|party| party.room.next_replay_step().is_none()).await;
    assert!((12_000..=14_100).contains(&replay), "{replay}");
    night.until(|party| party.view(0)["guessed"][0]["seat"] == 2).await;
    let word = night.party.room.running().unwrap().game.view(Viewer::Seat(1))["word"].clone();
    assert!(!night.party.heard(0).contains(&word.as_str().unwrap()), "a right guess is not echoed");
    night.until(|party| party.view(0)["phase"] == "finished").await;
    assert_eq!(night.party.room.transcript().unwrap().verify(&shared().catalogue), Ok(()));
}

#[tokio::test(start_paused = true)]
async fn bots_stand_still_in_a_pause_and_while_nobody_is_there() {
    let bots = [json!(["built-in", "easy"]), json!(["built-in", "easy"])];
    let mut night = Night::begin(None, &bots, json!({"draw_seconds": 180}));
    night.wait(2_000).await;
    let progress = |party: &Party| (party.room.state.chat_count, party.room.position(), drawn(party).len());
    night.party.ok(0, json!({"type": "pause", "paused": true}));
    let before = progress(&night.party);
    night.wait(MINUTE).await;
    assert_eq!(progress(&night.party), before);
    night.party.disconnect(0);
    night.wait(MINUTE).await;
    night.party.step(|room| room.pause(false)).unwrap();
    night.wait(16_000).await;
    let before = progress(&night.party);
    night.wait(MINUTE).await;
    assert_eq!((progress(&night.party), night.crew.next_wake(&night.party.room)), (before, None));
}

#[tokio::test(start_paused = true)]
async fn the_built_in_bot_passes_on_words_that_it_cannot_draw() {
    let words = json!({"rounds": 1, "custom_words": ["joy", "woe", "awe", "irony", "truth"]});
    let mut night = Night::begin(None, &[json!(["built-in", "hard"])], words);
    assert!(night.until(|party| party.view(0)["phase"] == "finished").await < 1_000);
}

/// Gives the same answer every time, after so many seconds.
struct Always(u64, Result<&'static str, Failure>);

#[async_trait]
impl Provider for Always {
    async fn complete(&self, _: &Prompt) -> Result<String, Failure> {
        tokio::time::sleep(Duration::from_secs(self.0)).await;
        self.1.clone().map(str::to_owned)
    }
}

fn with_model(provider: Always, draw_seconds: u32) -> Night {
    let settings = json!({"rounds": 1, "draw_seconds": draw_seconds, "custom_words": ["joy", "woe", "awe", "irony", "truth"]});
    Night::begin(Some(Model::new("m", provider)), &[json!(["m", "normal"])], settings)
}

#[tokio::test(start_paused = true)]
async fn a_slow_model_prepares_while_it_picks_and_still_draws_any_word() {
    let mut night = with_model(Always(20, Ok(r#"[{"type": "circle", "x": 400, "y": 300, "r": 99}]"#)), 80);
    assert!((12_000..12_200).contains(&night.until(|party| party.view(0)["phase"] == "drawing").await));
    assert!((7_800..8_300).contains(&night.until(|party| !drawn(party).is_empty()).await));
}

#[tokio::test(start_paused = true)]
async fn a_failing_model_never_stalls_a_turn_and_the_room_is_told_of_an_outage() {
    let cases = [
        (Always(999, Ok("")), 80, 24_000, true),
        (Always(999, Ok("")), 30, 15_000, true),
        (Always(1, Err(Failure::Busy { retry_after: None })), 80, 1_000, true),
        (Always(1, Err(Failure::Refused)), 80, 1_000, false),
        (Always(1, Ok("{\"shapes\": [{")), 80, 3_000, false),
    ];
    for (provider, draw_seconds, expected, is_outage) in cases {
        let mut night = with_model(provider, draw_seconds);
        let took = night
            .until(|party| ["reveal", "finished"].iter().any(|phase| party.view(0)["phase"] == *phase))
            .await;
        assert!(took.abs_diff(expected) < 600, "{took} is not about {expected}");
        assert_eq!(night.notices().contains(&"notice-bot-down"), is_outage);
        assert_eq!(night.party.players(0, "bot")[1]["sits_out"], is_outage);
    }
}

#[tokio::test(start_paused = true)]
async fn a_model_that_hangs_is_stood_in_for_once_and_then_costs_no_more_words() {
    let model = Model::new("m", Always(999, Ok("")));
    let mut night = Night::begin(
        Some(model),
        &[json!(["m", "normal"])],
        json!({"rounds": 2, "draw_seconds": 30, "custom_words": EASY_WORDS}),
    );
    assert!(night.until(|party| !drawn(party).is_empty()).await.abs_diff(15_000) < 600);
    night.until(|party| party.view(0)["role"] == "drawer").await;
    night.party.ok(0, json!({"type": "act", "action": {"type": "pass"}}));
    assert!(night.until(|party| party.view(0)["phase"] == "finished").await < 12_000);
    assert_eq!(night.party.view(0)["gallery"].as_array().unwrap().len(), 1);
}
