use super::squares::Squares;

/// A square board and its bombs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    pub side: usize,
    pub bombs: Squares,
}

/// `square` and the squares that touch it, corners included.
pub fn block_at(side: usize, square: usize) -> Squares {
    let near = |place: usize| place.saturating_sub(1)..side.min(place + 2);
    near(square / side).flat_map(|row| near(square % side).map(move |column| row * side + column)).collect()
}

impl Field {
    pub fn all(&self) -> Squares {
        (0..self.side * self.side).collect()
    }

    pub fn around(&self, square: usize) -> Squares {
        block_at(self.side, square) - Squares::only(square)
    }

    pub fn number(&self, square: usize) -> usize {
        (self.around(square) & self.bombs).len()
    }

    pub fn safe_left(&self, open: Squares) -> usize {
        self.side * self.side - (open | self.bombs).len()
    }

    /// What is open once the safe squares in `dug` are too: each zero opens its neighbours.
    pub fn spread(&self, mut open: Squares, mut dug: Squares) -> Squares {
        while let Some(square) = (dug - open).first() {
            open = open | Squares::only(square);
            let around = self.around(square);
            if (around & self.bombs).is_empty() {
                dug = dug | around;
            }
        }
        open
    }
}
