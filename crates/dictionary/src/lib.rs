//! Which words exist, in each language.
