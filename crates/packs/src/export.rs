//! Writes packs as files that read back exactly.

use csv::{QuoteStyle, Terminator, WriterBuilder};
use parlor_engine::{Message, msg};
use parlor_locales::Language;
use serde_json::json;

use crate::formula::guard;
use crate::json::FORMAT;
use crate::{Dilemma, PackKind, Question};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Export {
    pub extension: &'static str,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

type Rows = Vec<Vec<String>>;
type Say<'a> = &'a dyn Fn(&Message) -> String;

pub fn export_words(words: &[String]) -> Export {
    csv(delimited(word_rows(words, &english), b',', guard))
}

/// CSV, or JSON where there are pictures.
pub fn export_questions(questions: &[Question]) -> Export {
    if questions.iter().all(|question| question.picture.is_none()) {
        return csv(delimited(question_rows(questions, &english), b',', guard));
    }
    let file = json!({ "format": FORMAT, "questions": questions });
    Export { extension: "json", media_type: "application/json", bytes: format!("{file:#}\n").into_bytes() }
}

pub fn export_dilemmas(dilemmas: &[Dilemma]) -> Export {
    csv(delimited(dilemma_rows(dilemmas, &english), b',', guard))
}

/// A small file to fill in, in the language of `say`, with the separator that its spreadsheets expect.
pub fn template(kind: PackKind, say: impl Fn(&Message) -> String) -> Export {
    let fields =
        |example: Message| say(&example).split('|').map(|field| field.trim().to_owned()).collect::<Vec<_>>();
    let question = |example, right| {
        let mut answers = fields(example);
        Question { question: answers.remove(0), answers, correct: vec![right], ..Question::default() }
    };
    let dilemma = |example| {
        let mut options = fields(example).into_iter();
        Dilemma { a: options.next().unwrap_or_default(), b: options.next().unwrap_or_default() }
    };
    let rows = match kind {
        PackKind::Words => word_rows(&fields(msg!("pack-example-words")), &say),
        PackKind::Questions => {
            let explanation = Some(say(&msg!("pack-example-explanation")));
            let choice =
                Question { explanation, seconds: Some(20), ..question(msg!("pack-example-choice"), 1) };
            question_rows(&[choice, question(msg!("pack-example-true-or-false"), 0)], &say)
        }
        PackKind::OpenQuestions => vec![
            vec![heading(&msg!("pack-heading-question"), &say), heading(&msg!("pack-heading-answer"), &say)],
            fields(msg!("pack-example-open-1")),
            fields(msg!("pack-example-open-2")),
        ],
        PackKind::Dilemmas => {
            dilemma_rows(&[msg!("pack-example-dilemma-1"), msg!("pack-example-dilemma-2")].map(dilemma), &say)
        }
    };
    csv(delimited(rows, if say(&msg!("pack-example-separator")) == ";" { b';' } else { b',' }, guard))
}

/// CSV that Excel opens as UTF-8, and in which no cell can be a formula: one that starts with `=`, `+`,
/// `-`, `@` or `#` gets an apostrophe before it. A score below zero stays a number, to be added up.
pub fn csv_of(rows: impl IntoIterator<Item = impl IntoIterator<Item = impl AsRef<str>>>) -> Vec<u8> {
    delimited(rows, b',', |cell| {
        if cell.parse::<i64>().is_ok() && !cell.starts_with('+') { cell.to_owned() } else { guard(cell) }
    })
}

fn delimited(
    rows: impl IntoIterator<Item = impl IntoIterator<Item = impl AsRef<str>>>,
    separator: u8,
    guard: fn(&str) -> String,
) -> Vec<u8> {
    // Quoting all text keeps a cell whole, whichever separator its reader expects.
    let mut writer = WriterBuilder::new()
        .delimiter(separator)
        .terminator(Terminator::CRLF)
        .quote_style(QuoteStyle::NonNumeric)
        .flexible(true)
        .from_writer("\u{FEFF}".as_bytes().to_vec());
    for row in rows {
        writer.write_record(row.into_iter().map(|cell| guard(cell.as_ref()))).expect("memory takes any row");
    }
    writer.into_inner().expect("memory takes any row")
}

fn csv(bytes: Vec<u8>) -> Export {
    Export { extension: "csv", media_type: "text/csv; charset=utf-8", bytes }
}

fn english(message: &Message) -> String {
    Language::ENGLISH.say(message)
}

/// The first of a header's spellings.
fn heading(spellings: &Message, say: Say) -> String {
    say(spellings).split(',').next().unwrap_or_default().to_owned()
}

fn word_rows(words: &[String], say: Say) -> Rows {
    let header = heading(&msg!("pack-heading-words"), say);
    [&header].into_iter().chain(words).map(|word| vec![word.clone()]).collect()
}

fn dilemma_rows(dilemmas: &[Dilemma], say: Say) -> Rows {
    let option = heading(&msg!("pack-heading-choice"), say);
    let rows = dilemmas.iter().map(|dilemma| vec![dilemma.a.clone(), dilemma.b.clone()]);
    [vec![format!("{option} A"), format!("{option} B")]].into_iter().chain(rows).collect()
}

fn question_rows(questions: &[Question], say: Say) -> Rows {
    let width = questions.iter().map(|question| question.answers.len()).fold(4, usize::max);
    let answer = heading(&msg!("pack-heading-answer"), say);
    let mut header = vec![heading(&msg!("pack-heading-question"), say)];
    header.extend((1..=width).map(|number| format!("{answer} {number}")));
    let last =
        [msg!("pack-heading-right-number"), msg!("pack-heading-explanation"), msg!("pack-heading-seconds")];
    header.extend(last.iter().map(|spellings| heading(spellings, say)));
    let rows = questions.iter().map(|question| {
        let mut row = [std::slice::from_ref(&question.question), &question.answers].concat();
        row.resize(width + 1, String::new());
        // Without the space, a spreadsheet may take "1,3" for a decimal.
        row.push(question.correct.iter().map(|index| (index + 1).to_string()).collect::<Vec<_>>().join(", "));
        row.push(question.explanation.clone().unwrap_or_default());
        row.push(question.seconds.map(|seconds| seconds.to_string()).unwrap_or_default());
        row
    });
    [header].into_iter().chain(rows).collect()
}
