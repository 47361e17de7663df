//! A sorted word list that is searched where it lies in the binary, so nothing of it stays in memory.
//!
//! It is a run of blocks. Each has two fields, with their lengths in front as `u16`: its first word,
//! and its words deflated. There a word is the count of bytes to drop from the word before, the count
//! to add, and those bytes. Words that are inflected alike thus repeat, and deflate well.

use std::io::Read;

use flate2::bufread::DeflateDecoder;

pub fn contains(mut list: &[u8], word: &str) -> bool {
    let word = word.as_bytes();
    let blocks = std::iter::from_fn(|| Some((take_field(&mut list)?, take_field(&mut list)?)));
    let Some((_, deflated)) = blocks.take_while(|&(first, _)| first <= word).last() else { return false };
    let mut block = Vec::new();
    DeflateDecoder::new(deflated).read_to_end(&mut block).expect("the build script wrote this block");

    let (mut current, mut rest) = (Vec::new(), block.as_slice());
    while let [dropped, added, tail @ ..] = rest
        && current.as_slice() < word
    {
        let (ending, next) = tail.split_at(usize::from(*added));
        current.truncate(current.len() - usize::from(*dropped));
        current.extend_from_slice(ending);
        rest = next;
    }
    current == word
}

fn take_field<'a>(list: &mut &'a [u8]) -> Option<&'a [u8]> {
    let (length, rest) = list.split_first_chunk()?;
    let (field, rest) = rest.split_at(usize::from(u16::from_le_bytes(*length)));
    *list = rest;
    Some(field)
}

#[cfg(test)]
mod tests {
    use super::contains;
    use crate::pack::pack;

    #[test]
    fn words_are_found_at_the_edges_of_blocks_and_nothing_between_them() {
        let word = |number: usize| format!("ñ{number:05}");
        let list = pack((1..=9000).rev().map(|index| word(2 * index).into()).collect()).unwrap();
        for index in [1, 2, 4095, 4096, 4097, 8192, 8193, 9000] {
            assert!(contains(&list, &word(2 * index)), "{index}");
            assert!(!contains(&list, &word(2 * index + 1)), "{index}");
        }
        for absent in ["", "a", "ñ", "ñ0000", "ñ000020", "ž"] {
            assert!(!contains(&list, absent), "{absent}");
        }
    }
}
