use std::collections::{BTreeMap, BTreeSet};

use parlor_engine::kit::{Conformance, TestTable};
use parlor_engine::{Event, Rng};
use parlor_locales::Language;
use serde_json::json;

use super::*;
use crate::common::checks::in_english;
use crate::common::uniform::assert_uniform;

type Table = TestTable<Sudoku>;

impl Conformance for Sudoku {
    /// The solution follows from the givens, so there is no secret.
    fn with_other_secrets(&self, _viewer: Viewer, _rng: &mut Rng) -> Option<Self> {
        None
    }

    fn spell(action: &Action) -> String {
        match *action {
            Action::Place { row, column, digit } => format!("{} {digit}", grid::cell_name(row, column)),
            Action::Erase { row, column } => format!("erase {}", grid::cell_name(row, column)),
            Action::Hint => "hint".into(),
        }
    }

    fn attempts(&self, rng: &mut Rng) -> Vec<Action> {
        let (row, column, digit) = (rng.below(5), rng.below(4), rng.below(6));
        vec![Action::Place { row, column, digit }, Action::Erase { row, column }, Action::Hint]
    }
}

fn enter(table: &mut Table, line: &str) -> Result<(), Message> {
    table.act(0, Sudoku::parse(&table.view(0), line)?)
}

fn printed(table: &Table) -> Vec<String> {
    in_english(table.game.text(Viewer::Public))
}

/// Every full board, found with none of the game's own code.
fn full_boards() -> Vec<Vec<usize>> {
    let see =
        |a: usize, b: usize| a / 4 == b / 4 || a % 4 == b % 4 || (a / 8, a % 4 / 2) == (b / 8, b % 4 / 2);
    (0..16).fold(vec![vec![]], |boards: Vec<Vec<usize>>, cell| {
        let longer = boards.iter().flat_map(|board| (1..=4).map(move |digit| (board, digit)));
        longer
            .filter(|(board, digit)| (0..cell).all(|other| !see(cell, other) || board[other] != *digit))
            .map(|(board, digit)| [board.as_slice(), &[digit]].concat())
            .collect()
    })
}

/// The puzzle of `a_seed_always_gives_the_same_puzzle`, after some typed lines.
fn after(lines: &[&str]) -> Table {
    let mut table = Table::new(1, json!({"givens": 4}), 1);
    for line in lines {
        enter(&mut table, line).unwrap_or_else(|why| panic!("{line}: {why:?}"));
    }
    table
}

#[test]
fn a_seed_always_gives_the_same_puzzle() {
    let rows = ["A  □  1 | □  □", "B  3  □ | □  □", "   -----+-----", "C  □  □ | □  □", "D  4  □ | □  3"];
    assert_eq!(printed(&after(&[]))[1..6], rows);
}

#[test]
fn each_refusal_has_its_own_reason_and_a_clash_names_its_group_and_square() {
    let mut table = after(&["A3 2"]);
    let refusals = [
        ("A4 1", "There is already a 1 in row A, at A2."),
        ("C3 2", "There is already a 2 in column 3, at A3."),
        ("C3 3", "There is already a 3 in the bottom right box, at D4."),
        ("B4 2", "There is already a 2 in the top right box, at A3."),
        ("A3 2", "A3 has a 2 already."),
        ("A2 4", "The digit at A2 is part of the puzzle, and stays."),
        ("erase A2", "The digit at A2 is part of the puzzle, and stays."),
        ("erase A1", "A1 is blank already."),
        ("A1 5", "Use a digit from 1 to 4."),
        ("E1 2", "Name a square from A1 to D4."),
    ];
    for (line, reason) in refusals {
        assert_eq!(Language::ENGLISH.say(&enter(&mut table, line).unwrap_err()), reason);
    }
    let by_moderator = Event::Action { by: Viewer::Moderator, action: json!({"type": "hint"}) };
    assert_eq!(table.game.apply(0, by_moderator), Err(msg!("game-not-seated")));
}

#[test]
fn a_hint_points_out_a_wrong_digit_then_erases_it_and_only_then_fills_squares() {
    let mut table = after(&["A3 2"]);
    let lessons = [
        ("The 2 at A3 clashes with nothing yet, but it leads to a dead end.", Some(2)),
        ("The wrong 2 at A3 is erased.", None),
        ("A3 is 3: there must be a 3 in row A, and it fits nowhere else.", Some(3)),
    ];
    for (lesson, digit) in lessons {
        enter(&mut table, "hint").unwrap();
        assert_eq!((printed(&table)[6].as_str(), table.view(0).cells[2]), (lesson, digit));
    }
    assert!(matches!(table.view(0).last, Some(Last::Explained(step)) if step.because == [4, 15]));
    let lesson = "A1 is 2: it is the last blank in row A, and only 2 is missing.";
    assert_eq!(printed(&after(&["A3 3", "A4 4", "hint"]))[6], lesson);
}

