//! Questions in rows: Kahoot's, Blooket's and Quizizz's templates, and anyone's own sheet.

use parlor_engine::{Message, msg};
use parlor_locales::Language;

use super::Quiz;
use super::columns::Columns;
use super::draft::Draft;
use super::right::{Choice, Key, Notation};
use crate::entry::bad_seconds;
use crate::heading::Heading;
use crate::reading::{MAX_ENTRIES, excerpt, listed, too_many};
use crate::source::{Row, Table};
use crate::vocabulary::{Truth, loose_truth, truth};
use crate::{MAX_ANSWERS, QUESTION_SECONDS, fold};

pub fn read(table: &Table, columns: &Columns, quiz: &mut Quiz) -> Result<(), Message> {
    let header = &table.rows[columns.header];
    let headings = Heading::in_row(header);
    let below = table.below(columns.header, &mut quiz.reading);
    let mut rows: Vec<&Row> = below.iter().filter(|row| is_entry(row, header, columns)).collect();
    if let Some(row) = rows.first().filter(|row| is_instruction(row, columns)) {
        quiz.reading.note_at(row.place(), msg!("pack-note-instructions"));
        rows.remove(0);
    }
    if rows.len() > MAX_ENTRIES {
        return Err(too_many());
    }
    let is_left_out = |&column: &usize| {
        let is_named = !header.cell(column).is_empty() && headings[column] != Some(Heading::Number);
        is_named && !columns.uses(column) && rows.iter().any(|row| !row.cell(column).is_empty())
    };
    let others = listed((0..headings.len()).filter(is_left_out).map(|column| header.cell(column)));
    quiz.reading.notes.extend((!others.is_empty()).then(|| msg!("pack-note-columns", others = others)));

    let cell = |row: &Row, column: Option<usize>| column.map_or("", |column| row.cell(column)).to_owned();
    let mut keys = rows.iter().map(|row| cell(row, columns.right)).filter(|key| !key.is_empty());
    let is_true_or_false = columns.is_true_or_false || keys.all(|key| loose_truth(&key).is_some());
    let mut drafts = Vec::new();
    for row in rows {
        let right = cell(row, columns.right);
        let choices = columns.choices.iter().filter(|&&(_, column)| !row.cell(column).is_empty());
        let wrong = columns.wrong.iter().map(|&column| row.cell(column)).filter(|text| !text.is_empty());
        let seconds = seconds(&cell(row, columns.seconds)).unwrap_or_else(|reason| {
            quiz.reading.note_at(row.place(), msg!("pack-note-seconds", reason = reason));
            None
        });
        let draft = Draft {
            question: row.cell(columns.question).to_owned(),
            choices: choices
                .map(|&(label, column)| Choice { label, text: row.cell(column).to_owned() })
                .collect(),
            wrong: wrong.map(str::to_owned).collect(),
            truth: truth_in(&right, is_true_or_false, columns),
            right,
            expects_choices: !columns.choices.is_empty(),
            explanation: Some(cell(row, columns.explanation)),
            seconds,
        };
        drafts.push((row, row.fits(header, |column| columns.uses(column)).map(|_| draft)));
    }
    settle(drafts, columns.notation, quiz)
}

/// Not a comment, the header again, or a template's row with just its number and defaults.
fn is_entry(row: &Row, header: &Row, columns: &Columns) -> bool {
    // Text in the first column may be a whole row that was written with another separator.
    let is_preset = |column: usize| match row.cell(column) {
        "" => true,
        _ if columns.uses(column) => columns.seconds == Some(column),
        cell => column > 0 || cell.parse::<f64>().is_ok() || !cell.contains(char::is_alphabetic),
    };
    let is_comment = row.is_comment && row.filled().count() == 1;
    !(is_comment || row.is_rule() || row.cells == header.cells || (0..row.cells.len()).all(is_preset))
}

/// Quizizz explains each column in the row under its header.
fn is_instruction(row: &Row, columns: &Columns) -> bool {
    let explains_key = columns.right.is_some_and(|right| row.cell(right).contains(char::is_alphabetic));
    explains_key && fold(&excerpt(row.cell(columns.question))).starts_with("textofthequestion")
}

