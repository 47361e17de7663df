use parlor_engine::Seat;
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct View {
    /// Row by row. Other fields name a card by its index here.
    pub cards: Vec<Card>,
    /// The first card of a try that is under way.
    pub open: Option<usize>,
    /// The try that has just ended. Its cards stay up until the next pick.
    pub last: Option<Try>,
    /// By seat: the pairs found.
    pub pairs: Vec<usize>,
    pub pairs_left: usize,
    /// Of all players together.
    pub tries: u32,
    pub you: Option<Seat>,
    /// Null once the game is over.
    pub turn: Option<Seat>,
    /// Null unless the game has ended by its rules; empty after a draw.
    pub winners: Option<Vec<Seat>>,
}

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct Card {
    /// Null while it is face down.
    pub face: Option<Face>,
    /// Who found its pair.
    pub owner: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Try {
    pub seat: Seat,
    pub cells: [usize; 2],
    pub paired: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Face {
    Apple,
    Cactus,
    Cat,
    Fish,
    Moon,
    Rocket,
    Star,
    Umbrella,
}

impl Face {
    pub const ALL: [Self; 8] = [
        Self::Apple,
        Self::Cactus,
        Self::Cat,
        Self::Fish,
        Self::Moon,
        Self::Rocket,
        Self::Star,
        Self::Umbrella,
    ];
}
