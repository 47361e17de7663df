//! `parlor pack`

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use parlor_engine::{Message, msg};
use parlor_packs::{
    Dilemma, MAX_FILE_BYTES, PackKind, Question, Reading, Skipped, read_dilemmas, read_questions, read_words,
    template,
};
use serde::Serialize;
use serde_json::json;

use crate::terminal::{print, say};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Show how a file is read, and what is skipped and why
    Check {
        /// Text, CSV, TSV, xlsx, JSON, Aiken or GIFT; - for standard input
        file: PathBuf,
        #[arg(long)]
        kind: Kind,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Write a small CSV file to fill in
    Template {
        #[arg(long)]
        kind: Kind,
        /// The file to write. It must not exist yet
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
    },
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Kind {
    Words,
    Questions,
    OpenQuestions,
    Dilemmas,
}

pub fn run(command: Command) -> Result<(), Message> {
    match command {
        Command::Check { file, kind, json } => check(&read(&file)?, kind, json),
        Command::Template { kind, output } => write_template(kind, &output),
    }
}

/// Stops one byte past the limit, which is enough for the reader to refuse the file.
pub fn read(path: &Path) -> Result<Vec<u8>, Message> {
    let mut bytes = Vec::new();
    let mut take = |input: &mut dyn Read| input.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes);
    let taken = if path == Path::new("-") {
        take(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| take(&mut file))
    };
    taken.map_err(|error| {
        msg!("cli-file-unreadable", path = path.display().to_string(), detail = error.to_string())
    })?;
    Ok(bytes)
}

fn check(bytes: &[u8], kind: Kind, json: bool) -> Result<(), Message> {
    match kind {
        Kind::Words => report("words", read_words(bytes), json, String::clone),
        Kind::Questions => report("questions", read_questions(bytes, false), json, question_lines),
        Kind::OpenQuestions => report("questions", read_questions(bytes, true), json, question_lines),
        Kind::Dilemmas => {
            report("dilemmas", read_dilemmas(bytes), json, |Dilemma { a, b }| format!("{a} | {b}"))
        }
    }
}

fn report<T: Serialize>(
    name: &str,
    reading: Result<Reading<T>, Message>,
    json: bool,
    show: impl Fn(&T) -> String,
) -> Result<(), Message> {
    let reading = reading.inspect_err(|_| {
        if json {
            print(&json!({ name: [], "skipped": [], "notes": [] }).to_string());
        }
    })?;
    let Reading { entries, skipped, notes } = &reading;
    let notes: Vec<String> = notes.iter().map(say).collect();
    if json {
        let listed =
            |Skipped { place, reason }: &Skipped| json!({ "where": say(place), "reason": say(reason) });
        let skipped: Vec<_> = skipped.iter().map(listed).collect();
        print(&json!({ name: entries, "skipped": skipped, "notes": notes }).to_string());
    } else {
        let listed = |Skipped { place, reason }: &Skipped| {
            say(&msg!("pack-note-at", place = place.clone(), note = reason.clone()))
        };
        let count = say(&msg!("pack-count", count = entries.len(), skipped = skipped.len()));
        let summary = [count].into_iter().chain(skipped.iter().map(listed)).collect();
        let sections: [Vec<String>; 3] = [entries.iter().map(show).collect(), notes, summary];
        let sections = sections.iter().filter(|lines| !lines.is_empty()).map(|lines| lines.join("\n"));
        print(&sections.collect::<Vec<_>>().join("\n\n"));
    }
    reading.usable()
}

fn question_lines(question: &Question) -> String {
    let seconds = question.seconds.map(|seconds| format!(" ({seconds} s)")).unwrap_or_default();
    let mut lines = vec![format!("{}{seconds}", question.question)];
    for (index, answer) in question.answers.iter().enumerate() {
        lines.push(format!("  [{}] {answer}", if question.correct.contains(&index) { 'x' } else { ' ' }));
    }
    lines.extend(question.explanation.iter().map(|explanation| format!("  {explanation}")));
    lines.join("\n")
}

/// Never over a file that exists, which may be last week's template, filled in.
fn write_template(kind: Kind, path: &Path) -> Result<(), Message> {
    let kind = match kind {
        Kind::Words => PackKind::Words,
        Kind::Questions => PackKind::Questions,
        Kind::OpenQuestions => PackKind::OpenQuestions,
        Kind::Dilemmas => PackKind::Dilemmas,
    };
    let written = File::create_new(path).and_then(|mut file| file.write_all(&template(kind, say).bytes));
    let path = path.display().to_string();
    written.map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => msg!("pack-file-exists", path = path),
        _ => msg!("cli-file-unwritable", path = path, detail = error.to_string()),
    })
}
