use parlor_engine::Seat;
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Link {
    pub by: Seat,
    pub word: String,
    /// False where no dictionary could be asked.
    pub checked: bool,
    #[serde(skip)]
    pub keys: String,
}

/// Nothing is hidden.
#[derive(Debug, PartialEq, Serialize, TS)]
pub struct View {
    pub you: Option<Seat>,
    /// The language of the words.
    pub language: String,
    pub chain: Vec<Link>,
    /// The capitals that the next word may start with: none for any, and a second after a rare one.
    pub letters: Vec<char>,
    /// Null once the game is over.
    pub turn: Option<Seat>,
    /// By seat; 0 for one that is out.
    pub lives: Vec<u32>,
    /// Who has just passed or given up, if that was the last move.
    pub stuck: Option<Seat>,
    /// Empty until the game is over.
    pub winners: Vec<Seat>,
}

impl View {
    pub fn words_of(&self, seat: Seat) -> usize {
        self.chain.iter().filter(|link| link.by == seat).count()
    }
}
