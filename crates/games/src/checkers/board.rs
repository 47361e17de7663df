use parlor_engine::Seat;
use serde::Serialize;
use ts_rs::TS;

pub const SIDE: usize = 4;
pub const CELLS: usize = SIDE * SIDE;
/// This many moves in a row by kings, with no capture, draw the game. Twelve would already leave
/// time for every win that can be forced; the rest is slack for a player who wanders.
pub const QUIET_MOVES: u8 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Piece {
    pub seat: Seat,
    /// False for a man.
    pub king: bool,
}

/// A step or a jump. Its cells count row by row from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Move {
    pub from: usize,
    pub to: usize,
    /// The cell that is jumped over.
    pub takes: Option<usize>,
}

/// All that the rest of a game depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    /// A bit for each cell, by seat.
    pieces: [u16; 2],
    kings: u16,
    pub turn: Seat,
    pub moves_to_draw: u8,
}

impl Piece {
    /// Whether it may go from one row towards another. Seat 0's men go up the board.
    pub fn may_head(self, from_row: usize, to_row: usize) -> bool {
        self.king || (to_row < from_row) == (self.seat == 0)
    }

    pub fn is_crowned_on(self, cell: usize) -> bool {
        !self.king && cell / SIDE == [0, SIDE - 1][self.seat]
    }
}

impl Board {
    pub fn start(turn: Seat) -> Self {
        let men = [(12, 0), (14, 0), (1, 1), (3, 1)].map(|(cell, seat)| (cell, Piece { seat, king: false }));
        Self::of(men, turn, QUIET_MOVES)
    }

    pub fn of(pieces: impl IntoIterator<Item = (usize, Piece)>, turn: Seat, moves_to_draw: u8) -> Self {
        let mut board = Self { pieces: [0; 2], kings: 0, turn, moves_to_draw };
        pieces.into_iter().for_each(|(cell, piece)| board.put(cell, piece));
        board
    }

    pub fn at(self, cell: usize) -> Option<Piece> {
        let seat = self.pieces.iter().position(|pieces| pieces >> cell & 1 == 1)?;
        Some(Piece { seat, king: self.kings >> cell & 1 == 1 })
    }

    /// Two for a man and three for a king.
    pub fn material(self, seat: Seat) -> i32 {
        (2 * self.pieces[seat].count_ones() + (self.pieces[seat] & self.kings).count_ones()) as i32
    }

    /// The legal moves, the draw rule aside: only captures, where there is one.
    pub fn moves(self) -> Vec<Move> {
        let mut moves = Vec::new();
        for from in (0..CELLS).filter(|cell| self.pieces[self.turn] >> cell & 1 == 1) {
            moves.extend(
                [(-1, -1), (-1, 1), (1, -1), (1, 1)].into_iter().filter_map(|way| self.go(from, way)),
            );
        }
        if moves.iter().any(|legal| legal.takes.is_some()) {
            moves.retain(|legal| legal.takes.is_some());
        }
        moves
    }

    /// The turn always passes: no jump on so small a board lands where another could start.
    #[must_use]
    pub fn after(mut self, Move { from, to, takes }: Move) -> Self {
        let Some(piece) = self.at(from) else { return self };
        [from].into_iter().chain(takes).for_each(|cell| self.clear(cell));
        self.put(to, Piece { king: piece.king || piece.is_crowned_on(to), ..piece });
        self.moves_to_draw = if piece.king && takes.is_none() { self.moves_to_draw - 1 } else { QUIET_MOVES };
        self.turn = 1 - self.turn;
        self
    }

    fn go(self, from: usize, way: (isize, isize)) -> Option<Move> {
        let (piece, next) = (self.at(from)?, neighbour(from, way)?);
        let (to, takes) = match self.at(next) {
            None => (next, None),
            Some(other) if other.seat != piece.seat => (neighbour(next, way)?, Some(next)),
            Some(_) => return None,
        };
        (piece.may_head(from / SIDE, to / SIDE) && self.at(to).is_none()).then_some(Move { from, to, takes })
    }

    fn put(&mut self, cell: usize, piece: Piece) {
        self.pieces[piece.seat] |= 1 << cell;
        self.kings |= u16::from(piece.king) << cell;
    }

    fn clear(&mut self, cell: usize) {
        self.pieces = self.pieces.map(|pieces| pieces & !(1 << cell));
        self.kings &= !(1 << cell);
    }
}

fn neighbour(cell: usize, (down, right): (isize, isize)) -> Option<usize> {
    let (row, column) = ((cell / SIDE).checked_add_signed(down)?, (cell % SIDE).checked_add_signed(right)?);
    (row < SIDE && column < SIDE).then_some(row * SIDE + column)
}
