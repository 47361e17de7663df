//! Reading the decks and tables that are embedded as text.

/// Without blank lines and `#` comments.
pub fn data_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#'))
}

/// The lines under the `[name]` headings that are wanted.
pub fn sections(text: &str, is_wanted: impl Fn(&str) -> bool) -> Vec<String> {
    let mut is_inside = false;
    let entries = data_lines(text).filter(|line| {
        let heading = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        is_inside = heading.map_or(is_inside, &is_wanted);
        is_inside && heading.is_none()
    });
    entries.map(str::to_owned).collect()
}

/// The lines of a file that has nothing but `key = value`.
pub fn entries(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let pairs =
        data_lines(text).map(|line| line.split_once('=').unwrap_or_else(|| panic!("{line} has no =")));
    pairs.map(|(key, value)| (key.trim(), value.trim()))
}
