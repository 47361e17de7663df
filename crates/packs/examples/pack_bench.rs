//! Times the reading of 10,000 questions in each format. The target is under a second.
//!
//! `cargo run --release -p parlor-packs --example pack_bench`

#[path = "../tests/packs/workbook.rs"]
mod workbook;

use std::time::Instant;

use encoding_rs::WINDOWS_1252;
use parlor_packs::{MAX_ENTRIES, Question, export_questions, read_questions};
use serde_json::json;

const RUNS: usize = 5;

fn main() {
    let questions: Vec<Question> = (0..MAX_ENTRIES).map(question).collect();
    println!("format            size   median  slowest");
    for (format, file) in files(&questions) {
        let mut times: Vec<u128> = (0..RUNS).map(|_| milliseconds(&file)).collect();
        times.sort_unstable();
        println!(
            "{format:<14} {:>4} KB {:>5} ms {:>5} ms",
            file.len() / 1000,
            times[RUNS / 2],
            times[RUNS - 1]
        );
    }
}

fn milliseconds(file: &[u8]) -> u128 {
    let start = Instant::now();
    let reading = read_questions(file, false).expect("the file is sound");
    let elapsed = start.elapsed();
    assert_eq!(reading.entries.len(), MAX_ENTRIES);
    elapsed.as_millis()
}

fn question(number: usize) -> Question {
    Question {
        question: format!(
            "Which café, of all those in the old town, stands at number {number} by the river?"
        ),
        answers: ["Émile", "The Lighthouse", "Zum Käfig", "La Piñata"]
            .map(|name| format!("{name} {number}"))
            .into(),
        correct: vec![1],
        ..Question::default()
    }
}

fn files(questions: &[Question]) -> [(&'static str, Vec<u8>); 8] {
    let each = |write: &dyn Fn(&str, &[String; 4]) -> String| -> String {
        let answers = |entry: &Question| entry.answers.clone().try_into().expect("four answers");
        questions.iter().map(|entry| write(&entry.question, &answers(entry))).collect()
    };
    let rows = each(&|text, [a, b, c, d]| format!("{text}\t{a}\t{b}\t{c}\t{d}\t{b}\n"));
    let table = format!("Question\tA\tB\tC\tD\tCorrect\n{rows}");
    let result = |entry: &Question| {
        let (right, wrong) = entry.answers.split_first().expect("four answers");
        json!({ "question": entry.question.replace('é', "&eacute;"), "correct_answer": right, "incorrect_answers": wrong })
    };
    [
        ("CSV", export_questions(questions).bytes),
        ("TSV, 1252", WINDOWS_1252.encode(&table).0.into_owned()),
        ("xlsx", workbook::workbook(&[("Quiz", &table)])),
        ("pipes", each(&|text, [a, b, c, d]| format!("Q: {text} | {a} | {b}* | {c} | {d}\n")).into()),
        (
            "Aiken",
            each(&|text, [a, b, c, d]| format!("{text}\nA) {a}\nB) {b}\nC) {c}\nD) {d}\nANSWER: B\n\n"))
                .into(),
        ),
        ("GIFT", each(&|text, [a, b, c, d]| format!("{text} {{~{a} ={b} ~{c} ~{d}}}\n\n")).into()),
        (
            "Open Trivia DB",
            json!({ "results": questions.iter().map(result).collect::<Vec<_>>() }).to_string().into(),
        ),
        ("JSON", json!({ "format": 1, "questions": questions }).to_string().into()),
    ]
}
