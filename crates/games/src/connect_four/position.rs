use parlor_engine::{Message, msg};

use super::bits::{self, BOARD, BOTTOM, CELLS, COLUMNS};

/// The discs on the board, as the side to move sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub(super) mine: u64,
    pub(super) theirs: u64,
    /// The empty cells that would win for the side that has just moved.
    pub(super) threats: u64,
    played: u8,
}

impl Position {
    /// Reads the columns that were played, from 1, such as `4453`.
    pub fn from_columns(columns: &str) -> Result<Self, Message> {
        columns.trim().chars().zip(1_usize..).try_fold(Self::default(), |position, (typed, number)| {
            let Some(column) = ('1'..='7').position(|digit| digit == typed) else {
                let typed = typed.escape_debug().to_string();
                return Err(msg!("connect-four-list-no-column", number = number, typed = typed));
            };
            if position.is_lost() {
                return Err(msg!("connect-four-list-after-win", number = number));
            }
            position
                .after(column)
                .ok_or_else(|| msg!("connect-four-list-full", number = number, column = column + 1))
        })
    }

    /// The position after a disc is dropped in `column`, from 0, unless there is no room for it.
    pub fn after(&self, column: usize) -> Option<Self> {
        let cell = if column < COLUMNS { self.playable() & bits::column(column) } else { 0 };
        (cell != 0).then(|| self.with(cell))
    }

    /// Each column with room, and the position that it leads to.
    pub fn moves(self) -> impl Iterator<Item = (usize, Self)> {
        (0..COLUMNS).filter_map(move |column| Some((column, self.after(column)?)))
    }

    /// How many discs are on the board.
    pub fn played(&self) -> usize {
        self.played.into()
    }

    /// Whether the last disc made four in a row.
    pub fn is_lost(&self) -> bool {
        bits::has_four(self.theirs)
    }

    pub fn is_over(&self) -> bool {
        self.is_lost() || self.played() == CELLS
    }

    /// A number below 2^55 that only this position and its mirror image have.
    pub fn key(&self) -> u64 {
        self.code().min(bits::mirror(self.code()))
    }

    pub(super) fn from_discs(mine: u64, theirs: u64) -> Self {
        let threats = bits::completions(theirs) & !(mine | theirs);
        Self { mine, theirs, threats, played: (mine | theirs).count_ones() as u8 }
    }

    #[inline]
    pub(super) fn with(&self, cell: u64) -> Self {
        let theirs = self.mine | cell;
        let threats = bits::completions(theirs) & !(self.theirs | theirs);
        Self { mine: self.theirs, theirs, threats, played: self.played + 1 }
    }

    /// Whichever of this position and its mirror image stands for both.
    pub(super) fn folded(&self) -> Self {
        if !self.is_mirrored() {
            return *self;
        }
        let (mine, theirs) = (bits::mirror(self.mine), bits::mirror(self.theirs));
        Self { mine, theirs, threats: bits::mirror(self.threats), played: self.played }
    }

    /// Turns a column of this position into one of [`Self::folded`], or back.
    pub(super) fn fold_column(&self, column: usize) -> usize {
        if self.is_mirrored() { COLUMNS - 1 - column } else { column }
    }

    /// The column of the disc that leads to `next`.
    pub(super) fn column_to(&self, next: &Self) -> usize {
        bits::column_of(next.theirs ^ self.mine)
    }

    pub(super) fn opener_is_to_move(&self) -> bool {
        self.played.is_multiple_of(2)
    }

    pub(super) fn empty(&self) -> u64 {
        BOARD ^ self.mine ^ self.theirs
    }

    pub(super) fn playable(&self) -> u64 {
        ((self.mine | self.theirs) + BOTTOM) & BOARD
    }

    /// The moves that make four in a row.
    pub(super) fn wins_at_once(&self) -> u64 {
        bits::completions(self.mine) & self.playable()
    }

    /// The moves after which the other side cannot win at once.
    pub(super) fn safe_cells(&self) -> u64 {
        let urgent = self.playable() & self.threats;
        let choice = match urgent {
            0 => self.playable(),
            _ if urgent == bits::lowest(urgent) => urgent,
            _ => 0,
        };
        choice & !(self.threats >> 1)
    }

    /// In each column, the mover's discs under a bit that marks the column's height.
    fn code(&self) -> u64 {
        (self.mine | self.theirs) + BOTTOM + self.mine
    }

    fn is_mirrored(&self) -> bool {
        bits::mirror(self.code()) < self.code()
    }
}
