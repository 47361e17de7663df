//! What several games share.

#[cfg(test)]
pub mod checks;
pub mod grid;
pub mod opener;
