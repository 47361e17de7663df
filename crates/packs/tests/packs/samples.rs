//! The same words and questions in every format, saved in every ordinary way.

use std::fs;
use std::path::Path;

use encoding_rs::{WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use parlor_packs::{Question, read_words};
use serde_json::Value;

use crate::{notes, quiz, skipped};

pub fn sample(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name)).unwrap()
}

fn expected(kind: &str) -> Value {
    serde_json::from_slice::<Value>(&sample(&format!("{kind}.expected.json"))).unwrap()[kind].take()
}

/// The file as it is, and in each encoding with each line ending.
fn savings(name: &str) -> Vec<Vec<u8>> {
    let bytes = sample(name);
    let mut files = vec![bytes.clone()];
    if name.ends_with(".xlsx") {
        return files;
    }
    let text =
        String::from_utf8(bytes.clone()).unwrap_or_else(|_| WINDOWS_1252.decode(&bytes).0.into_owned());
    for ending in ["\n", "\r\n", "\r", "\r\r\n", "\n\n"] {
        let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\n', ending);
        files.push(WINDOWS_1252.encode(&text).0.into_owned());
        for text in [format!("\u{FEFF}{text}"), text.trim_end().to_owned()] {
            files.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
            files.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
            files.push(text.into_bytes());
        }
    }
    files
}

#[test]
fn every_word_sample_gives_the_same_words() {
    for name in ["words-commas.txt", "words-lines.txt", "words-windows.csv", "words.expected.json"] {
        for (index, file) in savings(name).iter().enumerate() {
            let reading = read_words(file).unwrap();
            assert_eq!(skipped(&reading), [""; 0], "{name} {index}");
            assert_eq!(Value::from(reading.entries), expected("words"), "{name} {index}");
        }
    }
}

#[test]
fn every_question_sample_gives_the_same_questions() {
    let expected: Vec<Question> = serde_json::from_value(expected("questions")).unwrap();
    let names = [
        "-aiken.txt",
        "-blooket.csv",
        "-kahoot.xlsx",
        "-opentdb.json",
        "-pipes.txt",
        "-windows.csv",
        ".gift",
        ".expected.json",
    ];
    for name in names {
        for (index, file) in savings(&format!("questions{name}")).iter().enumerate() {
            let reading = quiz(file);
            assert_eq!((reading.entries.len(), skipped(&reading)), (3, vec![]), "{name} {index}");
            for (found, wanted) in reading.entries.iter().zip(&expected) {
                let right = &wanted.answers[wanted.correct[0]];
                let mut wanted = wanted.clone();
                match name {
                    "-pipes.txt" => wanted.explanation = Some(format!("It is {right}.")),
                    "-blooket.csv" | "-kahoot.xlsx" => wanted.seconds = Some(20),
                    "-opentdb.json" => {
                        wanted.answers.sort_by_key(|answer| (answer.parse::<u32>().ok(), answer.clone()));
                        wanted.correct =
                            Vec::from_iter(wanted.answers.iter().position(|answer| answer == right));
                    }
                    _ => {}
                }
                assert_eq!(found, &wanted, "{name} {index}");
            }
        }
    }
}

#[test]
fn a_guessed_encoding_and_a_title_are_noted() {
    let notes = notes(&quiz(sample("questions-windows.csv")));
    assert!(notes.contains("read as windows-1252") && notes.contains("Row 1: “Pub quiz”"), "{notes}");
}

#[test]
fn short_lists_in_old_windows_encodings_keep_their_letters() {
    let western = [
        "café",
        "Käfig",
        "piñata",
        "crème brûlée",
        "œuf",
        "Straße,Öl",
        "£5 note",
        "l’été,Noël",
        "à,où",
        "smørrebrød,blåbær",
        "pão,maçã",
        "frère,mère,père",
        "crème",
        "100 °C",
        "Ærø,Þór",
        "naïve",
        "È,così",
    ];
    let slovene = ["čebela,žaba,šola,mačka,ključ,hiša", "čoln,žoga,češnja"];
    for (encoding, lists) in [
        (WINDOWS_1252, &western[..]),
        (WINDOWS_1250, &slovene[..]),
        (WINDOWS_1251, &["собака,кошка,маяк,мороженое"]),
    ] {
        let read: Vec<String> = lists
            .iter()
            .map(|list| read_words(&encoding.encode(list).0).unwrap().entries.join(","))
            .collect();
        assert_eq!(read, lists);
    }
}

#[test]
fn one_stray_byte_spoils_one_word_and_is_noted() {
    let reading = read_words(&["café\nKäfig\n".as_bytes(), b"pi\xF1ata"].concat()).unwrap();
    assert_eq!(reading.entries, ["café", "Käfig", "pi\u{FFFD}ata"]);
    assert!(notes(&reading).contains("line 3"));
}
