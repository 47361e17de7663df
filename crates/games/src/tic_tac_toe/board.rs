use parlor_engine::Seat;

pub const SIDE: usize = 3;
const LINES: [[usize; SIDE]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board(pub [Option<Seat>; SIDE * SIDE]);

impl Board {
    #[must_use]
    pub fn with(mut self, cell: usize, seat: Seat) -> Self {
        self.0[cell] = Some(seat);
        self
    }

    pub fn free(self) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(move |&cell| self.0[cell].is_none())
    }

    pub fn line(self) -> Option<[usize; SIDE]> {
        LINES
            .into_iter()
            .find(|&[a, b, c]| self.0[a].is_some() && self.0[a] == self.0[b] && self.0[b] == self.0[c])
    }

    pub fn winner(self) -> Option<Seat> {
        self.line().and_then(|[first, ..]| self.0[first])
    }
}
