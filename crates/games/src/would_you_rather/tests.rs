use parlor_engine::kit::{Conformance, TestTable};
use parlor_engine::{Event, Rng, Transcript};

use super::Side::{A, B};
use super::*;

type Table = TestTable<WouldYouRather>;

const NEXT: Action = Action::Next { step: None };

impl Conformance for WouldYouRather {
    fn with_other_secrets(&self, viewer: Viewer, rng: &mut Rng) -> Option<Self> {
        let mut other = self.clone();
        for (_, player) in
            other.players.iter_mut().enumerate().filter(|(seat, _)| viewer != Viewer::Seat(*seat))
        {
            let mut side = || [A, B][rng.below(2)];
            player.ballot = player.ballot.map(|_| Ballot { side: side(), majority: Some(side()) });
        }
        let shown = self.splits.len() + usize::from(self.stage == Stage::Voting);
        other.questions[shown..].iter_mut().for_each(|question| question.a.push('!'));
        Some(other)
    }

    fn spell(action: &Action) -> String {
        match action {
            Action::Vote { side, majority: Some(majority), .. } => format!("{side:?} {majority:?}"),
            Action::Vote { side, .. } => format!("{side:?}"),
            Action::Reveal => "reveal".into(),
            Action::Next { .. } => "next".into(),
            _ => "skip".into(),
        }
    }

    fn attempts(&self, _rng: &mut Rng) -> Vec<Action> {
        vec![write("Fly", "Swim"), write("Fly", " "), vote(A, None), Action::Reveal, NEXT]
    }
}

fn write(a: &str, b: &str) -> Action {
    Action::Write { a: a.into(), b: b.into() }
}

fn vote(side: Side, majority: Option<Side>) -> Action {
    Action::Vote { step: None, side, majority }
}

fn revealed(settings: Value, ballots: &[(Side, Side)]) -> Table {
    let mut table = Table::new(ballots.len(), settings, 0);
    for (seat, &(side, majority)) in ballots.iter().enumerate() {
        (0..5).for_each(|_| table.act(seat, vote(side, Some(majority))).unwrap());
    }
    assert!(table.public_view().splits.is_empty());
    assert_eq!(table.act(0, Action::Reveal), Err(msg!("host-only")));
    table.host(Action::Reveal).unwrap();
    table
}

#[test]
fn five_taps_vote_once_and_guessing_the_majority_scores() {
    let table = revealed(json!({"guess_majority": true}), &[(A, B), (A, A), (B, A)]);
    let split = &table.public_view().splits[0];
    assert_eq!((split.votes, split.percent, split.quip), ([2, 1], [67, 33], None));
    assert_eq!(table.game.scores(), [0, 1, 1]);
    assert_eq!(revealed(json!({}), &[(A, A), (A, A)]).game.scores(), [0, 0]);
}

#[test]
fn the_transcript_has_totals_and_is_the_same_whoever_voted_for_what() {
    let transcript = |ballots: &[(Side, Side)]| {
        let mut table = revealed(json!({}), ballots);
        table.happen(Event::Stop);
        Transcript::public(&table.game).unwrap()
    };
    let mut one = transcript(&[(A, A), (A, A), (B, A)]);
    assert_eq!(one, transcript(&[(B, A), (A, A), (A, A)]));
    assert_eq!(one.verify(&crate::catalogue()), Ok(()));

    let votes = &mut one.totals.as_mut().unwrap()[0]["votes"];
    assert_eq!(std::mem::replace(votes, json!([3, 0])), json!([2, 1]));
    assert_eq!(one.verify(&crate::catalogue()), Err(msg!("verify-totals")));
}

#[test]
fn a_tie_gets_a_quip_and_no_points() {
    let table = revealed(json!({"guess_majority": true}), &[(A, A), (B, B)]);
    assert!(table.public_view().splits[0].quip.is_some());
    assert_eq!(table.game.scores(), [0, 0]);
}

#[test]
fn the_players_questions_all_come_up_and_a_dropout_holds_nothing_up() {
    let mut table = Table::new(3, json!({"players_add": true, "rounds": 3}), 0);
    table.act(0, write("Fly", "Swim")).unwrap();
    table.act(1, write("<b>Tea</b>", "Cocoa")).unwrap();
    table.happen(Event::Away { seat: 2 });
    table.host(NEXT).unwrap();
    while !table.game.is_over() {
        table.act(0, vote(A, None)).unwrap();
        table.host(Action::Reveal).unwrap();
        table.host(NEXT).unwrap();
    }
    let asked: Vec<String> = table.public_view().splits.into_iter().map(|split| split.question.a).collect();
    assert!(asked.len() == 3 && asked.contains(&"Fly".into()) && asked.contains(&"<b>Tea</b>".into()));
}

#[test]
fn a_short_list_is_played_once() {
    let table = Table::new(2, json!({"questions": [{"a": "Up", "b": "Down"}, {"a": "Up", "b": "Down"}]}), 0);
    assert_eq!(table.public_view().rounds, 1);
}

#[test]
fn every_language_has_a_full_deck() {
    for questions in Language::all().map(built_in) {
        assert!(questions.len() >= 40);
        assert_eq!(own_cards(&questions, Dilemma::clean), Ok(questions));
    }
}
