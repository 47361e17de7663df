//! What a game makes of a line of chat.

use crate::Audience;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Heard<Action> {
    Chat(Audience),
    /// It would give a secret away: shown to the speaker alone.
    Withheld,
    /// An attempt at a move. While play is held, all of these are refused alike.
    Guess(Guess<Action>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Guess<Action> {
    /// Shown to everyone.
    Wrong,
    /// Nearly right: shown to the speaker alone, who is told so.
    Close,
    /// It has the answer in it: shown to the speaker alone.
    Telling,
    /// Played, and not shown.
    Right(Action),
}
