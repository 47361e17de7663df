//! Reads questions, in whichever format the content shows itself to be.

mod aiken;
mod columns;
mod draft;
mod gift;
mod json;
mod pipes;
mod right;
mod sheet;

use std::collections::HashSet;

use parlor_engine::{Message, msg};

use crate::heading::Heading;
use crate::json::Content;
use crate::reading::{Place, Reading};
use crate::source::{self, Delimited, LIST_SEPARATORS, Row, Source, Table};
use crate::{Question, dilemmas};
use columns::Columns;

/// A text's format shows within this many lines.
const TELLING_LINES: usize = 200;

/// With `open`, a question may have its right answer alone.
pub fn read_questions(bytes: &[u8], open: bool) -> Result<Reading<Question>, Message> {
    source::read(bytes, |source| {
        let mut quiz = Quiz { reading: Reading::new(), open, seen: HashSet::new() };
        match source {
            Source::Json(file) => json::read(file, &mut quiz)?,
            Source::Text(text) => read_text(text, &mut quiz)?,
            Source::Sheet(table) => match table.as_lines() {
                Some(text) => read_text(&text, &mut quiz)?,
                None => read_table(table, &mut quiz)?,
            },
        }
        Ok(quiz.reading)
    })
}

/// Whether a file that was offered as something else is plainly questions.
pub fn is_quiz(source: &Source) -> bool {
    match source {
        Source::Text(text) => match Format::of(text) {
            // One line that starts "question, answer" is a list of words.
            Some(Format::Columns(_)) => lines(text).nth(1).is_some(),
            format => format.is_some(),
        },
        Source::Sheet(table) => Columns::find(table).is_some(),
        Source::Json(_) => false,
    }
}

struct Quiz {
    reading: Reading<Question>,
    open: bool,
    seen: HashSet<(String, Vec<String>)>,
}

impl Quiz {
    fn add(&mut self, place: Place, question: Result<Question, Message>) -> Result<(), Message> {
        let question = question.and_then(|question| question.clean(self.open));
        let is_repeat = |one: &Question| {
            one.picture.is_none() && !self.seen.insert((one.question.clone(), one.answers.clone()))
        };
        if question.as_ref().is_ok_and(is_repeat) {
            self.reading.note_at(place, msg!("pack-note-repeat"));
        }
        self.reading.add(place, question)
    }

    /// Text that is no question: a title if none has come yet, and otherwise skipped.
    fn add_stray(&mut self, place: Place, text: &str) -> Result<(), Message> {
        let Reading { entries, skipped, notes } = &self.reading;
        if entries.is_empty() && skipped.is_empty() && notes.len() < 10 && !text.ends_with('?') {
            self.reading.note_title(place, text);
            return Ok(());
        }
        self.add(place, Err(msg!("pack-answers-none")))
    }
}

enum Format<'a> {
    Pipes,
    Columns(Delimited<'a>),
    Gift,
    Aiken,
}

impl<'a> Format<'a> {
    fn of(text: &'a str) -> Option<Self> {
        let top: Vec<&str> = lines(text).map(|(_, line)| line).take(TELLING_LINES).collect();
        let count = |test: fn(&str) -> bool| top.iter().filter(|line| test(line)).count();
        let (piped, gift, aiken) = (count(pipes::is_telling), count(gift::is_telling), aiken::count(&top));
        match Delimited::best(text, |table| Columns::find(table).map(|columns| columns.known)) {
            // A header over `Q:` lines is only a reminder of their order.
            Some(_) if top.iter().filter(|line| pipes::is_labelled(line)).count() * 2 >= top.len() => {
                Some(Self::Pipes)
            }
            Some(split) => Some(Self::Columns(split)),
            None => [(aiken, Self::Aiken), (gift, Self::Gift), (piped, Self::Pipes)]
                .into_iter()
                .filter(|(count, _)| *count > 0)
                .max_by_key(|(count, _)| *count)
                .map(|(_, format)| format),
        }
    }
}

fn read_text(text: &str, quiz: &mut Quiz) -> Result<(), Message> {
    match Format::of(text) {
        Some(Format::Pipes) => pipes::read(text, quiz),
        Some(Format::Columns(split)) => read_table(&split.table()?, quiz),
        Some(Format::Gift) => gift::read(text, quiz),
        Some(Format::Aiken) => aiken::read(text, quiz),
        None => {
            let split = Delimited::best(text, |table| {
                pipes::starred_rows(table).or(sheet::questions_without_header(table))
            });
            let table = split.unwrap_or(Delimited::new(text, LIST_SEPARATORS)).table()?;
            // Excel saves a CSV file that it could not split with each whole line in quotes.
            match table.as_lines().filter(|lines| Format::of(lines).is_some()) {
                Some(lines) => read_text(&lines, quiz),
                None => read_table(&table, quiz),
            }
        }
    }
}

fn read_table(table: &Table, quiz: &mut Quiz) -> Result<(), Message> {
    let names_a_question = |row: &Row| {
        Heading::in_row(row).iter().any(|heading| matches!(heading, Some(Heading::Question | Heading::Right)))
    };
    if let Some(columns) = Columns::find(table) {
        sheet::read(table, &columns, quiz)
    } else if pipes::starred_rows(table).is_some() {
        pipes::read_table(table, quiz)
    } else if sheet::questions_without_header(table).is_some() {
        sheet::read_without_header(table, quiz)
    } else if table.rows.iter().all(|row| row.is_comment) {
        Err(msg!("pack-empty"))
    } else if dilemmas::has_header(table) {
        Err(Content::Dilemmas.unwanted())
    } else if table.looks_like_words() && !table.top().iter().any(names_a_question) {
        Err(Content::Words.unwanted())
    } else {
        Err(msg!("pack-no-questions"))
    }
}

/// The lines that hold something, trimmed, with their numbers.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(source::trim)).filter(|(_, line)| !line.is_empty())
}

/// What follows `Q:`, `Q12:` or `Question 3:`, in any language.
fn without_label(line: &str) -> Option<&str> {
    let line = crate::text::without_list_mark(line).unwrap_or(line);
    let (label, rest) = line.split_once(':')?;
    let label = label.trim_end_matches(|c: char| c.is_ascii_digit() || c.is_whitespace());
    (label.chars().all(char::is_alphabetic) && Heading::of(label) == Some(Heading::Question))
        .then(|| rest.trim_start())
}
