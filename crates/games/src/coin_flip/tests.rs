use parlor_engine::kit::{Conformance, TestTable};
use parlor_engine::{Event, Rng};
use serde_json::json;

use super::Face::{Heads, Tails};
use super::*;
use crate::common::checks::in_english;
use crate::common::uniform::assert_uniform;

impl Conformance for CoinFlip {
    const ENDS: bool = false;

    fn with_other_secrets(&self, _viewer: Viewer, _rng: &mut Rng) -> Option<Self> {
        None
    }

    fn spell(Action::Flip: &Action) -> String {
        "flip".into()
    }

    fn attempts(&self, _rng: &mut Rng) -> Vec<Action> {
        vec![Action::Flip]
    }
}

fn after(faces: &[Face]) -> View {
    let mut game = CoinFlip::default();
    for &face in faces {
        game.record(face);
    }
    game.view(Viewer::Seat(0))
}

fn printed(view: &View) -> Vec<String> {
    in_english(text::face(view))
}

#[test]
fn every_pair_of_flips_is_as_likely() {
    let mut table = TestTable::<CoinFlip>::new(1, json!({}), 0);
    let mut flip = || {
        table.act(0, Action::Flip).unwrap();
        *table.state().recent.last().unwrap() as usize
    };
    let mut pairs = [0; 4];
    for _ in 0..2000 {
        pairs[2 * flip() + flip()] += 1;
    }
    assert_uniform(&pairs);
    assert!(!table.game.is_over());
}

#[test]
fn the_tally_and_the_streak_outlast_the_recent_flips() {
    let view = after(&[[Heads; 12].as_slice(), &[Tails; 2]].concat());
    assert_eq!((view.heads, view.tails, view.streak, view.longest_streak), (12, 2, 2, 12));
    assert_eq!(view.recent, [[Heads; 8].as_slice(), &[Tails; 2]].concat());
}

#[test]
fn the_text_pictures_only_the_face_that_came_up() {
    let prompt = "Type “flip” to flip the coin.";
    assert_eq!(printed(&after(&[])), [prompt]);
    assert_eq!(printed(&after(&[Tails, Heads]))[..2], ["🪙 👤", "Heads!"]);
    assert_eq!(
        printed(&after(&[Heads, Tails, Tails])),
        [
            "🪙 🦅",
            "Tails, 2 in a row!",
            "● Heads: 1   ○ Tails: 2   Longest streak: 2",
            "Latest: ● ○ ○",
            prompt
        ]
    );
}

#[test]
fn other_input_repeats_the_prompt() {
    let view = after(&[]);
    assert_eq!(CoinFlip::parse(&view, " FLIP "), Ok(Action::Flip));
    for line in ["", "heads", "flip flip", "🪙"] {
        assert_eq!(CoinFlip::parse(&view, line), Err(msg!("coin-flip-prompt")), "{line}");
    }
}

#[test]
fn only_the_player_flips_and_finishing_counts_the_flips() {
    let mut table = TestTable::<CoinFlip>::new(1, json!({}), 0);
    let by_moderator = Event::Action { by: Viewer::Moderator, action: json!({"type": "flip"}) };
    assert_eq!(table.game.apply(0, by_moderator), Err(msg!("game-not-seated")));
    table.act(0, Action::Flip).unwrap();
    table.happen(Event::Stop);
    assert_eq!(printed(&table.view(0)).last().unwrap(), "1 flip in all");
}
