//! Exports and templates read back exactly, and hold no formula.

use parlor_locales::Language;
use parlor_packs::{
    Dilemma, PackKind, Question, clean_words, csv_of, export_dilemmas, export_questions, export_words,
    read_dilemmas, read_questions, read_words, template,
};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;
use proptest::{collection, option};

use crate::{notes, open_quiz, quiz, shown, skipped};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Text made of what each format gives a meaning to.
fn text() -> impl Strategy<Value = String> {
    let pieces = "Word/Question/Answer 1/Option A/Option B/Correct/Q: /ANSWER: B/True/false/ or /Would you rather /sep=;/{T}/{=a ~b}/::/---/1. /Text of the question/1/2/0/A/b/é/ # ";
    let piece = prop_oneof![
        select(pieces.split('/').collect::<Vec<_>>()).prop_map(String::from),
        r##"[-,;"'#=+@*|\\?＝ x]"##
    ];
    collection::vec(piece, 1..4).prop_map(|pieces| pieces.concat())
}

fn question() -> impl Strategy<Value = Question> {
    let parts = (
        text(),
        collection::vec(text(), 1..=8),
        subsequence(Vec::from_iter(0..8), 1..4),
        option::of(text()),
        option::of(5..=300_u32),
    );
    parts.prop_filter_map("unplayable", |(question, answers, picks, explanation, seconds)| {
        let correct = picks.iter().map(|pick: &usize| pick % answers.len()).collect();
        Question { question, answers, correct, explanation, seconds, picture: None }.clean(true).ok()
    })
}

/// As another program reads the file, with the right separator and with the wrong one.
fn has_formula(file: &[u8]) -> bool {
    [b',', b';'].into_iter().any(|separator| {
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(separator)
            .from_reader(file);
        reader
            .records()
            .any(|row| row.unwrap().iter().any(|cell| cell.starts_with(['=', '+', '-', '@', '＝'])))
    })
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn words_read_back(entries in collection::vec(text().prop_filter("unplayable", |text| clean_words(std::slice::from_ref(text)).is_ok_and(|words| words.len() == 1)), 1..6)) {
        let words = clean_words(&entries).unwrap();
        let file = export_words(&words).bytes;
        prop_assert!(!has_formula(&file));
        prop_assert_eq!(read_words(&file).unwrap().entries, words);
    }

    #[test]
    fn questions_read_back(questions in collection::vec(question(), 1..5)) {
        let file = export_questions(&questions).bytes;
        prop_assert!(!has_formula(&file));
        prop_assert_eq!(read_questions(&file, true).unwrap().entries, questions);
    }

    #[test]
    fn dilemmas_read_back(dilemmas in collection::vec((text(), text()).prop_filter_map("unplayable", |(a, b)| Dilemma { a, b }.clean().ok()), 1..5)) {
        let file = export_dilemmas(&dilemmas).bytes;
        prop_assert!(!has_formula(&file));
        prop_assert_eq!(read_dilemmas(&file).unwrap().entries, dilemmas);
    }
}

#[test]
fn csv_has_a_mark_and_crlf_and_guards_each_formula() {
    let file = csv_of([["Name", "Points"], ["=1+1", "-12"], ["a;@b", "\t'tis"]]);
    assert_eq!(
        String::from_utf8(file).unwrap(),
        "\u{FEFF}\"Name\",\"Points\"\r\n\"'=1+1\",-12\r\n\"a;'@b\",\"'\t'tis\"\r\n"
    );
    assert!(has_formula(b"x,\"a;=1\""));
}

#[test]
fn questions_with_a_picture_go_as_json() {
    let mut questions = quiz("Q: =Pet &amp;? | cat* | dog\nQ: Sum? | 1 | 2*").entries;
    questions[0].picture = Some("data:image/png;base64,iVBORw0KGgo=".into());
    let export = export_questions(&questions);
    assert_eq!((export.extension, export.media_type), ("json", "application/json"));
    assert_eq!(quiz(export.bytes).entries, questions);
}

#[test]
fn every_template_reads_back_in_every_language() {
    for language in Language::all() {
        let file = |kind| template(kind, |message| language.say(message)).bytes;
        assert_eq!(read_words(&file(PackKind::Words)).unwrap().entries.len(), 3);
        assert_eq!(read_dilemmas(&file(PackKind::Dilemmas)).unwrap().entries.len(), 2);
        assert_eq!(open_quiz(file(PackKind::OpenQuestions)).entries[1].answers, ["8"]);
        let reading = quiz(file(PackKind::Questions));
        assert_eq!((skipped(&reading), notes(&reading)), (vec![], String::new()), "{language:?}");
        let [choice, statement] = &reading.entries[..] else { panic!("{:?}", shown(&reading)) };
        assert!(choice.answers[choice.correct[0]].ends_with("piter") && choice.explanation.is_some());
        assert_eq!((choice.seconds, statement.truth()), (Some(20), Some(true)));
    }
}
