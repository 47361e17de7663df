use parlor_engine::kit::{Conformance, TestTable};
use parlor_engine::{Event, Rng};
use serde_json::json;

use super::*;
use crate::common::patience::PATIENCE;
use crate::common::uniform::assert_uniform;

type Table = TestTable<Spy>;

const NEXT: Action = Action::Next { step: None };

impl Conformance for Spy {
    fn with_other_secrets(&self, viewer: Viewer, rng: &mut Rng) -> Option<Self> {
        let (mut other, own) = (self.clone(), viewer.seat());
        let (round, count) = (&mut other.round, self.names.len());
        let others: Vec<Seat> = (0..count).filter(|&seat| Some(seat) != own).collect();
        let is_spy = own == Some(round.spy);
        if self.stage != Stage::Result && (is_spy || own.is_none()) {
            round.place = rng.below(round.places.len());
        }
        let is_masked = !matches!(self.stage, Stage::Result | Stage::Guess);
        if is_masked && !is_spy {
            round.spy = *rng.pick(&others)?;
        }
        for seat in others {
            let notes = &mut round.notes[seat];
            (notes.places, notes.suspects) = ([rng.below(5)].into(), [rng.below(count)].into());
            notes.vote = notes.vote.map(|vote| if is_masked { rng.below(count) } else { vote });
        }
        Some(other)
    }

    fn spell(action: &Action) -> String {
        match action {
            Action::Seen => "done".into(),
            Action::CallVote => "vote".into(),
            Action::Vote { seat } => format!("vote P{seat}"),
            Action::Guess { place } => (place + 1).to_string(),
            _ => "next".into(),
        }
    }

    fn attempts(&self, rng: &mut Rng) -> Vec<Action> {
        let (seat, place, crossed) = (rng.below(9), rng.below(30), rng.chance(1, 2));
        vec![
            Action::Peek,
            Action::CrossPlace { place, crossed },
            Action::CrossSuspect { seat, crossed },
            Action::Vote { seat },
            Action::Guess { place },
            NEXT,
        ]
    }
}

fn spy_of(table: &Table) -> Seat {
    table.game.roster().seats().position(|seat| table.view(seat).card.unwrap().spy).unwrap()
}

/// Ends the talk, and has each seat, counted from the spy's, vote for the one at its place in `votes`.
fn vote(table: &mut Table, votes: [usize; 4]) {
    let spy = spy_of(table);
    table.host(NEXT).unwrap();
    for (voter, vote) in votes.into_iter().enumerate() {
        table.act((spy + voter) % 4, Action::Vote { seat: (spy + vote) % 4 }).unwrap();
    }
}

fn points_from_spy(table: &Table) -> Vec<i64> {
    let mut points = table.public_view().points;
    points.rotate_left(spy_of(table));
    points
}

#[test]
fn one_random_seat_is_the_spy_and_the_rest_share_a_listed_place() {
    let mut counts = [0; 5];
    for seed in 0..200 {
        let table = Table::new(5, json!({}), seed);
        let spy = spy_of(&table);
        counts[spy] += 1;
        let card = |seat| table.game.view(Viewer::Seat(seat))["card"].clone();
        let place = card((spy + 1) % 5)["word"].clone();
        assert!(table.public_view().places.iter().any(|listed| place == *listed));
        for seat in 0..5 {
            assert_eq!(
                card(seat),
                if seat == spy { json!({"spy": true}) } else { json!({"spy": false, "word": place}) }
            );
        }
    }
    assert_uniform(&counts);
}

#[test]
fn a_catch_needs_the_most_votes_and_scores_add_up() {
    let mut table = Table::new(4, json!({"rounds": 2}), 0);
    vote(&mut table, [1, 0, 0, 2]);
    assert_eq!(points_from_spy(&table), [0, 1, 1, 1]);
    table.host(NEXT).unwrap();
    vote(&mut table, [1, 0, 0, 1]);
    assert_eq!(points_from_spy(&table), [2, 0, 0, 0]);
    assert_eq!(table.game.outcome().unwrap().scores.iter().sum::<i64>(), 5);
}

#[test]
fn a_caught_spy_gets_a_point_for_the_right_place_only() {
    for miss in [0, 1] {
        let mut table = Table::new(4, json!({"spy_guess": true}), 0);
        vote(&mut table, [1, 0, 0, 0]);
        assert_eq!(table.public_view().place, None);
        table.act(spy_of(&table), Action::Guess { place: (table.state().round.place + miss) % 24 }).unwrap();
        assert_eq!(points_from_spy(&table), [1 - miss as i64, 1, 1, 1]);
    }
}

#[test]
fn phones_that_sleep_through_the_talk_find_their_cards_and_the_vote() {
    let mut table = Table::new(4, json!({}), 0);
    let cards: Vec<_> = (0..4).map(|seat| table.view(seat).card).collect();
    (0..4).for_each(|seat| table.happen(Event::Away { seat }));
    table.wait(300_000);
    assert!(!table.game.can_go_on(), "the vote waits for somebody");
    (0..4).for_each(|seat| table.happen(Event::Back { seat }));
    assert_eq!((0..4).map(|seat| table.view(seat).card).collect::<Vec<_>>(), cards);
    assert_eq!((table.game.phase(), table.game.deadline()), ("vote", None));
}

#[test]
fn the_vote_goes_on_without_a_dropout() {
    let mut table = Table::new(4, json!({}), 0);
    table.happen(Event::Away { seat: 3 });
    (0..2).for_each(|seat| table.act(seat, Action::CallVote).unwrap());
    (0..3).for_each(|seat| table.act(seat, Action::Vote { seat: (seat + 1) % 3 }).unwrap());
    table.wait(PATIENCE - 1);
    assert!(!table.game.is_over());
    table.wait(1);
    assert!(table.game.is_over());
}

#[test]
fn a_round_whose_spy_leaves_scores_nothing() {
    let mut table = Table::new(4, json!({"rounds": 2}), 0);
    table.happen(Event::Leave { seat: spy_of(&table) });
    assert_eq!((table.game.phase(), table.game.scores()), ("result", vec![0; 4]));
}

#[test]
fn every_language_has_a_full_deck() {
    for language in Language::all() {
        assert_eq!(own_words(&built_in(language), 40), Ok(built_in(language)));
    }
}
