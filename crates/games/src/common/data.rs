//! Reading the decks and tables that are embedded as text.

/// Without blank lines and `#` comments.
pub fn data_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#'))
}

/// The lines of a file that has nothing but `key = value`.
pub fn entries(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let pairs =
        data_lines(text).map(|line| line.split_once('=').unwrap_or_else(|| panic!("{line} has no =")));
    pairs.map(|(key, value)| (key.trim(), value.trim()))
}
