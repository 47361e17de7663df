use parlor_engine::kit::{Conformance, TestTable};
use parlor_engine::{Event, Rng};
use serde_json::json;

use super::*;
use crate::common::checks::in_english;
use crate::common::uniform::assert_uniform;

impl Conformance for Memory {
    fn with_other_secrets(&self, _viewer: Viewer, rng: &mut Rng) -> Option<Self> {
        let hidden: Vec<usize> = (0..CARDS).filter(|&cell| !self.is_over() && !self.is_up(cell)).collect();
        let mut sources = hidden.clone();
        rng.shuffle(&mut sources);
        let mut other = self.clone();
        for (cell, source) in hidden.into_iter().zip(sources) {
            other.faces[cell] = self.faces[source];
        }
        (other != *self).then_some(other)
    }

    fn spell(action: &Action) -> String {
        let name = |place: Place| grid::cell_name(place.row, place.column);
        match *action {
            Action::Flip { row, column } => grid::cell_name(row, column),
            Action::FlipTwo { first, second } => format!("{} {}", name(first), name(second)),
        }
    }

    fn attempts(&self, rng: &mut Rng) -> Vec<Action> {
        let [first, second] = [(); 2].map(|()| Place { row: rng.below(5), column: rng.below(4) });
        vec![Action::Flip { row: first.row, column: first.column }, Action::FlipTwo { first, second }]
    }
}

type Table = TestTable<Memory>;

fn cells_of(table: &Table, face: Face) -> Vec<usize> {
    (0..CARDS).filter(|&cell| table.state().faces[cell] == face).collect()
}

fn flip(table: &mut Table, cells: &[usize]) {
    for &cell in cells {
        table.act(table.state().turn, Action::flip(cell)).unwrap();
    }
}

fn miss(table: &mut Table) -> [usize; 2] {
    let cells = [Face::Star, Face::Umbrella].map(|face| cells_of(table, face)[0]);
    flip(table, &cells);
    cells
}

/// Each seat in turn finds so many pairs, and then misses.
fn played(pairs: &[usize]) -> Table {
    let mut table = Table::new(pairs.len(), json!({}), 0);
    let mut faces = Face::ALL.into_iter();
    for (seat, &count) in pairs.iter().enumerate() {
        if seat > 0 {
            miss(&mut table);
        }
        for face in faces.by_ref().take(count) {
            let pair = cells_of(&table, face);
            flip(&mut table, &pair);
        }
    }
    table
}

fn showing(table: &Table) -> Vec<usize> {
    let cards = table.public_view().cards;
    (0..CARDS).filter(|&cell| cards[cell].face.is_some()).collect()
}

fn printed(table: &Table) -> Vec<String> {
    in_english(table.game.text(Viewer::Public))
}

#[test]
fn a_pair_stays_up_scores_and_plays_again() {
    let mut table = played(&[0, 1]);
    assert_eq!((table.game.scores(), table.game.waiting_on()), (vec![0, 1], vec![1]));
    let star = cells_of(&table, Face::Star)[0];
    flip(&mut table, &[star]);
    assert_eq!((showing(&table).len(), table.public_view().pairs_left), (3, 7));
}

#[test]
fn a_miss_passes_the_turn_and_stays_up_until_the_next_pick() {
    let mut table = played(&[0, 0, 0]);
    let [first, second] = miss(&mut table);
    assert_eq!(
        (showing(&table), table.game.waiting_on()),
        (vec![first.min(second), first.max(second)], vec![0])
    );
    flip(&mut table, &[second]);
    assert_eq!(showing(&table), [second]);
}

#[test]
fn the_most_pairs_win_and_all_level_is_a_draw() {
    for (pairs, winners, ending) in [
        (&[8][..], vec![0], "All pairs in 8 tries!"),
        (&[3, 5], vec![1], "P1 wins!"),
        (&[4, 4], vec![], "It’s a draw."),
        (&[3, 2, 3], vec![0, 2], "The win is shared: P0, P2."),
    ] {
        let table = played(pairs);
        assert_eq!(table.game.outcome().unwrap().winners, winners);
        assert_eq!(printed(&table).last().unwrap(), ending);
    }
}

