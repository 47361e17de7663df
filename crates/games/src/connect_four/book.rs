//! The opener's winning moves, in just those positions that are too hard for [`super::proof`].
//!
//! `book.txt` is made by `cargo run --release -p bench-classics --example connect_four_book`. A line
//! is the columns played, from 1; the last is the move to make. It also serves the position's mirror
//! image, and every other order of moves that leads there.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::Position;

pub(super) const TEXT: &str = include_str!("book.txt");
pub(super) static BUILT_IN: LazyLock<Book> =
    LazyLock::new(|| Book::parse(TEXT).expect("the built-in book reads"));

#[derive(Default)]
pub struct Book(HashMap<u64, usize>);

impl Book {
    /// `None` if a line is not a list of legal moves.
    pub fn parse(text: &str) -> Option<Self> {
        let mut book = Self::default();
        for line in text.lines() {
            let before = Position::from_columns(line.get(..line.len().checked_sub(1)?)?).ok()?;
            book.insert(&before, before.column_to(&Position::from_columns(line).ok()?));
        }
        Some(book)
    }

    pub fn column(&self, position: &Position) -> Option<usize> {
        self.0.get(&position.key()).map(|&column| position.fold_column(column))
    }

    pub fn insert(&mut self, position: &Position, column: usize) {
        self.0.insert(position.key(), position.fold_column(column));
    }
}
