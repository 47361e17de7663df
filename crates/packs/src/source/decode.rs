//! Bytes to text whose lines end in LF.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250};
use parlor_engine::{Message, msg};

/// Enough to tell an encoding by, and quick to judge.
const SAMPLE_BYTES: usize = 1 << 16;

pub fn text(bytes: &[u8], notes: &mut Vec<Message>) -> Result<String, Message> {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let encoding = marked.unwrap_or_else(|| guess(bytes));
    let (text, _, is_damaged) = encoding.decode(bytes);
    let controls = text.bytes().filter(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31)).count();
    if controls > 1 && controls * 25 > text.len() {
        return Err(msg!("pack-is-binary"));
    }
    let text =
        text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace(['\r', '\u{2028}', '\u{2029}'], "\n");
    if marked.is_none() && encoding != UTF_8 {
        notes.push(msg!("pack-note-encoding", value = encoding.name()));
    }
    if let Some(index) = text.lines().position(|line| is_damaged && line.contains('\u{FFFD}')) {
        notes.push(msg!("pack-note-damaged", line = (index + 1).to_string()));
    }
    Ok(text.trim_start_matches('\u{FEFF}').to_owned())
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let zeros = |first: usize| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    if even.max(odd) > (bytes.len() / 16).max(even.min(odd) * 4).max(1) {
        return if odd > even { UTF_16LE } else { UTF_16BE };
    }
    // One stray byte must not turn every accent in a UTF-8 file into two wrong letters.
    let (mut sound, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        broken += usize::from(!chunk.invalid().is_empty());
    }
    if sound >= broken * 2 {
        return UTF_8;
    }
    let telling = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    let sample: Vec<u8> = telling.flatten().copied().take(SAMPLE_BYTES).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, false);
    // A few Western words can pass for Polish or Baltic, so Windows-1252 is expected, as on a French
    // site, unless every letter is Slovene.
    let is_slovene = WINDOWS_1250
        .decode(&sample)
        .0
        .chars()
        .all(|c| c.is_ascii() || !c.is_alphabetic() || "čšžćđČŠŽĆĐ".contains(c));
    detector.guess((!is_slovene).then_some(b"fr"), Utf8Detection::Deny)
}