#[test]
fn someone_who_leaves_is_skipped_and_the_last_to_remain_wins() {
    let mut table = played(&[2, 0, 0]);
    let star = cells_of(&table, Face::Star)[0];
    flip(&mut table, &[star]);
    table.happen(Event::Leave { seat: 2 });
    assert_eq!((table.game.waiting_on(), table.public_view().open), (vec![0], None));
    miss(&mut table);
    miss(&mut table);
    assert_eq!(table.game.waiting_on(), [0]);
    table.happen(Event::Leave { seat: 0 });
    assert_eq!(table.game.outcome().unwrap().winners, [1]);
}

#[test]
fn a_stopped_game_shows_every_card() {
    let mut table = played(&[1]);
    table.happen(Event::Stop);
    assert_eq!((showing(&table).len(), table.game.outcome().unwrap().winners), (CARDS, vec![]));
}

#[test]
fn each_illegal_pick_has_its_own_reason() {
    let mut table = played(&[0, 1]);
    let [apple, star, moon] =
        [Face::Apple, Face::Star, Face::Moon].map(|face| name_of(cells_of(&table, face)[0]));
    assert_eq!(table.act(0, Action::flip(0)), Err(msg!("game-not-your-turn")));
    assert_eq!(table.act(1, Action::Flip { row: usize::MAX, column: 0 }), Err(grid::no_such_cell(4, 4)));
    let mut type_in = |line: &str| table.act(1, text::parse(line).unwrap());
    assert_eq!(type_in(&format!("{star} {apple}")), Err(msg!("memory-already-paired", cell = apple)));
    assert_eq!(type_in(&format!("{star} {star}")), Err(msg!("memory-same-card")));
    type_in(&star).unwrap();
    assert_eq!(type_in(&star), Err(msg!("memory-already-up", cell = star.as_str())));
    assert_eq!(type_in(&format!("{moon} {star}")), Err(msg!("memory-one-more", cell = star)));
}

#[test]
fn two_cards_on_one_line_are_the_same_as_one_at_a_time() {
    let mut singly = played(&[0]);
    flip(&mut singly, &[0, 5]);
    for line in ["A1 B2", "a1b2", " a 1, 2b", "1a-B2"] {
        let mut table = played(&[0]);
        table.act(0, text::parse(line).unwrap()).unwrap();
        assert_eq!(table.state(), singly.state(), "{line}");
    }
    for line in ["", "A", "A1 B", "A1 B2 C3", "E1", "A10", "é1"] {
        assert_eq!(text::parse(line), Err(msg!("memory-input")), "{line}");
    }
}

#[test]
fn the_text_face_shows_the_cards_the_score_and_the_pairs_left() {
    let table = played(&[0, 1]);
    let lines = printed(&table);
    let cards = lines[1..5].concat();
    assert_eq!((cards.matches('🍎').count(), cards.matches('⬜').count()), (2, 14));
    let apples: Vec<String> = cells_of(&table, Face::Apple).into_iter().map(name_of).collect();
    assert_eq!(lines[5], format!("P1 turned {}: a pair!", apples.join(" and ")));
    let status =
        ["P0: 0 pairs", "P1: 1 pair", "7 pairs left, 2 tries so far.", "P1, pick two cards, such as A1 B2."];
    assert_eq!(lines[6..], status);
}

#[test]
fn the_shuffle_and_a_random_opener_are_uniform() {
    let (mut faces, mut partners, mut openers) = ([0; CARDS * 8], [0; CARDS - 1], [0; 3]);
    for seed in 0..1500 {
        let table = Table::new(3, json!({"opener": "random"}), seed);
        let dealt = table.state();
        assert!(Face::ALL.iter().all(|&face| cells_of(&table, face).len() == 2));
        for (cell, &face) in dealt.faces.iter().enumerate() {
            faces[cell * 8 + face as usize] += 1;
        }
        partners[cells_of(&table, dealt.faces[0])[1] - 1] += 1;
        openers[dealt.turn] += 1;
    }
    faces.chunks(8).for_each(assert_uniform);
    assert_uniform(&partners);
    assert_uniform(&openers);
}
