use parlor_engine::kit::TestTable;
use parlor_engine::{Event, Line, Player, Viewer};
use serde_json::json;

use super::board::{CELLS, SIDE, Set, only};
use super::threats::Outlook;
use super::*;
use crate::common::grid;

fn cells(names: &str) -> Vec<usize> {
    let places = names.split_whitespace().map(|name| grid::parse_cell(name, SIDE, SIDE).unwrap());
    places.map(|(row, column)| row * SIDE + column).collect()
}

fn set(names: &str) -> Set {
    cells(names).into_iter().map(only).sum()
}

fn board(crosses: &str, noughts: &str) -> Board {
    let stones = [crosses, noughts].into_iter().enumerate();
    let stones = stones.flat_map(|(seat, names)| cells(names).into_iter().map(move |cell| (cell, seat)));
    stones.fold(Board::default(), |board, (cell, seat)| board.with(cell, seat))
}

fn after(moves: &[usize]) -> TestTable<Gomoku> {
    let mut table = TestTable::new(2, json!({"opener": "player"}), 0);
    for (index, &cell) in moves.iter().enumerate() {
        table.act(index % 2, Board::action_at(cell)).unwrap();
    }
    table
}

/// What crosses play at this level, over some seeds.
fn choices(board: Board, level: Level, seeds: u64) -> Set {
    let choose = |seed| bot::choose(board, 0, level, &mut Rng::from_number(seed)).unwrap();
    (0..seeds).map(choose).fold(0, |all, cell| all | only(cell))
}

#[test]
fn five_in_a_row_wins_in_every_direction_and_four_does_not() {
    for line in ["I5 I6 I7 I8 I9", "A1 B1 C1 D1 E1", "E5 F6 G7 H8 I9", "A9 B8 C7 D6 E5"] {
        assert_eq!(board(line, "").winning_line(0), Some(cells(line)));
        assert_eq!(board(&line[3..], &line[..2]).winning_line(0), None);
    }
}

#[test]
fn a_line_does_not_run_on_round_the_edge() {
    for line in ["A7 A8 A9 B1 B2", "A7 B8 C9 E1 F2", "A3 B2 C1 C9 D8"] {
        assert_eq!(board(line, "").winning_line(0), None, "{line}");
    }
}

#[test]
fn six_in_a_row_wins_too_and_the_text_face_tells_it() {
    let table = after(&cells("A1 B1 A2 B2 A3 B3 A5 B5 A6 B6 A4"));
    assert_eq!(table.game.outcome().unwrap().scores, [1, 0]);
    let text = table.game.text(Viewer::Public);
    let rows =
        ["  1  2  3  4  5  6  7  8  9", "A ❌ ❌ ❌ ❌ ❌ ❌ ⬜ ⬜ ⬜", "B ⭕ ⭕ ⭕ ⬜ ⭕ ⭕ ⬜ ⬜ ⬜"];
    assert_eq!(text[..3], rows.map(|row| Line::Literal(row.into())));
    let said = [
        msg!("game-played", name = "P0", place = "A4"),
        msg!("gomoku-line", count = 6, first = "A1", last = "A6"),
        msg!("game-won", name = "P0"),
    ];
    assert_eq!(text[SIDE + 1..], said.map(Line::Message));
}

#[test]
fn a_full_board_is_a_draw_and_every_level_finds_its_last_cell() {
    let (crosses, noughts): (Vec<_>, Vec<_>) =
        (0..CELLS).partition(|cell| (cell / SIDE + cell % SIDE / 2).is_multiple_of(2));
    let moves: Vec<usize> = (0..CELLS).map(|index| [&crosses, &noughts][index % 2][index / 2]).collect();
    let outcome = after(&moves).game.outcome().unwrap();
    assert_eq!((outcome.winners, outcome.scores), (vec![], vec![0, 0]));
    let nearly_full = after(&moves[..CELLS - 1]).state().board;
    for level in [Level::Easy, Level::Normal, Level::Hard] {
        assert_eq!(choices(nearly_full, level, 1), only(moves[CELLS - 1]));
    }
}

#[test]
fn each_illegal_move_has_its_own_reason() {
    let mut table = after(&cells("E5"));
    assert_eq!(table.act(0, Board::action_at(0)), Err(msg!("game-not-your-turn")));
    assert_eq!(table.act(1, Board::action_at(40)), Err(msg!("game-cell-taken", cell = "E5")));
    for (row, column) in [(0, SIDE), (usize::MAX, 0)] {
        let refusal = msg!("game-no-such-cell", first = "A1", last = "I9");
        assert_eq!(table.act(1, Action::Place { row, column }), Err(refusal));
    }
}

#[test]
fn the_computer_opens_and_leaving_gives_up() {
    let players = vec![Player::human("A"), Player::bot("B", Level::Normal)];
    let mut table = TestTable::<Gomoku>::deal(players, &json!({}), &[], 0).unwrap();
    assert_eq!(table.game.waiting_on(), [1]);
    table.happen(Event::Leave { seat: 0 });
    assert_eq!(table.game.outcome().unwrap().winners, [1]);
}

#[test]
fn an_open_three_has_two_defences_and_a_split_one_three() {
    let defences = |crosses, noughts| threats::defences(&board(crosses, noughts).windows(0));
    assert_eq!(defences("E4 E5 E6", ""), Some(set("E3 E7")));
    assert_eq!(defences("E3 E4 E6", ""), Some(set("E2 E5 E7")));
    assert_eq!(defences("E4 E5 E6", "E3"), None);
    assert_eq!(defences("B4 B5 B6 H4 H5 H6", ""), Some(0));
}

#[test]
fn every_level_takes_a_win_and_only_easy_overlooks_a_threat() {
    let (race, four) = (board("A1 A2 A3 A4", "C1 C2 C3 C4"), board("H8 H9", "C1 C2 C3 C4"));
    let three = board("I1 A9", "E4 E5 E6");
    for level in [Level::Easy, Level::Normal, Level::Hard] {
        let seeds = if level == Level::Hard { 1 } else { 20 };
        assert_eq!(choices(race, level, seeds), set("A5"));
        assert_eq!(choices(four, level, seeds) == set("C5"), level != Level::Easy);
        assert_eq!(choices(three, level, seeds) & !set("E3 E7") == 0, level != Level::Easy);
    }
}

#[test]
fn a_run_of_fours_is_found_unless_a_forced_reply_makes_a_four() {
    let search = |noughts| {
        let board = board("A1 A2 A3 B4 C4 D6 D7 D8", noughts);
        threats::win_by_fours(board, 0, &Outlook::of(board, 0), &mut 1000)
    };
    // A4 forces A5, and then D4 makes fours both down and across.
    assert_eq!(search("D9"), Some(4));
    // Here A5 makes a four for noughts, and so does D5 in the other order.
    assert_eq!(search("D9 A6 A7 A8 E6 F7 G8"), None);
}

#[test]
fn hard_makes_a_double_three_and_plays_it_out() {
    let mut board = board("E3 E4 C5 D5", "A1 A9 I1 I9");
    let rng = &mut Rng::from_number(0);
    for seat in [0, 1, 0, 1, 0] {
        board = board.with(bot::choose(board, seat, Level::Hard, rng).unwrap(), seat);
    }
    assert!(board.winning_line(0).is_some());
}