/// A boolean cell is English whatever the sheet's language, so the header lends it its own.
fn truth_in(cell: &str, is_true_or_false: bool, columns: &Columns) -> Option<Truth> {
    let found = match cell {
        "1" | "0" if columns.is_true_or_false => {
            Some(Truth { value: cell == "1", language: columns.language })
        }
        _ if is_true_or_false => loose_truth(cell),
        _ => truth(cell),
    }?;
    let is_own_word = found.language != Language::ENGLISH && truth(cell).is_some();
    Some(if is_own_word { found } else { Truth { language: columns.language, ..found } })
}

/// "20", "20.0", "20 s" or "0:00:20".
fn seconds(cell: &str) -> Result<Option<u32>, Message> {
    let number = cell.trim_end_matches(|c: char| c.is_alphabetic() || c == '.' || c.is_whitespace());
    let unit = cell[number.len()..].trim_start();
    let parts = number.split(':').map(|part| part.replace(',', ".").parse::<f64>().ok());
    let total = parts.reduce(|total, part| Some(total? * 60.0 + part?)).flatten();
    let is_seconds = unit.is_empty() || unit.starts_with(['s', 'S']);
    match total.filter(|_| is_seconds).map(|total| total.round() as u32) {
        _ if cell.is_empty() => Ok(None),
        Some(seconds) if QUESTION_SECONDS.contains(&seconds) => Ok(Some(seconds)),
        _ => Err(bad_seconds(&excerpt(cell))),
    }
}

fn settle(
    drafts: Vec<(&Row, Result<Draft, Message>)>,
    notation: Option<Notation>,
    quiz: &mut Quiz,
) -> Result<(), Message> {
    let sound = drafts.iter().filter_map(|(_, draft)| draft.as_ref().ok());
    let keyed = sound.filter(|draft| !draft.right.is_empty() && !draft.choices.is_empty());
    let key =
        Key::new(notation, &keyed.map(|draft| (&draft.right[..], &draft.choices[..])).collect::<Vec<_>>());
    quiz.reading.notes.extend((key.first_number == 0).then(|| msg!("pack-note-from-zero")));
    for (row, draft) in drafts {
        if let Some(draft) =
            draft.as_ref().ok().filter(|draft| key.follows_column(&draft.right, &draft.choices))
        {
            quiz.reading.note_at(row.place(), msg!("pack-note-as-column", value = excerpt(&draft.right)));
        }
        quiz.add(row.place(), draft.and_then(|draft| draft.settle(&key)))?;
    }
    Ok(())
}

/// With no header: the question, any answers to choose from, and last the right one.
fn draft_by_position(row: &Row) -> Option<Draft> {
    let mut cells = row
        .cells
        .iter()
        .map(String::as_str)
        .skip_while(|cell| !cell.contains(char::is_alphabetic) && !cell.ends_with('?'));
    let question = cells.next()?.to_owned();
    let mut rest: Vec<&str> = cells.take(MAX_ANSWERS * 2).collect();
    let right = rest.pop()?;
    Some(Draft {
        question,
        choices: Draft::choices(rest),
        right: right.to_owned(),
        truth: truth(right),
        ..Draft::default()
    })
}

/// How many of the first rows are plainly questions by position, if most of them are.
pub fn questions_without_header(table: &Table) -> Option<usize> {
    let key = Key::new(None, &[]);
    let is_plain = |draft: Draft| {
        let asks = draft.question.ends_with('?')
            || draft.truth.is_some()
            || (draft.choices.len() > 1 && draft.question.contains(' '));
        asks && draft.settle(&key).is_ok()
    };
    let count = table.top().iter().filter_map(draft_by_position).map(is_plain).filter(|&is| is).count();
    (count * 2 >= table.top().len().max(1)).then_some(count)
}

pub fn read_without_header(table: &Table, quiz: &mut Quiz) -> Result<(), Message> {
    quiz.reading.notes.push(msg!("pack-note-no-header"));
    let mut drafts = Vec::new();
    for row in table.rows.iter().filter(|row| !row.is_comment) {
        match draft_by_position(row) {
            None if drafts.is_empty() => {
                quiz.add_stray(row.place(), row.filled().next().unwrap_or_default())?
            }
            draft => {
                drafts.push((row, row.sound().and_then(|_| draft.ok_or_else(|| msg!("pack-answers-none")))))
            }
        }
    }
    if drafts.len() > MAX_ENTRIES { Err(too_many()) } else { settle(drafts, None, quiz) }
}
