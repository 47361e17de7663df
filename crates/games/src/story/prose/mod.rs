//! The wording of a story. Nothing here is read by the rules, so the books can be edited freely.

mod book;
mod scene;
mod teller;

#[cfg(test)]
pub use book::Book;
pub use scene::{Note, Scene, prose};
pub use teller::{Teller, Voice};
