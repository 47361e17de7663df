//! Files that are refused as a whole.

use parlor_engine::Message;
use parlor_packs::{MAX_ENTRIES, MAX_FILE_BYTES, read_dilemmas, read_questions, read_words};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::exports::seeded;
use crate::samples::sample;
use crate::workbook::{workbook, zip};
use crate::{quiz, say};

fn cause<T>(result: Result<T, Message>) -> String {
    let Err(refusal) = result else { return "none".to_owned() };
    say(&refusal);
    refusal.key.trim_start_matches("pack-").to_owned()
}

#[test]
fn a_wrong_or_broken_file_is_refused_with_its_cause_by_every_reader() {
    let office = |stream: &str| {
        b"\xD0\xCF\x11\xE0".iter().copied().chain(stream.encode_utf16().flat_map(u16::to_le_bytes)).collect()
    };
    let files: [(Vec<u8>, &str); 19] = [
        (vec![], "empty"),
        ("\u{FEFF} \r\n".into(), "empty"),
        ("# nothing yet\n,,\n".into(), "empty"),
        (workbook(&[("Sheet1", "")]), "empty"),
        (vec![b'a'; MAX_FILE_BYTES + 1], "too-large"),
        ("%PDF-1.7".into(), "is-pdf"),
        (b"\x89PNG\r\n".into(), "is-picture"),
        ("{\\rtf1 cat}".into(), "is-document"),
        (zip(&[("word/document.xml", "")]), "is-document"),
        (zip(&[("content.xml", "")]), "is-other-spreadsheet"),
        (zip(&[("quiz.csv", "")]), "is-archive"),
        (office("Workbook"), "is-other-spreadsheet"),
        (office("EncryptedPackage"), "is-encrypted"),
        ("<!DOCTYPE html><p>cat".into(), "is-markup"),
        ((0..=255).collect(), "is-binary"),
        (sample("questions-kahoot.xlsx")[..3000].into(), "zip-broken"),
        ("{\"words\": [\n\"cat\",\n".into(), "json-broken"),
        ("{\"name\": 1}".into(), "json-unknown"),
        ("{\"format\": 2, \"questions\": []}".into(), "json-newer"),
    ];
    for (file, wanted) in files {
        assert_eq!(
            [cause(read_words(&file)), cause(read_questions(&file, true)), cause(read_dilemmas(&file))],
            [wanted; 3]
        );
    }
    assert!(say(&read_words(b"{\"words\": [\n\"a\"\n\"b\"]}").unwrap_err()).contains("line 3"));
}

#[test]
fn one_kind_of_pack_is_refused_as_another() {
    for name in
        ["-aiken.txt", "-blooket.csv", "-kahoot.xlsx", "-opentdb.json", "-pipes.txt", "-windows.csv", ".gift"]
    {
        let file = sample(&format!("questions{name}"));
        assert_eq!([cause(read_words(&file)), cause(read_dilemmas(&file))], ["holds-questions"; 2], "{name}");
    }
    for name in ["-commas.txt", "-lines.txt", "-windows.csv", ".expected.json"] {
        let file = sample(&format!("words{name}"));
        assert_eq!(
            [cause(read_questions(&file, true)), cause(read_dilemmas(&file))],
            ["holds-words"; 2],
            "{name}"
        );
    }
    let pairs = b"Option A,Option B\nfly,swim";
    assert_eq!([cause(read_words(pairs)), cause(read_questions(pairs, true))], ["holds-dilemmas"; 2]);
    assert_eq!(cause(read_questions(b"Why?\nWho?", true)), "no-questions");
}

#[test]
fn nothing_usable_names_the_first_row_and_its_cause() {
    let refusal = quiz("Question,A,B,Correct\n\nPet?,cat,dog,E\nSum?,1,2,").usable().unwrap_err();
    assert_eq!(
        say(&refusal),
        "Nothing in it can be used. Row 3: The right answer is given as “E”, but there is no such answer."
    );
}

#[test]
fn the_limit_on_entries_is_exact() {
    let words = |count| (0..count).map(|number| format!("w{number},")).collect::<String>().into_bytes();
    assert_eq!(read_words(&words(MAX_ENTRIES)).unwrap().entries.len(), MAX_ENTRIES);
    assert_eq!(cause(read_words(&words(MAX_ENTRIES + 1))), "too-many");
    for (header, row) in [("Question,A,B,Correct\n", "Pet?,cat,dog,A\n"), ("", "Q: Pet? | cat* | dog\n")] {
        let file = |count| header.to_owned() + &row.repeat(count);
        assert_eq!(quiz(file(MAX_ENTRIES)).entries.len(), MAX_ENTRIES);
        assert_eq!(cause(read_questions(file(MAX_ENTRIES + 1).as_bytes(), false)), "too-many");
    }
}

#[test]
fn a_zip_bomb_is_refused_whatever_size_it_states() {
    let mut bomb = zip(&[("xl/workbook.xml", vec![b' '; 51 << 20])]);
    assert_eq!(cause(read_words(&bomb)), "too-large-unpacked");
    let stated = (51_u32 << 20).to_le_bytes();
    while let Some(at) = bomb.windows(4).position(|size| size == stated) {
        bomb[at..at + 4].copy_from_slice(&100_u32.to_le_bytes());
    }
    assert!(["too-large-unpacked", "zip-broken"].contains(&cause(read_words(&bomb)).as_str()));
    let shared = format!("{}\n{}", "x".repeat(30_000), "<t=\"s\"><v>0</v>\n".repeat(2000));
    assert_eq!(cause(read_words(&workbook(&[("Sheet1", &shared)]))), "too-large-unpacked");
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_damaged_file_gives_clean_entries_or_a_refusal(
        name in prop::sample::select(vec!["-aiken.txt", "-blooket.csv", "-kahoot.xlsx", "-opentdb.json", "-pipes.txt", "-windows.csv", ".gift"]),
        edits in prop::collection::vec((any::<Index>(), 0..4_usize, r#"[\n"',;|{}=~#*:()\\%<>.?é…\x00 A1]{0,4}"#), 1..12),
    ) {
        let mut file = sample(&format!("questions{name}"));
        for (at, length, text) in edits {
            let at = at.index(file.len());
            file.splice(at..file.len().min(at + length), text.bytes());
        }
        let _ = (read_words(&file), read_dilemmas(&file));
        for question in read_questions(&file, true).into_iter().flat_map(|reading| reading.entries) {
            prop_assert_eq!(question.clean(true), Ok(question));
        }
    }
}
