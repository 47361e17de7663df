//! Files that people pick by mistake, each refused with its own mend.

use parlor_engine::{Message, msg};

use crate::picture::is_heic;

const OFFICE_97: &[u8] = b"\xD0\xCF\x11\xE0";

pub fn refuse_by_signature(bytes: &[u8]) -> Result<(), Message> {
    let starts = |signatures: &[&[u8]]| signatures.iter().any(|signature| bytes.starts_with(signature));
    let is_webp = bytes.starts_with(b"RIFF") && bytes.get(8..12) == Some(b"WEBP");
    if starts(&[b"%PDF-"]) {
        Err(msg!("pack-is-pdf"))
    } else if starts(&[b"\x89PNG", b"\xFF\xD8\xFF", b"GIF87a", b"GIF89a"]) || is_webp || is_heic(bytes) {
        Err(msg!("pack-is-picture"))
    } else if starts(&[b"{\\rtf"]) {
        Err(msg!("pack-is-document"))
    } else if !starts(&[OFFICE_97]) {
        Ok(())
    } else if has_stream(bytes, "EncryptedPackage") {
        Err(msg!("pack-is-encrypted"))
    } else if has_stream(bytes, "WordDocument") {
        Err(msg!("pack-is-document"))
    } else {
        Err(msg!("pack-is-other-spreadsheet"))
    }
}

fn has_stream(bytes: &[u8], name: &str) -> bool {
    let name: Vec<u8> = name.encode_utf16().flat_map(u16::to_le_bytes).collect();
    bytes.windows(name.len()).any(|window| window == name)
}

pub fn refuse_markup(text: &str) -> Result<(), Message> {
    let start = text.trim_start().chars().take(20).collect::<String>().to_lowercase();
    let is_page = ["<!doctype", "<html", "<?xml", "<svg xmlns"].iter().any(|tag| start.starts_with(tag));
    if is_page { Err(msg!("pack-is-markup")) } else { Ok(()) }
}

/// Why a zip file with these members is not an xlsx workbook.
pub fn zip_refusal(names: &[String]) -> Message {
    let has = |start: &str| names.iter().any(|name| name.starts_with(start));
    if has("word/") || has("ppt/") {
        msg!("pack-is-document")
    } else if has("content.xml") || has("Index/") || has("xl/") {
        msg!("pack-is-other-spreadsheet")
    } else {
        msg!("pack-is-archive")
    }
}
