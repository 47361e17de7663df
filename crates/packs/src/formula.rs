//! Keeps a spreadsheet from running an exported cell, in a way that reading undoes exactly.

/// A spreadsheet that expects another separator starts a new cell after any of these.
const CELL_BREAKS: [char; 4] = [';', '\t', '\r', '\n'];

/// Apostrophes are looked past, so that text which already has one gets another and keeps its own.
/// `#` starts no formula, but would be read back as a comment.
fn needs_guard(text: &str) -> bool {
    let start = text.trim_start_matches(|c: char| c == '\'' || c == '"' || c.is_whitespace());
    start.starts_with(['=', '+', '-', '@', '#', '＝', '＋', '－', '＠'])
}

pub fn guard(cell: &str) -> String {
    let parts = cell.split_inclusive(CELL_BREAKS);
    let guarded: String = parts.flat_map(|part| [if needs_guard(part) { "'" } else { "" }, part]).collect();
    if guarded.starts_with(['\t', '\r', '\n']) { format!("'{guarded}") } else { guarded }
}

pub fn unguard(cell: &str) -> String {
    let parts = cell.split_inclusive(CELL_BREAKS);
    parts.map(|part| part.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(part)).collect()
}