#[test]
fn a_square_that_sees_three_digits_takes_the_fourth() {
    let board = Board::default().with(2, Some(1)).with(5, Some(2)).with(8, Some(3));
    let step = Step { cell: 0, digit: 4, reason: logic::Reason::OnlyDigit, because: vec![2, 5, 8] };
    assert_eq!(logic::only_digit(&board, 0), Some(step));
    assert_eq!(logic::only_digit(&board, 15), None);
}

#[test]
fn digits_can_be_changed_and_a_full_board_wins_with_its_hints_counted() {
    let mended = after(&["A3 2", "hint", "A3 3"]).view(0);
    assert_eq!((mended.wrong, mended.cells[2]), (None, Some(3)));
    let mut table = after(&["A3 2", "hint", "erase A3"]);
    for line in "A1 2,A3 3,A4 4,B2 4,B3 2,B4 1,C1 1,C2 3,C3 4,C4 2,D2 2,D3 1".split(',') {
        enter(&mut table, line).unwrap();
    }
    assert_eq!(table.game.outcome().unwrap().winners, [0]);
    assert_eq!(printed(&table)[6..], ["Wrote 1 at D3.", "Solved with 1 hint!"]);
}

#[test]
fn every_puzzle_has_exactly_one_solution_and_hints_alone_reach_it() {
    let boards = full_boards();
    assert_eq!(boards.len(), 288);
    let mut puzzles = BTreeSet::new();
    for (seed, givens) in (0..140).zip((4..=10).cycle()) {
        let mut table = Table::new(1, json!({"givens": givens}), seed);
        let cells = table.view(0).cells;
        let fits = |board: &&Vec<usize>| (0..16).all(|cell| cells[cell].is_none_or(|d| d == board[cell]));
        let solutions: Vec<_> = boards.iter().filter(fits).collect();
        assert_eq!((solutions.len(), cells.iter().flatten().count()), (1, givens), "seed {seed}");
        puzzles.insert(cells);

        while table.act(0, Action::Hint).is_ok() {}
        let view = table.view(0);
        assert_eq!(&view.cells.into_iter().flatten().collect::<Vec<_>>(), solutions[0]);
        assert_eq!((view.hints, view.solution.as_ref()), (16 - givens, Some(solutions[0])));
    }
    assert_eq!(puzzles.len(), 140, "a puzzle came twice");
}

#[test]
fn every_solution_has_a_puzzle_of_four_givens() {
    let mut rng = Rng::from_number(0);
    // The others are these twelve with their digits renamed.
    for digits in full_boards().into_iter().filter(|board| board[..4] == DIGITS) {
        let solution = Board(std::array::from_fn(|cell| Some(digits[cell])));
        assert_eq!(puzzle::carve(solution, 4, &mut rng).blanks().count(), 12);
    }
}

#[test]
fn solutions_are_uniform() {
    let (mut openings, mut shapes) = (BTreeMap::new(), BTreeMap::new());
    for seed in 0..250 {
        let digits = Table::new(1, json!({"givens": 10}), seed).state().solution.0;
        let renamed = digits.map(|digit| digits.iter().position(|&first| first == digit));
        *openings.entry(digits[..2].to_vec()).or_insert(0) += 1;
        *shapes.entry(renamed).or_insert(0) += 1;
    }
    assert_eq!((openings.len(), shapes.len()), (12, 12));
    assert_uniform(&openings.into_values().collect::<Vec<_>>());
    assert_uniform(&shapes.into_values().collect::<Vec<_>>());
}

#[test]
fn a_move_can_be_typed_in_many_ways_and_junk_gets_the_form() {
    for line in ["B2 3", "b 2 3", " 2b 3 ", "b2=3", "B2 = 3", "b2: 3", "b2,3", "b23", "3 b2"] {
        assert_eq!(text::parse(line), Ok(Action::Place { row: 1, column: 1, digit: 3 }), "{line}");
    }
    assert_eq!(text::parse("E 2b"), Ok(Action::Erase { row: 1, column: 1 }));
    assert_eq!(text::parse("HINT"), Ok(Action::Hint));
    for line in ["", "B2", "3", "B2 x", "B2 33", "é²", "B2 ३", "hint me"] {
        assert_eq!(text::parse(line), Err(msg!("sudoku-unreadable")), "{line}");
    }
    assert_eq!(text::parse("erase"), Err(grid::no_such_cell(4, 4)));
}

#[test]
fn ending_the_game_or_leaving_it_shows_the_solution_and_wins_nothing() {
    for event in [Event::Stop, Event::Leave { seat: 0 }] {
        let mut table = Table::new(1, json!({}), 0);
        assert_eq!(table.public_view().solution, None);
        table.happen(event);
        let outcome = table.game.outcome().unwrap();
        assert_eq!((outcome.winners, outcome.scores), (vec![], vec![0]));
        assert!(!printed(&table).concat().contains('□'));
    }
}
