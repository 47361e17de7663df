use parlor_engine::kit::{Conformance, TestTable};
use parlor_engine::{Event, Rng};
use serde_json::json;

use super::*;
use crate::common::uniform::assert_uniform;

type Table = TestTable<Minesweeper>;

impl Conformance for Minesweeper {
    /// Moves bombs to other hidden squares wherever no open number can tell.
    fn with_other_secrets(&self, _viewer: Viewer, rng: &mut Rng) -> Option<Self> {
        let mut other = self.clone();
        let hidden: Vec<usize> = (self.field.all() - self.open).iter().collect();
        let witnesses = |square| self.field.around(square) & self.open;
        for from in self.field.bombs.iter() {
            let to = *rng.pick(&hidden)?;
            if !other.field.bombs.has(to) && self.start != Some(to) && witnesses(from) == witnesses(to) {
                other.field.bombs = (other.field.bombs - Squares::only(from)) | Squares::only(to);
            }
        }
        (!self.is_over() && other != *self).then_some(other)
    }

    fn spell(action: &Action) -> String {
        match *action {
            Action::Dig { row, column } => grid::cell_name(row, column),
            Action::Flag { row, column } => format!("flag {}", grid::cell_name(row, column)),
            Action::Unflag { row, column } => format!("unflag {}", grid::cell_name(row, column)),
        }
    }

    fn attempts(&self, rng: &mut Rng) -> Vec<Action> {
        let (row, column) = (rng.below(self.field.side + 1), rng.below(self.field.side));
        vec![Action::Dig { row, column }, Action::Flag { row, column }, Action::Unflag { row, column }]
    }
}

fn enter(table: &mut Table, line: &str) -> Result<(), Message> {
    table.act(0, Minesweeper::parse(&table.view(0), line)?)
}

/// The board of `a_seed_always_gives_the_same_board`, after some typed lines.
fn after(lines: &[&str]) -> Table {
    let mut table = Table::new(1, json!({}), 1);
    for line in lines {
        enter(&mut table, line).unwrap_or_else(|why| panic!("{line}: {why:?}"));
    }
    table
}

fn rows(table: &Table) -> Vec<String> {
    let literal = |line| if let Line::Literal(row) = line { Some(row) } else { None };
    table.game.text(Viewer::Public).into_iter().filter_map(literal).skip(1).collect()
}

fn last_line(table: &Table) -> Line {
    table.game.text(Viewer::Public).pop().unwrap()
}

#[test]
fn a_seed_always_gives_the_same_board() {
    let mut table = after(&[]);
    assert_eq!(rows(&table)[..2], ["A □  □  □  □  □", "B □  ⭐ □  □  □"]);
    table.happen(Event::Stop);
    let board =
        ["A 0  0  1  1  1", "B 0  0  1  💣 2", "C 1  1  1  3  💣", "D 💣 2  0  2  💣", "E 💣 2  0  1  1"];
    assert_eq!(rows(&table), board);
    // These change if the solver does, and then old transcripts no longer replay.
    for (size, bombs, sum) in [("5x5", 5, 1185), ("9x9", 10, 7764), ("16x16", 40, 100_978)] {
        let bombs_of = |seed| Table::new(1, json!({"size": size}), seed).state().field.bombs.iter();
        let squares: Vec<usize> = (0..20).flat_map(bombs_of).collect();
        assert_eq!((squares.len(), squares.iter().sum()), (20 * bombs, sum));
    }
}

#[test]
fn zeros_open_their_neighbours_and_sweep_wrong_flags_away() {
    let table = after(&["flag A1", "f D1", "B2"]);
    assert_eq!(
        rows(&table)[..4],
        ["A 0  0  1  □  □", "B 0  0  1  □  □", "C 1  1  1  □  □", "D 🚩 □  □  □  □"]
    );
    let view = table.public_view();
    assert_eq!((view.last, view.flags, view.start), (Some(Last::Dug { cell: 6, opened: 9 }), vec![15], None));
    assert_eq!((view.safe_left, view.ending), (11, None));
}

#[test]
fn opening_every_safe_square_wins_with_no_need_for_flags() {
    let mut table = after(&["B2", "D3", "A4", "dig a 5", "5b"]);
    table.wait(4200);
    enter(&mut table, "E5").unwrap();
    let outcome = table.game.outcome().unwrap();
    assert_eq!((outcome.winners, outcome.scores), (vec![0], vec![1]));
    assert_eq!(table.view(0).ending.unwrap().seconds, 5);
    assert_eq!(last_line(&table), Line::Message(msg!("minesweeper-cleared")));
}

#[test]
fn a_bomb_loses_and_shows_the_whole_board_as_does_leaving() {
    let exploded = after(&["B2", "B4"]);
    assert_eq!(last_line(&exploded), Line::Message(msg!("minesweeper-exploded", cell = "B4")));
    let mut left = after(&["B2"]);
    left.happen(Event::Leave { seat: 0 });
    for table in [exploded, left] {
        assert!(table.game.outcome().unwrap().winners.is_empty());
        let board = rows(&table).concat();
        assert_eq!((board.matches('💣').count(), board.contains('□')), (5, false));
    }
}

