use std::io::Read;
use std::path::Path;

use parlor_engine::{Message, msg};

const MAX_MEGABYTES: u64 = 50;

/// Reads UTF-8, with or without a mark, or UTF-16 with one, as Windows tools save it.
pub fn read(path: &Path) -> Result<String, Message> {
    let name = path.display().to_string();
    let mut bytes = Vec::new();
    let limit = MAX_MEGABYTES << 20;
    std::fs::File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| msg!("cli-file-unreadable", path = name.as_str(), detail = error.to_string()))?;
    if bytes.len() as u64 > limit {
        return Err(msg!("cli-file-too-large", path = name, megabytes = MAX_MEGABYTES));
    }
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16(&rest.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>()).ok()
    };
    let text = match bytes.as_slice() {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => str::from_utf8(rest).ok().map(str::to_owned),
    };
    text.ok_or_else(|| msg!("cli-file-not-text", path = name))
}
