use std::collections::HashSet;

use parlor_engine::kit::TestTable;
use parlor_engine::{Event, Line, Player, Viewer, msg};
use serde_json::json;

use super::*;

fn after(cells: &[usize]) -> TestTable<TicTacToe> {
    let mut table = TestTable::new(2, json!({"opener": "player"}), 0);
    for (index, &cell) in cells.iter().enumerate() {
        table.act(index % 2, Board::action_at(cell)).unwrap();
    }
    table
}

#[test]
fn three_in_a_row_wins_and_a_full_board_is_a_draw() {
    let won = after(&[2, 0, 4, 1, 6]);
    assert_eq!((won.game.outcome().unwrap().winners, won.public_view().line), (vec![0], Some(vec![2, 4, 6])));
    let drawn = after(&[0, 1, 2, 4, 3, 5, 7, 6, 8]).game.outcome().unwrap();
    assert_eq!((drawn.winners, drawn.scores), (vec![], vec![0, 0]));
}

#[test]
fn each_illegal_move_has_its_own_reason() {
    let mut table = after(&[4]);
    assert_eq!(table.act(0, Board::action_at(0)), Err(msg!("game-not-your-turn")));
    assert_eq!(table.act(1, Board::action_at(4)), Err(msg!("game-cell-taken", cell = "B2")));
    assert_eq!(table.act(1, Action::Place { row: 0, column: 3 }).unwrap_err().key, "game-no-such-cell");
}

#[test]
fn the_game_waits_for_someone_away_and_is_lost_by_leaving() {
    let mut table = after(&[4]);
    table.happen(Event::Away { seat: 1 });
    assert_eq!(table.game.waiting_on(), [1]);
    table.happen(Event::Leave { seat: 1 });
    assert_eq!(table.game.outcome().unwrap().winners, [0]);
}

#[test]
fn the_computer_opens_unless_told_otherwise() {
    let opener = |settings, seed| {
        let players = vec![Player::human("A"), Player::bot("B", Level::Normal)];
        TestTable::<TicTacToe>::deal(players, &settings, &[], seed).unwrap().game.waiting_on()[0]
    };
    let openers = |settings: serde_json::Value| {
        (0..20).map(|seed| opener(settings.clone(), seed)).collect::<HashSet<_>>()
    };
    assert_eq!(openers(json!({})), [1].into());
    assert_eq!(openers(json!({"opener": "player"})), [0].into());
    assert_eq!(openers(json!({"opener": "random"})), [0, 1].into());
}

/// Whether any line of play beats seat 1 at this level.
fn can_beat(level: Level, board: Board, turn: Seat, seen: &mut HashSet<Board>) -> bool {
    if board.winner().is_some() || !seen.insert(board) {
        return board.winner() == Some(0);
    }
    let moves = if turn == 1 { bot::candidates(board, 1, level) } else { board.free().collect() };
    moves.into_iter().any(|cell| can_beat(level, board.with(cell, turn), 1 - turn, seen))
}

#[test]
fn hard_never_loses_and_the_others_can() {
    for opener in [0, 1] {
        let beaten = |level| can_beat(level, Board::default(), opener, &mut HashSet::new());
        assert_eq!([Level::Easy, Level::Normal, Level::Hard].map(beaten), [true, true, false]);
    }
}

#[test]
fn normal_blocks_and_easy_does_not_look() {
    let board = after(&[0, 4, 1]).state().board;
    assert_eq!(bot::candidates(board, 1, Level::Normal), [2]);
    assert_eq!(bot::candidates(board, 1, Level::Easy).len(), 6);
}

#[test]
fn the_text_face_draws_the_board() {
    let table = after(&[0, 4]);
    let rows = ["  1  2  3", "A ❌ ⬜ ⬜", "B ⬜ ⭕ ⬜", "C ⬜ ⬜ ⬜"].map(|row| Line::Literal(row.into()));
    assert_eq!(table.game.text(Viewer::Public)[..4], rows);
}
