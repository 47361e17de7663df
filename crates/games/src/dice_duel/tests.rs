use std::cmp::Ordering;

use parlor_engine::kit::{Conformance, TestTable};
use parlor_engine::{Event, Level, Player};
use serde_json::{Value, json};

use super::*;
use crate::common::checks::in_english;
use crate::common::uniform::{assert_proportions, assert_uniform};

type Table = TestTable<DiceDuel>;

impl Conformance for DiceDuel {
    fn with_other_secrets(&self, _viewer: Viewer, _rng: &mut Rng) -> Option<Self> {
        None
    }

    fn spell(Action::Roll: &Action) -> String {
        "roll".into()
    }

    fn attempts(&self, _rng: &mut Rng) -> Vec<Action> {
        vec![Action::Roll]
    }
}

fn against_computer(settings: Value, seed: u64) -> Table {
    Table::deal(vec![Player::human("Ann"), Player::bot("Bot", Level::Normal)], &settings, &[], seed).unwrap()
}

fn printed(view: &View, table: &Table) -> Vec<String> {
    in_english(text::face(view, table.game.roster()))
}

#[test]
fn both_sides_roll_fair_dice_and_the_higher_total_scores() {
    let mut table = against_computer(json!({"endless": true}), 0);
    let mut pairs = [[0; 36]; 2];
    let [mut won, mut lost, mut tied] = [0; 3];
    for _ in 0..3000 {
        table.act(0, Action::Roll).unwrap();
        let rolls = table.view(0).rolls.map(Option::unwrap);
        for (counts, Roll { dice: [first, second], total }) in pairs.iter_mut().zip(rolls) {
            assert_eq!(total, first + second);
            counts[(6 * (first - 1) + second - 1) as usize] += 1;
        }
        match rolls[0].total.cmp(&rolls[1].total) {
            Ordering::Greater => won += 1,
            Ordering::Less => lost += 1,
            Ordering::Equal => tied += 1,
        }
    }
    assert_uniform(&pairs[0]);
    assert_uniform(&pairs[1]);
    // Of the 1296 throws of four dice, 146 are ties.
    assert_proportions(&[won, lost, tied], &[575, 575, 146]);
    assert_eq!(table.game.scores(), [won as i64, lost as i64]);

    table.happen(Event::Stop);
    assert_eq!(table.game.outcome().unwrap().winners, [usize::from(lost > won)]);
}

#[test]
fn the_default_is_the_best_of_five() {
    for seed in 0..20 {
        let mut table = against_computer(json!({}), seed);
        while !table.game.is_over() {
            table.act(0, Action::Roll).unwrap();
        }
        let outcome = table.game.outcome().unwrap();
        assert_eq!(outcome.scores[outcome.winners[0]], 3);
        assert!(outcome.scores[1 - outcome.winners[0]] < 3);
    }
}

#[test]
fn the_computer_is_not_waited_on_in_the_first_seat_either() {
    let players = vec![Player::bot("Bot", Level::Normal), Player::human("Ann")];
    let mut table = Table::deal(players, &json!({}), &[], 0).unwrap();
    table.act(1, Action::Roll).unwrap();
    assert!(table.view(1).rolls.iter().all(Option::is_some));
    assert_eq!(table.game.waiting_on(), [1]);
}

#[test]
fn two_people_each_roll_their_own() {
    let mut table = Table::new(2, json!({}), 0);
    for round in 1..=2 {
        assert_eq!(table.act(1, Action::Roll), Err(msg!("game-not-your-turn")));
        table.act(0, Action::Roll).unwrap();
        let view = table.public_view();
        assert_eq!((view.round, view.rolls[1], view.round_winner), (round, None, None));
        assert_eq!(table.act(0, Action::Roll), Err(msg!("game-not-your-turn")));
        table.act(1, Action::Roll).unwrap();
        assert_eq!(table.public_view().rolls[0], view.rolls[0]);
    }
    table.happen(Event::Leave { seat: 0 });
    assert_eq!(table.game.outcome().unwrap().winners, [1]);
}

#[test]
fn the_text_face_gives_both_totals_the_winner_and_the_score() {
    let table = against_computer(json!({}), 0);
    let mut game = table.state().clone();
    game.rolls = [Some(Roll { dice: [3, 5], total: 8 }), Some(Roll { dice: [6, 1], total: 7 })];
    game.score.award_round(0);
    assert_eq!(
        printed(&game.view(Viewer::Seat(0)), &table),
        [
            "🎲 Ann: 3 + 5 = 8",
            "🎲 Bot: 6 + 1 = 7",
            "Ann takes the round.",
            "Score (best of 5) – Ann: 1, Bot: 0",
            "Ann, type “roll”."
        ]
    );
    game.rolls[1] = game.rolls[0];
    game.score.best_of = None;
    game.score.stop();
    assert_eq!(
        printed(&game.view(Viewer::Public), &table)[2..],
        ["A tie: nobody scores.", "Score – Ann: 1, Bot: 0", "Ann wins!"]
    );
}

#[test]
fn other_input_is_told_to_roll() {
    let view = against_computer(json!({}), 0).view(0);
    assert_eq!(DiceDuel::parse(&view, "Roll"), Ok(Action::Roll));
    assert_eq!(DiceDuel::parse(&view, "6 6"), Err(msg!("dice-duel-input")));
}
