use std::collections::{HashMap, HashSet};

use parlor_engine::kit::{Conformance, TestTable};
use parlor_engine::{Event, Level, Player, Rng};
use serde_json::json;

use super::board::QUIET_MOVES;
use super::*;

impl Conformance for Checkers {
    fn with_other_secrets(&self, _viewer: Viewer, _rng: &mut Rng) -> Option<Self> {
        None
    }

    fn spell(Action::Move { from, to }: &Action) -> String {
        format!("{} {}", from.name(), to.name())
    }

    fn attempts(&self, rng: &mut Rng) -> Vec<Action> {
        let own =
            (0..CELLS).filter(|&cell| self.board.at(cell).is_some_and(|piece| piece.seat == self.board.turn));
        let starts: Vec<usize> = own.chain([rng.below(CELLS + 1)]).collect();
        let attempt = |from| Action::Move { from: Square::of(from), to: Square::of(rng.below(CELLS + 1)) };
        starts.into_iter().map(attempt).collect()
    }
}

type Table = TestTable<Checkers>;

fn type_in(table: &mut Table, line: &str) -> Result<(), Message> {
    let seat = table.state().board.turn;
    table.act(seat, Checkers::parse(&table.view(seat), line)?)
}

fn after(lines: &str) -> Table {
    let mut table = Table::new(2, json!({}), 0);
    for line in lines.split_whitespace() {
        type_in(&mut table, line).unwrap_or_else(|why| panic!("{line}: {why:?}"));
    }
    table
}

/// Every position that play can reach, whoever opens.
fn reachable() -> HashSet<Board> {
    let (mut seen, mut open) = (HashSet::new(), vec![Board::start(0), Board::start(1)]);
    while let Some(board) = open.pop() {
        if seen.insert(board) && board.moves_to_draw > 0 {
            open.extend(board.moves().into_iter().map(|legal| board.after(legal)));
        }
    }
    seen
}

/// Plain minimax for the side to move: 1, 0 or -1.
fn value(board: Board, known: &mut HashMap<Board, i8>) -> i8 {
    if let Some(&value) = known.get(&board) {
        return value;
    }
    let results = board.moves().into_iter();
    let results =
        results.map(|legal| if board.moves_to_draw == 0 { 0 } else { -value(board.after(legal), known) });
    let best = results.max().unwrap_or(-1);
    known.insert(board, best);
    best
}

/// Leaves kings on A2 and D1 and men on D3 and A4, with black to move.
const TWO_KINGS: &str = "D1C2 A2B3 C2B1 B3C2 B1A2 C2D1";

#[test]
fn the_player_opens_from_the_dark_back_squares() {
    let players = vec![Player::bot("A", Level::Normal), Player::human("B")];
    assert_eq!(Table::deal(players, &json!({}), &[], 0).unwrap().game.waiting_on(), [1]);
    let rows = ["  1  2  3  4", "A ⬜ ⚪ ⬜ ⚪", "B ⬜ ⬜ ⬜ ⬜", "C ⬜ ⬜ ⬜ ⬜", "D ⚫ ⬜ ⚫ ⬜"];
    assert_eq!(after("").game.text(Viewer::Public)[..5], rows.map(|row| Line::Literal(row.into())));
}

#[test]
fn each_illegal_move_has_its_own_reason() {
    let mut table = after("D3C4 A2B1");
    for (line, reason) in [
        ("B1 C2", msg!("checkers-not-your-piece", cell = "B1")),
        ("D1 C1", msg!("checkers-not-diagonal")),
        ("D1 D1", msg!("checkers-not-diagonal")),
        ("C4 D3", msg!("checkers-backwards")),
        ("D1 A4", msg!("game-cell-taken", cell = "A4")),
        ("D1 B3", msg!("checkers-too-far")),
    ] {
        assert_eq!(type_in(&mut table, line), Err(reason), "{line}");
    }
    let far = Action::Move { from: Square::of(12), to: Square { row: usize::MAX, column: usize::MAX } };
    assert_eq!(table.act(0, far.clone()), Err(grid::no_such_cell(SIDE, SIDE)));
    assert_eq!(table.act(1, far), Err(msg!("game-not-your-turn")));
}

#[test]
fn a_capture_is_compulsory_and_the_piece_is_marked() {
    let mut table = after("D3C4 A2B3");
    let refusal = type_in(&mut table, "D1 C2").unwrap_err();
    assert_eq!((refusal.key.as_str(), &refusal.args["from"]), ("checkers-must-take", &"C4".into()));
    let text = table.game.text(Viewer::Seat(0));
    assert_eq!(text[3], Line::Literal("C ⬜  ⬜  ⬜  ⚫!".into()));
    assert_eq!(text.last(), Some(&Line::Message(refusal)));

    type_in(&mut table, "C4xA2").unwrap();
    let said = [
        msg!("checkers-took", name = "P0", from = "C4", to = "A2", over = "B3"),
        msg!("checkers-crowned", cell = "A2"),
        msg!("checkers-pieces", black = 2, white = 1),
        msg!("game-to-move", name = "P1", mark = "⚪"),
    ];
    let text = table.game.text(Viewer::Public);
    assert_eq!(text[1], Line::Literal("A ⬜  ⚫K ⬜  ⚪".into()));
    assert_eq!(text[5..], said.map(Line::Message));
}

