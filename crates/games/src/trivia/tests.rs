use std::collections::BTreeSet;

use parlor_engine::kit::{Conformance, TestTable};
use parlor_engine::{Event, Rng};
use parlor_locales::Language;

use super::marking::Reply;
use super::*;
use crate::common::pile::own_cards;

type Table = TestTable<Trivia>;

const NEXT: Action = Action::Next { step: None };

impl Conformance for Trivia {
    fn with_other_secrets(&self, viewer: Viewer, rng: &mut Rng) -> Option<Self> {
        let (mut other, own) = (self.clone(), viewer.seat().and_then(|seat| self.teams[seat]));
        for (place, asked) in other.questions.iter_mut().enumerate().filter(|(_, asked)| !asked.is_revealed) {
            let is_up = place == self.at && matches!(self.stage, Stage::Question { .. });
            let count = asked.question.answers.len();
            if !is_up {
                asked.question.question.push('!');
            }
            if !(is_up && viewer == Viewer::Moderator && self.host == Host::Remote) {
                (asked.question.correct, asked.question.explanation) = (vec![rng.below(count)], None);
            }
            for (_, reply) in asked.replies.iter_mut().filter(|(team, _)| own != Some(*team)) {
                *reply = Reply::Choice(rng.below(count));
            }
            for (&team, wager) in &mut asked.wagers {
                let is_known =
                    own == Some(team) || (viewer == Viewer::Moderator && self.phones_of(team).is_empty());
                *wager += i64::from(!is_known);
            }
        }
        Some(other)
    }

    fn spell(action: &Action) -> String {
        match action {
            Action::Answer { choice, .. } => ["a", "B", "c", "D"][*choice].into(),
            Action::Wager { points } => points.to_string(),
            Action::Reveal => "reveal".into(),
            _ => "next".into(),
        }
    }

    fn attempts(&self, rng: &mut Rng) -> Vec<Action> {
        let (team, points) = (rng.below(7), rng.below(30) as i64 - 5);
        vec![
            Action::Join { team },
            answer(rng.below(6)),
            Action::Write { step: None, text: "Paris".into() },
            Action::Wager { points },
            Action::SetWager { team, points },
            Action::Mark { team, up: rng.chance(2, 3) },
            Action::First { team: Some(team) },
        ]
    }
}

fn answer(choice: usize) -> Action {
    Action::Answer { step: None, choice }
}

fn reply(table: &mut Table, seat: Seat, is_right: bool) {
    let right = table.state().questions[table.state().at].question.correct[0];
    table.act(seat, answer(if is_right { right } else { usize::from(right == 0) })).unwrap();
}

fn run(table: &mut Table, actions: impl IntoIterator<Item = Action>) {
    actions.into_iter().for_each(|action| table.host(action).unwrap());
}

fn first_question(phones: usize, settings: Value) -> Table {
    let mut table = Table::new(phones, settings, 0);
    run(&mut table, [NEXT]);
    table
}

#[test]
fn the_host_alone_runs_a_game_without_phones() {
    let mut table = first_question(
        0,
        json!({"speed_count": 1, "choice_count": 1, "teams": 3, "team_names": ["", "Owls"]}),
    );
    assert_eq!(table.game.deadline(), None);
    let (first, mark) = (|team| Action::First { team: Some(team) }, |team, up| Action::Mark { team, up });
    run(&mut table, [Action::Reveal, first(0), first(1), first(1), NEXT, NEXT, Action::Reveal]);
    run(&mut table, [mark(0, true), mark(1, true), mark(2, false), NEXT, NEXT]);
    assert_eq!(table.state().totals(), [10, 20, -10]);
    let wager = |team, points| Action::SetWager { team, points };
    assert_eq!(table.host(wager(1, 11)), Err(msg!("trivia-wager-range", max = 10)));
    assert_eq!(table.host(wager(2, 1)), Err(msg!("trivia-wager-range", max = 0)));
    run(&mut table, [wager(0, 5), wager(1, 10), NEXT, Action::Reveal]);
    run(&mut table, [mark(0, true), mark(0, true), mark(1, true), mark(1, false), NEXT]);
    assert_eq!((table.state().totals(), table.public_view().winners), (vec![15, 10, -10], vec![0]));

    let say = |cell: &Line| match cell {
        Line::Literal(text) => text.clone(),
        Line::Message(message) => Language::ENGLISH.say(message),
    };
    let owls: Vec<String> = table.game.results().iter().map(|row| say(&row[6])).collect();
    assert_eq!(owls, ["Owls: points", "10", "10", "-10", "10"]);
}

