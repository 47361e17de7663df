//! Writes what `packed.rs` reads.

use std::borrow::Cow;
use std::io::{self, Write};

use flate2::Compression;
use flate2::write::DeflateEncoder;

/// A look-up inflates one block, of about 16 KB.
const WORDS_PER_BLOCK: usize = 4096;
/// Higher levels save little, and are slow in a debug build.
const LEVEL: u32 = 4;

pub fn pack(mut words: Vec<Cow<str>>) -> io::Result<Vec<u8>> {
    // The stable sort is the quick one for lists that come nearly sorted.
    words.sort();
    words.dedup();
    let mut packed = Vec::new();
    for block in words.chunks(WORDS_PER_BLOCK) {
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::new(LEVEL));
        encoder.write_all(&front_coded(block))?;
        for field in [block[0].as_bytes(), &encoder.finish()?] {
            packed.extend(u16::try_from(field.len()).map_err(io::Error::other)?.to_le_bytes());
            packed.extend(field);
        }
    }
    Ok(packed)
}

fn front_coded(words: &[Cow<str>]) -> Vec<u8> {
    let mut coded = Vec::new();
    let mut previous: &[u8] = &[];
    for word in words.iter().map(|word| word.as_bytes()) {
        let shared = previous.iter().zip(word).take_while(|(old, new)| old == new).count();
        coded.push(u8::try_from(previous.len() - shared).expect("a word is shorter than 256 bytes"));
        coded.push(u8::try_from(word.len() - shared).expect("a word is shorter than 256 bytes"));
        coded.extend(&word[shared..]);
        previous = word;
    }
    coded
}