#[test]
fn digging_a_satisfied_number_opens_around_it_and_trusts_the_flags() {
    let right = after(&["B2", "flag B4", "A3"]);
    assert_eq!(rows(&right)[..2], ["A 0  0  1  1  □", "B 0  0  1  🚩 □"]);
    let wrong = after(&["B2", "flag A4", "A3"]);
    assert_eq!(wrong.view(0).ending.unwrap().exploded, Some(8));
}

#[test]
fn each_refusal_has_its_own_reason() {
    let mut table = after(&["B2", "flag D1", "flag E5", "flag E5"]);
    let refusals = [
        ("D1", msg!("minesweeper-is-flagged", cell = "D1")),
        ("A1", msg!("minesweeper-nothing-around", cell = "A1")),
        ("A3", msg!("minesweeper-flags-differ", cell = "A3", number = 1, flags = 0)),
        ("flag A1", msg!("minesweeper-is-open", cell = "A1")),
        ("unflag E5", msg!("minesweeper-has-no-flag", cell = "E5")),
        ("flag", grid::no_such_cell(5, 5)),
        ("F1 💣", msg!("minesweeper-unreadable", last = "E5")),
        ("", msg!("minesweeper-unreadable", last = "E5")),
    ];
    for (line, reason) in refusals {
        assert_eq!(enter(&mut table, line), Err(reason));
    }
    assert_eq!(table.act(0, Action::Flag { row: 3, column: 0 }).unwrap_err().key, "minesweeper-has-flag");
    assert_eq!(table.act(0, Action::Dig { row: usize::MAX, column: 0 }), Err(grid::no_such_cell(5, 5)));
    let action = json!({"type": "dig", "row": 4, "column": 4});
    assert_eq!(
        table.game.apply(0, Event::Action { by: Viewer::Moderator, action }),
        Err(msg!("game-not-seated"))
    );
}

#[test]
fn f_is_a_row_before_it_is_a_flag() {
    let view = Table::new(1, json!({"size": "9x9"}), 0).view(0);
    assert_eq!(Minesweeper::parse(&view, "f 3"), Ok(Action::Dig { row: 5, column: 2 }));
    assert_eq!(Minesweeper::parse(&view, "F f 3"), Ok(Action::Flag { row: 5, column: 2 }));
}

/// Plays a 5x5 board from the view alone, with none of the game's own reasoning: it keeps each of
/// the 53,130 layouts that fits the numbers, and digs only squares that are safe in all of them.
fn wins_without_guessing(table: &mut Table, mut layouts: Vec<u32>) -> bool {
    loop {
        let cells = table.view(0).cells;
        for (cell, number) in cells.iter().enumerate().filter_map(|(cell, number)| Some((cell, (*number)?))) {
            let touches =
                |other: &usize| (other / 5).abs_diff(cell / 5) < 2 && (other % 5).abs_diff(cell % 5) < 2;
            let block: u32 = (0..25).filter(touches).map(|other| 1 << other).sum();
            layouts
                .retain(|layout| layout >> cell & 1 == 0 && (layout & block).count_ones() as usize == number);
        }
        let risky = layouts.iter().fold(0, |all, layout| all | layout);
        let Some(safe) = (0..25).find(|&cell| cells[cell].is_none() && risky >> cell & 1 == 0) else {
            return table.game.outcome().is_some_and(|outcome| outcome.winners == [0]);
        };
        table.act(0, Action::Dig { row: safe / 5, column: safe % 5 }).unwrap();
    }
}

#[test]
fn logic_alone_wins_from_the_safe_start_but_the_first_dig_does_not() {
    let layouts = (0..5).fold(vec![0_u32], |fewer, _| {
        let above = |layout: u32| (u32::BITS - layout.leading_zeros()..25).map(move |bit| layout | 1 << bit);
        fewer.into_iter().flat_map(above).collect()
    });
    assert_eq!(layouts.len(), 53_130);
    for seed in 0..200 {
        let mut table = Table::new(1, json!({}), seed);
        let start = table.view(0).start.unwrap();
        table.act(0, Action::Dig { row: start / 5, column: start % 5 }).unwrap();
        assert!(table.view(0).cells[start] == Some(0) && table.view(0).safe_left >= 5, "seed {seed}");
        assert!(wins_without_guessing(&mut table, layouts.clone()), "seed {seed}");
    }
    // The check can fail: without the help, some boards need a guess even after a zero.
    let needs_a_guess = |seed| {
        let mut table = Table::new(1, json!({"safe_start": false}), seed);
        let field = table.state().field;
        (field.all() - field.bombs).iter().find(|&cell| field.number(cell) == 0).is_some_and(|zero| {
            table.act(0, Action::Dig { row: zero / 5, column: zero % 5 }).unwrap();
            !wins_without_guessing(&mut table, layouts.clone())
        })
    };
    assert!((0..20).any(needs_a_guess));
}

#[test]
fn without_the_help_no_start_is_marked_and_bombs_fall_uniformly() {
    for (size, squares, deals) in [("5x5", 25, 1000), ("9x9", 81, 400), ("16x16", 256, 200)] {
        let mut counts = vec![0; squares];
        for seed in 0..deals {
            let table = Table::new(1, json!({"size": size, "safe_start": false}), seed);
            assert_eq!(table.state().start, None);
            table.state().field.bombs.iter().for_each(|square| counts[square] += 1);
        }
        assert_uniform(&counts);
    }
}
