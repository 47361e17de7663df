//! `Q: question | answer | right answer* | answer | answer | explanation`

use parlor_engine::{Message, msg};

use super::draft::{Draft, without_star};
use super::right::Key;
use super::{Quiz, lines, without_label};
use crate::MAX_ANSWERS;
use crate::heading::Heading;
use crate::reading::{Place, excerpt};
use crate::source::{Delimited, Table};
use crate::vocabulary::truth;

/// After this many answers, the next field is the explanation.
const USUAL_ANSWERS: usize = 4;

pub fn is_labelled(line: &str) -> bool {
    line.contains('|') && without_label(line).is_some()
}

pub fn is_telling(line: &str) -> bool {
    is_labelled(line.trim_start_matches('"'))
        || (!line.starts_with('"') && fields(line).iter().skip(1).any(|field| is_starred(field)))
}

pub fn read(text: &str, quiz: &mut Quiz) -> Result<(), Message> {
    let mut entries = lines(text).filter(|(_, line)| !line.starts_with('#')).peekable();
    while let Some((number, line)) = entries.next() {
        let (place, mut line) = (Place::Line(number), line.to_owned());
        // A long question wraps when it is pasted from a document.
        let is_cut_short = !line.contains('|') && without_label(&line).is_some();
        let goes_on =
            |&(next, rest): &(usize, &str)| next == number + 1 && is_telling(rest) && !is_labelled(rest);
        if let Some((_, rest)) = entries.next_if(|next| is_cut_short && goes_on(next)) {
            line = format!("{line} {rest}");
            quiz.reading.note_at(place, msg!("pack-note-joined"));
        }
        add(place, fields(&line), quiz)?;
    }
    Ok(())
}

/// How many of the first rows have these fields as their cells, if most of them do.
pub fn starred_rows(table: &Table) -> Option<usize> {
    let count = table
        .top()
        .iter()
        .filter(|row| row.filled().skip(1).any(|cell| without_star(cell, true).is_some()))
        .count();
    (count * 2 >= table.top().len().max(1)).then_some(count)
}

pub fn read_table(table: &Table, quiz: &mut Quiz) -> Result<(), Message> {
    table.rows.iter().filter(|row| !row.is_comment).try_for_each(|row| match row.sound() {
        Ok(row) => {
            add(row.place(), row.cells.iter().skip_while(|cell| cell.is_empty()).cloned().collect(), quiz)
        }
        Err(fault) => quiz.add(row.place(), Err(fault)),
    })
}

fn add(place: Place, fields: Vec<String>, quiz: &mut Quiz) -> Result<(), Message> {
    let Some((first, answers)) = fields.split_first().filter(|_| fields != [""]) else { return Ok(()) };
    let labelled = without_label(first);
    if labelled.is_none() && (answers.is_empty() || Heading::of(first) == Some(Heading::Question)) {
        return quiz.add_stray(place, first);
    }
    let mut answers = answers.to_vec();
    let explanation = take_explanation(&mut answers, |note| quiz.reading.note_at(place, note));
    let mut draft = Draft { question: labelled.unwrap_or(first).to_owned(), explanation, ..Draft::default() };
    match &answers[..] {
        [only] if let Some(truth) = truth(only) => (draft.right, draft.truth) = (only.clone(), Some(truth)),
        _ => draft.choices = Draft::choices(answers.iter().map(String::as_str)),
    }
    quiz.add(place, draft.settle(&Key::new(None, &[])))
}

/// `\|` is a bar in the text. Empty fields at the end go. Quotes are text too, except in a line that a
/// spreadsheet has saved, with quotes around its first field or around all of it.
fn fields(line: &str) -> Vec<String> {
    let is_saved = line.strip_prefix('"').and_then(without_label).is_some();
    let saved = is_saved.then(|| Delimited::new(line, "|").table().ok()?.rows.pop()).flatten();
    let line = match saved.as_ref().map(|row| &row.cells[..]) {
        Some([whole]) => whole,
        Some(cells) => return cells.to_vec(),
        None => line,
    };
    let line = line.replace("\\|", "\n");
    let fields = line.trim_end_matches(['|', ' ']).splitn(MAX_ANSWERS * 4, '|');
    fields.map(|field| field.trim().replace('\n', "|")).collect()
}

fn is_starred(field: &str) -> bool {
    without_star(field, true).or(without_star(field, false)).is_some()
}

/// Anywhere but in its usual place, only its look tells an explanation from an answer.
fn take_explanation(answers: &mut Vec<String>, mut note: impl FnMut(Message)) -> Option<String> {
    let (last, others) = answers.split_last().filter(|(_, others)| others.len() >= 2)?;
    let is_only_star = is_starred(last) && !others.iter().any(|other| is_starred(other));
    if others.len() == USUAL_ANSWERS {
        let is_answer = is_only_star || (last.ends_with('*') && !last.contains(' '));
        if is_answer {
            note(msg!("pack-note-last-answer", value = excerpt(last)));
        }
        return answers.pop_if(|_| !is_answer);
    }
    let follows_truths =
        others.len() == 2 && others.iter().all(|other| truth(other).is_some()) && last.contains(' ');
    let is_explanation = !is_starred(last)
        && (follows_truths
            || (is_sentence(last) && !others.iter().any(|other| is_sentence(other.trim_end_matches('*')))));
    if is_explanation {
        note(msg!("pack-note-explanation", value = excerpt(last)));
    } else if others.len() > USUAL_ANSWERS && !is_starred(last) {
        note(msg!("pack-note-last-answer", value = excerpt(last)));
    }
    answers.pop_if(|_| is_explanation)
}

/// Three words and a full stop, which does not just shorten a name's "Jr." or "D.C.".
fn is_sentence(text: &str) -> bool {
    let Some((start, last)) = text.strip_suffix(['.', '!']).and_then(|text| text.rsplit_once(' ')) else {
        return false;
    };
    let is_shortened = last.contains('.') || (last.len() <= 3 && last.starts_with(char::is_uppercase));
    start.contains(' ') && !is_shortened
}
