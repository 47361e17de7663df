//! What several games share.

#[cfg(test)]
pub mod checks;
pub mod grid;
pub mod keyword;
pub mod opener;
#[cfg(test)]
pub mod uniform;