#[test]
fn five_taps_score_once_and_a_teams_first_answer_stands() {
    let mut table = first_question(4, json!({"speed_count": 0}));
    (0..5).for_each(|_| reply(&mut table, 0, true));
    let right = table.view(2).teams[0].choice.unwrap();
    assert_eq!(table.act(2, answer((right + 1) % 4)), Err(msg!("trivia-answered")));
    table.wait(30_000);
    assert_eq!(table.act(1, answer(right)), Err(msg!("trivia-closed")));
    assert_eq!(table.game.scores(), [0; 4]);
    run(&mut table, [Action::Reveal]);
    assert_eq!(table.game.scores(), [10, 0, 10, 0]);
}

#[test]
fn the_first_right_buzz_scores_and_a_wrong_one_before_it_costs() {
    let mut table = first_question(40, json!({"mode": "solo"}));
    for (seat, is_right) in [(3, false), (1, true), (0, true), (2, false)] {
        reply(&mut table, seat, is_right);
    }
    run(&mut table, [Action::Reveal]);
    assert_eq!(table.game.scores()[..5], [0, 10, 0, -10, 0]);
}

#[test]
fn a_wager_by_phone_is_won_or_lost_and_a_dropout_holds_nothing_up() {
    let mut table = first_question(3, json!({"mode": "solo", "speed_count": 0, "choice_count": 1}));
    (0..3).for_each(|seat| reply(&mut table, seat, true));
    run(&mut table, [Action::Reveal, NEXT, NEXT]);
    (0..2).for_each(|seat| table.act(seat, Action::Wager { points: 4 }).unwrap());
    table.happen(Event::Away { seat: 2 });
    run(&mut table, [NEXT]);
    (0..2).for_each(|seat| reply(&mut table, seat, seat == 0));
    run(&mut table, [Action::Reveal, NEXT]);
    assert_eq!(table.game.outcome().unwrap().scores, [14, 6, 10]);
}

#[test]
fn only_a_remote_sees_the_answer_early() {
    let sees = ["screen", "remote", "player"].map(|host| {
        let table = first_question(1, json!({"host": host}));
        [Viewer::Moderator, Viewer::Public, Viewer::Seat(0)]
            .map(|viewer| table.state().view(viewer).question.unwrap().key.is_some())
    });
    assert_eq!(sees, [[false; 3], [true, false, false], [false; 3]]);
}

#[test]
fn a_picture_with_one_answer_is_answered_in_writing() {
    let with = |picture: &str| json!({"picture_questions": [{"question": "Where?", "answers": ["Zürich"], "correct": [0], "picture": picture}]});
    let mut table = first_question(2, with(&"a".repeat(64)));
    assert!(!table.game.view(Viewer::Public).to_string().contains("rich"));
    for (seat, text) in ["zurich", "Munich"].into_iter().enumerate() {
        table.act(seat, Action::Write { step: None, text: text.into() }).unwrap();
    }
    run(&mut table, [Action::Reveal]);
    assert_eq!(table.game.scores(), [10, 0]);
    let refusal = Table::deal(Vec::new(), &with("../../metrics"), &[], 0).err();
    assert_eq!(
        refusal,
        Some(msg!("party-bad-entry", place = 1, reason = msg!("trivia-picture-not-uploaded")))
    );
}

#[test]
fn answers_are_shuffled_where_the_right_one_is_always_in_the_same_place() {
    let question = |number: usize| json!({"question": format!("{number}?"), "answers": ["yes", "no", "never"], "correct": [0]});
    let own: Vec<Value> = (0..30).map(question).collect();
    let table = Table::new(
        0,
        json!({"choice_questions": own, "choice_count": 100, "speed_count": 0, "wager": false}),
        0,
    );
    let asked = &table.state().questions;
    assert!(asked.len() == 30 && asked.iter().all(|asked| asked.right_answers() == ["yes"]));
    assert_eq!(asked.iter().map(|asked| asked.question.correct[0]).collect::<BTreeSet<_>>().len(), 3);
}

#[test]
fn every_language_has_a_full_deck() {
    for language in Language::all() {
        let questions = Round::ALL.map(|round| round.built_in(language)).concat();
        assert!(questions.len() >= 100);
        assert_eq!(own_cards(&questions, |question| question.clean(false)).unwrap().len(), questions.len());
    }
}

#[test]
fn settings_that_play_would_overlook_are_bounded_too() {
    let refusal = |settings: Value| {
        parlor_engine::Rules::of::<Trivia>().deck(&settings, &[]).err().map(|reason| reason.key)
    };
    assert_eq!(refusal(json!({"team_names": ["", " ", "Owls"]})), None);
    assert_eq!(refusal(json!({"team_names": ["a", "b", "c".repeat(99)]})).unwrap(), "party-too-long");
    assert_eq!(refusal(json!({"team_names": [" ".repeat(9_999)]})).unwrap(), "party-too-long");
    let question = json!({"question": "Q?", "answers": ["a", "b"], "correct": vec![0; 9]});
    assert_eq!(refusal(json!({"choice_questions": [question]})).unwrap(), "party-bad-entry");
}
