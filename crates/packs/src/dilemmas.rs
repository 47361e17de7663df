//! Reads Would You Rather's pairs of options: two columns, `a | b`, or a sentence with one "or".

use std::sync::LazyLock;

use parlor_engine::{Message, msg};
use parlor_locales::Language;

use crate::heading::Heading;
use crate::json::{self, Content};
use crate::reading::{Place, Reading, Skipped, excerpt};
use crate::source::{self, Delimited, Row, Source, Table};
use crate::text::without_list_mark;
use crate::vocabulary::{Vocabulary, languages, spellings};
use crate::{Dilemma, questions};

const MAX_OPENING_WORDS: usize = 5;

static OPENINGS: LazyLock<Vocabulary<()>> =
    LazyLock::new(|| Vocabulary::new(&[(msg!("pack-would-you-rather"), ())]));
static ORS: LazyLock<Vec<(Language, Vec<String>)>> =
    LazyLock::new(|| languages().map(|language| (language, spellings(language, &msg!("pack-or")))).collect());

pub fn read_dilemmas(bytes: &[u8]) -> Result<Reading<Dilemma>, Message> {
    source::read(bytes, |source| match source {
        Source::Json(file) => {
            let mut reading = Reading::new();
            for (place, entry) in json::entries(file, Content::Dilemmas)? {
                let option = |key| json::text_field(entry, key);
                reading.add(place, option("a").and_then(|a| Dilemma { a, b: option("b")? }.clean()))?;
            }
            Ok(reading)
        }
        Source::Sheet(table) => from_table(table, &source, Place::Row),
        Source::Text(text) => match Delimited::best(text, columns_score) {
            Some(split) => from_table(&split.table()?, &source, Place::Row),
            None => from_table(&Delimited::new(text, "|\t").table()?, &source, Place::Line),
        },
    })
}

/// Whether a file that was offered as something else has this kind's header, and not just "a" and "b".
pub fn has_header(table: &Table) -> bool {
    header(table).is_some_and(|(index, [a, _])| table.rows[index].cell(a).len() > 1)
}

/// The header's index among the rows, and the two columns.
fn header(table: &Table) -> Option<(usize, [usize; 2])> {
    table.top().iter().enumerate().find_map(|(index, row)| {
        let headings = Heading::in_row(row);
        let column =
            |label| headings.iter().position(|&heading| heading == Some(Heading::Choice(Some(label))));
        let [a, b] = [column(0)?, column(1)?];
        let is_quiz = headings.iter().any(|heading| {
            matches!(heading, Some(Heading::Right | Heading::Answer | Heading::Choice(Some(2..))))
        });
        // Further down, a bare "1" and "2" are someone's options.
        let is_first =
            table.rows[..index].iter().all(|above| above.is_comment || above.filled().count() == 1);
        (!is_quiz && (is_first || row.cell(a).len() > 1)).then_some((index, [a, b]))
    })
}

/// How well a separator gives two columns. The comma of "fly, or swim?" gives none.
fn columns_score(table: &Table) -> Option<(bool, usize)> {
    let rows = table.rows.iter().filter(|row| !row.is_comment);
    let is_divided = |row: &&Row| row.filled().any(|cell| cell.contains('|') || !ors(cell, None).is_empty());
    let is_pair = |row: &&Row| options(row).len() == 2 && !(table.has_commas && is_divided(row));
    let (pairs, has_header) = (rows.clone().filter(is_pair).count(), header(table).is_some());
    let sentences = rows.filter(|row| !is_pair(row) && is_divided(row)).count();
    (has_header || pairs > sentences).then_some((has_header, pairs))
}

/// A row's cells, without its number.
fn options(row: &Row) -> Vec<&str> {
    let cells: Vec<&str> = row.filled().collect();
    let is_numbered = cells.len() == 3 && cells[0].parse::<usize>().is_ok();
    cells[usize::from(is_numbered)..].to_vec()
}

