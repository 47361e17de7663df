//! Expectimax: the best move, averaged over where the next tiles may fall.
//!
//! Rating each row and column from a table, and the weights in it, are from Robert Xiao's 2048-ai.

use std::sync::LazyLock;

use super::board::{Board, Rank, SIDE, slide_line};
use crate::common::direction::Direction;

/// Small tiles forgive mistakes, so the search grows with the sum of the tiles.
const NODES_PER_POINT: u32 = 50;
const MOST_NODES: u32 = 100_000;
/// One more move ahead costs at least about this many times as much.
const GROWTH: u32 = 6;
/// A board that is nearly stuck has so few futures that the budget would never end the search.
const MOST_DEPTH: u8 = 8;
/// Futures less likely than this are rated as they stand.
const UNLIKELY: f32 = 0.001;
const STUCK: f32 = -1_600_000.0;

/// Four bits a cell and sixteen a row, with the first cell lowest. Tiles past 32768 count as that.
type Packed = u64;
const TOP_RANK: Rank = 15;

/// What is known of one of the 65,536 lines.
struct Line {
    to_start: u16,
    to_end: u16,
    rating: f32,
}

static LINES: LazyLock<Vec<Line>> = LazyLock::new(|| (0..=u16::MAX).map(Line::new).collect());

impl Line {
    fn new(bits: u16) -> Self {
        let ranks: [Rank; SIDE] = std::array::from_fn(|place| (bits >> (4 * place)) as Rank & TOP_RANK);
        let reversed = |[a, b, c, d]: [Rank; SIDE]| [d, c, b, a];
        Self {
            to_start: pack(&slide_line(ranks).0) as u16,
            to_end: pack(&reversed(slide_line(reversed(ranks)).0)) as u16,
            rating: rate_line(ranks),
        }
    }
}

/// Room and merges at hand are good. Tiles out of order are bad, and so are many large ones.
fn rate_line(ranks: [Rank; SIDE]) -> f32 {
    let empty = |ranks: [Rank; SIDE]| ranks.iter().filter(|&&rank| rank == 0).count() as f32;
    let merges = empty(slide_line(ranks).0) - empty(ranks);
    let (mut rises, mut falls) = (0.0_f32, 0.0_f32);
    for pair in ranks.map(|rank| f32::from(u16::from(rank).pow(4))).windows(2) {
        rises += (pair[1] - pair[0]).max(0.0);
        falls += (pair[0] - pair[1]).max(0.0);
    }
    // Unlike `powf`, a square root is the same on every machine.
    let bulk: f32 = ranks.map(f32::from).iter().map(|rank| rank * rank * rank * rank.sqrt()).sum();
    270.0 * empty(ranks) + 1400.0 * merges - 47.0 * rises.min(falls) - 11.0 * bulk
}

fn pack(ranks: &[Rank]) -> Packed {
    ranks.iter().rev().fold(0, |packed, &rank| packed << 4 | Packed::from(rank.min(TOP_RANK)))
}

/// Mirrors each 2x2 block, and then swaps the two blocks off the diagonal.
fn transpose(board: Packed) -> Packed {
    let swap = |board: Packed, mask: Packed, shift: u32| {
        let difference = (board ^ board >> shift) & mask;
        board ^ difference ^ difference << shift
    };
    swap(swap(board, 0x0000_f0f0_0000_f0f0, 12), 0x0000_0000_ff00_ff00, 24)
}

struct Search {
    lines: &'static [Line],
    nodes_left: u32,
}

impl Search {
    fn rows(&self, board: Packed) -> [&Line; SIDE] {
        let row = |shift: u32| &self.lines[usize::from((board >> shift) as u16)];
        [row(0), row(16), row(32), row(48)]
    }

    fn slide_rows(&self, board: Packed) -> [Packed; 2] {
        let [a, b, c, d] = self.rows(board);
        let join = |a: u16, b: u16, c: u16, d: u16| {
            Packed::from(a) | Packed::from(b) << 16 | Packed::from(c) << 32 | Packed::from(d) << 48
        };
        [join(a.to_start, b.to_start, c.to_start, d.to_start), join(a.to_end, b.to_end, c.to_end, d.to_end)]
    }

    /// In the order of [`Direction::ALL`].
    fn slides(&self, board: Packed) -> [Packed; 4] {
        let ([up, down], [left, right]) = (self.slide_rows(transpose(board)), self.slide_rows(board));
        [transpose(up), transpose(down), left, right]
    }

    fn rate(&self, board: Packed) -> f32 {
        let sum = |[a, b, c, d]: [&Line; SIDE]| a.rating + b.rating + c.rating + d.rating;
        sum(self.rows(board)) + sum(self.rows(transpose(board)))
    }

    /// The worth of a board that has just slid. `None` once the budget is spent.
    fn average(&mut self, board: Packed, depth: u8, likelihood: f32) -> Option<f32> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        if depth == 0 || likelihood < UNLIKELY {
            return Some(self.rate(board));
        }
        let empty = (0..Packed::BITS).step_by(4).filter(|shift| board >> shift & 0xf == 0);
        let share = 1.0 / empty.clone().count() as f32;
        let mut total = 0.0;
        for shift in empty {
            for (rank, odds) in [(1, 0.9 * share), (2, 0.1 * share)] {
                total += odds * self.best(board | rank << shift, depth - 1, likelihood * odds)?;
            }
        }
        Some(total)
    }

    fn best(&mut self, board: Packed, depth: u8, likelihood: f32) -> Option<f32> {
        let mut best = None;
        for slid in self.slides(board) {
            if slid != board {
                let worth = self.average(slid, depth, likelihood)?;
                best = Some(worth.max(best.unwrap_or(worth)));
            }
        }
        Some(best.unwrap_or_else(|| self.rate(board) + STUCK))
    }

    fn choose(&mut self, moves: &[(Direction, Packed)], depth: u8) -> Option<Direction> {
        let rated = moves.iter().map(|&(direction, slid)| Some((direction, self.average(slid, depth, 1.0)?)));
        let best = rated.collect::<Option<Vec<_>>>()?.into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
        best.map(|(direction, _)| direction)
    }
}

/// Looks one move further at a time while the budget lasts. `None` if the board is stuck.
pub fn suggest(board: Board) -> Option<Direction> {
    let slide = |direction| Some((direction, pack(&board.slide(direction)?.board.0)));
    let moves: Vec<_> = Direction::ALL.into_iter().filter_map(slide).collect();
    let budget = (board.values().iter().sum::<u32>() * NODES_PER_POINT).min(MOST_NODES);
    let mut search = Search { lines: &LINES, nodes_left: budget };
    let mut choice = None;
    for depth in 0..=MOST_DEPTH {
        let before = search.nodes_left;
        choice = search.choose(&moves, depth).or(choice);
        if moves.len() < 2 || (before - search.nodes_left) * GROWTH >= search.nodes_left {
            break;
        }
    }
    choice
}

#[test]
fn the_tables_slide_as_the_rules_do() {
    let mut rng = parlor_engine::Rng::from_number(0);
    let search = Search { lines: &LINES, nodes_left: 0 };
    for _ in 0..2000 {
        let board = Board(std::array::from_fn(|_| rng.below(5) as Rank));
        let by_rules = Direction::ALL.map(|way| pack(&board.slide(way).map_or(board, |slid| slid.board).0));
        assert_eq!(search.slides(pack(&board.0)), by_rules, "{board:?}");
    }
}