#[test]
fn a_king_takes_backward_and_a_side_without_pieces_has_lost() {
    let table = after("D3C4 A2B3 C4A2 A4B3 A2C4");
    assert_eq!(table.public_view().ending, Some(Ending::NoPieces));
    assert_eq!(table.game.outcome().unwrap().scores, [1, 0]);
}

#[test]
fn a_side_that_cannot_move_has_lost() {
    let view = after("D1C2 A2B3 C2B1 B3C2 D3C4 C2D1 B1A2 D1C2 C4B3 C2B1").public_view();
    assert_eq!((view.ending, view.winner), (Some(Ending::Blocked), Some(1)));
}

#[test]
fn shuffling_kings_draw_unless_a_man_moves() {
    let shuffle = " A2B1 D1C2 B1A2 C2D1";
    let nearly = format!("{TWO_KINGS}{}", shuffle.repeat(3));
    assert_eq!(after(&nearly).public_view().moves_to_draw, 4);
    assert_eq!(after(&format!("{nearly} D3C4")).public_view().moves_to_draw, QUIET_MOVES);
    let drawn = after(&format!("{nearly}{shuffle}"));
    assert_eq!(drawn.public_view().ending, Some(Ending::NoProgress));
    assert!(drawn.game.outcome().unwrap().winners.is_empty());
}

#[test]
fn leaving_gives_up() {
    let mut table = after("");
    table.happen(Event::Leave { seat: 1 });
    assert_eq!(table.game.outcome().unwrap().winners, [0]);
}

#[test]
fn a_move_can_be_typed_in_many_ways() {
    let view = after("").view(0);
    let expected = Action::Move { from: Square::of(14), to: Square::of(11) };
    for line in ["D3 C4", "d3c4", "d 3, c 4", "3d-4c", "D3 TO C4", "d3xc4", "d3 -> c4", "c4"] {
        assert_eq!(Checkers::parse(&view, line), Ok(expected.clone()), "{line}");
    }
    let to_row_a = Action::Move { from: Square::of(4), to: Square::of(1) };
    for line in ["B1 a A2", "b 1 à a 2", "1b a 2a", "B1 nach A2"] {
        assert_eq!(Checkers::parse(&view, line), Ok(to_row_a.clone()), "{line}");
    }
    // Two men can reach C2.
    for line in ["", "C2", "D3", "help", "D3 C4 B3", "ßß", "1234"] {
        assert_eq!(Checkers::parse(&view, line), Err(msg!("checkers-type-a-move")), "{line}");
    }
    assert_eq!(Checkers::parse(&view, "D3 E4"), Err(grid::no_such_cell(SIDE, SIDE)));
}

#[test]
fn no_jump_can_be_followed_by_another_and_at_most_two_are_open() {
    let mut jumps_seen = 0;
    for board in reachable() {
        let jumps: Vec<Move> = board.moves().into_iter().filter(|legal| legal.takes.is_some()).collect();
        assert!(jumps.len() <= 2);
        for jump in jumps {
            let mut again = board.after(jump);
            again.turn = board.turn;
            assert!(!again.moves().iter().any(|next| next.from == jump.to && next.takes.is_some()));
            jumps_seen += 1;
        }
    }
    assert!(jumps_seen > 0);
}

#[test]
fn the_draw_rule_leaves_time_for_every_forced_win() {
    let known = &mut HashMap::new();
    for board in reachable().into_iter().filter(|board| board.moves_to_draw == QUIET_MOVES) {
        let with = |moves_to_draw| {
            Board::of((0..CELLS).filter_map(|cell| Some((cell, board.at(cell)?))), board.turn, moves_to_draw)
        };
        assert_eq!(value(with(12), known), value(with(24), known), "{board:?}");
    }
}

/// Whether seat 1 can be led to a move that gives away a win or a draw.
fn errs(level: Level, opener: Seat) -> bool {
    let (known, solved) = (&mut HashMap::new(), &mut bot::Solver::default());
    let (mut seen, mut open) = (HashSet::new(), vec![Board::start(opener)]);
    while let Some(board) = open.pop() {
        if board.moves_to_draw == 0 || !seen.insert(board) {
            continue;
        }
        let moves = if board.turn == 1 { bot::candidates(board, level, solved) } else { board.moves() };
        for next in moves.into_iter().map(|legal| board.after(legal)) {
            if board.turn == 1 && -value(next, known) < value(board, known) {
                return true;
            }
            open.push(next);
        }
    }
    false
}

#[test]
fn hard_never_gives_anything_away_and_the_others_can() {
    for opener in [0, 1] {
        assert_eq!(value(Board::start(opener), &mut HashMap::new()), 0);
        assert_eq!(
            [Level::Easy, Level::Normal, Level::Hard].map(|level| errs(level, opener)),
            [true, true, false]
        );
    }
}

#[test]
fn in_a_drawn_position_hard_sets_a_trap() {
    // Both moves draw, but only after C4 D3 can black go wrong at once.
    let board = after("D1C2 A2B3 C2B1 B3C4 D3C2").state().board;
    let known = &mut HashMap::new();
    let results = |legal| {
        let next = board.after(legal);
        next.moves().into_iter().map(|reply| -value(next.after(reply), known)).collect::<HashSet<_>>()
    };
    let [safe, trap] = board.moves()[..] else { panic!("white has two moves") };
    assert_eq!([trap, safe].map(results), [[0, -1].into(), [0].into()]);
    assert_eq!(bot::candidates(board, Level::Hard, &mut bot::Solver::default()), [trap]);
}