fn from_table(
    table: &Table,
    source: &Source,
    place: fn(usize) -> Place,
) -> Result<Reading<Dilemma>, Message> {
    let mut reading = Reading::new();
    let is_entry = |row: &&Row| !row.is_comment && !row.is_rule();
    if let Some((index, [a, b])) = header(table) {
        let (header, rows) = (&table.rows[index], table.below(index, &mut reading));
        let names = format!("{}, {}", header.cell(a), header.cell(b));
        reading.note_at(header.place(), msg!("pack-note-header", value = excerpt(&names)));
        let is_unused = |row: &Row| {
            row.cell(a).is_empty()
                && row.cell(b).is_empty()
                && row.filled().all(|cell| cell.parse::<usize>().is_ok())
        };
        for row in rows.iter().filter(|row| is_entry(row) && !is_unused(row)) {
            let pair = Dilemma { a: row.cell(a).to_owned(), b: row.cell(b).to_owned() };
            reading.add(
                row.place(),
                row.fits(header, |column| column == a || column == b).and_then(|_| pair.clean()),
            )?;
        }
        return Ok(reading);
    }
    if questions::is_quiz(source) {
        return Err(Content::Questions.unwanted());
    }
    let uses = |language| {
        table
            .top()
            .iter()
            .filter(|row| row.filled().any(|cell| !ors(cell, Some(language)).is_empty()))
            .count()
    };
    let language = ORS.iter().rev().map(|&(language, _)| language).max_by_key(|&language| uses(language));
    for row in table.rows.iter().filter(is_entry) {
        match options(row)[..] {
            [separators] if separators.trim_matches([',', ';']).is_empty() => {}
            [title] if without_opening(title).0.is_empty() => reading.note_title(place(row.number), title),
            ref cells => {
                reading.add(place(row.number), row.sound().and_then(|_| dilemma(cells, language)))?
            }
        }
    }
    let is_single = |skipped: &Skipped| skipped.reason == msg!("pack-options-not-two");
    let is_word_list =
        reading.entries.is_empty() && reading.skipped.iter().all(is_single) && source.looks_like_words();
    if is_word_list { Err(Content::Words.unwanted()) } else { Ok(reading) }
}

/// "o" is Slovene for "about" and "or" French for "gold", so the sentence's own language, or else the
/// file's, says which word divides it.
fn dilemma(cells: &[&str], language: Option<Language>) -> Result<Dilemma, Message> {
    let (first, opened_in) = without_opening(without_list_mark(cells[0]).unwrap_or(cells[0]));
    let (a, b) = match cells {
        [_, b] => (first, *b),
        [_] if first.matches('|').count() == 1 => first.split_once('|').unwrap_or_default(),
        [_] => {
            let own = ors(first, opened_in.or(language));
            match (if own.is_empty() { ors(first, None) } else { own })[..] {
                [(start, end)] => (first[..start].trim_end_matches([',', ' ']), &first[end..]),
                [] => return Err(msg!("pack-options-not-two")),
                _ => return Err(msg!("pack-or-twice")),
            }
        }
        _ => return Err(msg!("pack-options-not-two")),
    };
    let is_sentence = cells.len() == 1 || opened_in.is_some();
    let (a, b) = if is_sentence { (a.trim_start_matches('¿'), b.trim_end_matches('?')) } else { (a, b) };
    Dilemma { a: a.to_owned(), b: b.to_owned() }.clean()
}

/// The text after "Would you rather", and that opening's language.
fn without_opening(text: &str) -> (&str, Option<Language>) {
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ':' | ',' | '…' | '?' | '.');
    let ends = text.match_indices(is_gap).map(|(at, _)| at).chain([text.len()]).take(MAX_OPENING_WORDS);
    match ends.filter_map(|end| Some((end, OPENINGS.get(&text[..end])?.1))).last() {
        Some((end, language)) => (text[end..].trim_start_matches(is_gap), Some(language)),
        None => (text, None),
    }
}

/// Where "or" starts and ends, in one language or in any. With just a capital it is a name: Ali.
fn ors(text: &str, language: Option<Language>) -> Vec<(usize, usize)> {
    let lists = ORS.iter().filter(|(own, _)| language.is_none_or(|language| language == *own));
    let is_or = |word: &str| {
        let is_one_case = !word.contains(char::is_lowercase) || !word.contains(char::is_uppercase);
        lists.clone().flat_map(|(_, ors)| ors).any(|or| or.eq_ignore_ascii_case(word)) && is_one_case
    };
    let words = text.split_inclusive(char::is_whitespace).scan(0, |end, word| {
        *end += word.len();
        Some((*end - word.len(), *end, word.trim_end()))
    });
    words.filter(|&(_, _, word)| is_or(word)).map(|(start, end, _)| (start, end)).collect()
}
