//! Reads a list of words and phrases.

use std::collections::HashMap;

use parlor_engine::{Message, msg};

use crate::heading::Heading;
use crate::json::{self, Content};
use crate::reading::{Place, Reading, excerpt, listed};
use crate::source::{self, Delimited, LIST_SEPARATORS, Row, Source, Table};
use crate::text::without_list_mark;
use crate::{BadWord, MAX_WORD_LENGTH, clean_words, dilemmas, fold, questions};

const MAX_TITLE_ROWS: usize = 4;
/// Chinese, Japanese and Arabic.
const OTHER_COMMAS: [char; 3] = ['，', '、', '،'];

pub fn read_words(bytes: &[u8]) -> Result<Reading<String>, Message> {
    source::read(bytes, |source| {
        let mut list = List { reading: Reading::new(), seen: HashMap::new() };
        match source {
            Source::Json(file) => {
                for (place, entry) in json::entries(file, Content::Words)? {
                    list.add(place, json::text(entry, "words").as_deref().map_err(Clone::clone))?;
                }
            }
            Source::Sheet(table) => list.add_table(table, &source, Place::Row)?,
            Source::Text(text) => {
                // Within quotes they are part of a phrase.
                let text =
                    &if text.contains('"') { text.to_owned() } else { text.replace(OTHER_COMMAS, ",") };
                let width = |table: &Table| Some(table.rows[header(table)?.0].filled().count());
                let columns = Delimited::best(text, |table| width(table).filter(|&width| width > 1));
                let split = columns.unwrap_or(Delimited::new(text, LIST_SEPARATORS).with_comments());
                list.add_table(
                    &split.table()?,
                    &source,
                    if columns.is_some() { Place::Row } else { Place::Line },
                )?;
            }
        }
        Ok(list.reading)
    })
}

struct List {
    reading: Reading<String>,
    /// By folded word: its place among the entries.
    seen: HashMap<String, usize>,
}

impl List {
    fn add(&mut self, place: Place, entry: Result<&str, Message>) -> Result<(), Message> {
        let word = entry.and_then(|entry| {
            clean_words(&[entry.to_owned()]).map(|mut words| words.pop()).map_err(|why| match why {
                BadWord::TooLong(_) => {
                    msg!("pack-phrase-long", value = excerpt(entry), limit = MAX_WORD_LENGTH)
                }
                BadWord::NoLetters(_) => msg!("pack-phrase-no-letters", value = excerpt(entry)),
            })
        });
        let Some(word) = word.transpose() else { return Ok(()) };
        let next = self.reading.entries.len();
        let first = word.as_ref().map_or(next, |word| *self.seen.entry(fold(word)).or_insert(next));
        let (Ok(word), Some(earlier)) = (&word, self.reading.entries.get(first)) else {
            return self.reading.add(place, word);
        };
        if word.to_lowercase() != earlier.to_lowercase() {
            let note = msg!("pack-note-same-word", value = excerpt(word), earlier = excerpt(earlier));
            self.reading.note_at(place, note);
        }
        Ok(())
    }

    fn add_table(
        &mut self,
        table: &Table,
        source: &Source,
        place: fn(usize) -> Place,
    ) -> Result<(), Message> {
        let Some((index, column)) = header(table) else {
            return match (questions::is_quiz(source), dilemmas::has_header(table)) {
                (true, _) => Err(Content::Questions.unwanted()),
                (_, true) => Err(Content::Dilemmas.unwanted()),
                _ => self.add_list(table, place),
            };
        };
        let (header, rows) = (&table.rows[index], table.below(index, &mut self.reading));
        let name = header.cell(column);
        self.reading.note_at(place(header.number), msg!("pack-note-header", value = excerpt(name)));
        let mut others: Vec<&str> = header.filled().filter(|other| *other != name).collect();
        // Under a lone header in a text, a line may still hold several words.
        let is_column = !others.is_empty() || header.width != Some(1);
        if is_column && others.is_empty() {
            // Columns without a header go by what is in them.
            let rows = rows.iter().filter(|row| !row.is_comment);
            others.extend(rows.flat_map(|row| row.filled().filter(|other| *other != row.cell(column))));
        }
        if !others.is_empty() {
            self.reading.notes.push(msg!("pack-note-columns", others = listed(others.iter().copied())));
        }
        for row in rows.iter().filter(|row| !row.is_comment && !row.is_rule()) {
            let cells = if is_column { vec![row.cell(column)] } else { row.filled().collect() };
            self.add_row(place(row.number), row, cells)?;
        }
        Ok(())
    }

    fn add_list(&mut self, table: &Table, place: fn(usize) -> Place) -> Result<(), Message> {
        let rows: Vec<&Row> = table.rows.iter().filter(|row| !row.is_comment).collect();
        let (titles, rows) = rows.split_at(title_rows(&rows));
        for title in titles {
            self.reading.note_title(place(title.number), title.filled().next().unwrap_or_default());
        }
        let counts_up = |(number, row): (usize, &&Row)| row.filled().next() == Some(&number.to_string());
        let has_numbers = rows.len() > 1 && rows[0].filled().count() > 1 && (1..).zip(rows).all(counts_up);
        let has_marks = rows.len() > 1 && rows.iter().all(|row| without_list_mark(row.cell(0)).is_some());
        if has_numbers || has_marks {
            self.reading.notes.push(msg!("pack-note-numbering"));
        }
        if rows.len() > 1 && rows.iter().all(|row| row.filled().count() > 1 + usize::from(has_numbers)) {
            self.reading.notes.push(msg!("pack-note-every-cell"));
        }
        for row in rows {
            let cells = row.filled().skip(usize::from(has_numbers));
            let cells = cells.map(|cell| without_list_mark(cell).filter(|_| has_marks).unwrap_or(cell));
            self.add_row(place(row.number), row, cells.collect())?;
        }
        Ok(())
    }

    /// A fault costs only the cell that has it, since each cell is an entry of its own.
    fn add_row(&mut self, place: Place, row: &Row, cells: Vec<&str>) -> Result<(), Message> {
        cells.into_iter().try_for_each(|cell| {
            let fault = row.fault.clone().filter(|_| cell.starts_with(['"', '#']));
            self.add(place, fault.map_or(Ok(cell), Err))
        })
    }
}

/// The header's index among the rows, and its column. "Word" is also a word, so it takes more than
/// the name: the top of the list or a gap above it, or other headers beside it.
fn header(table: &Table) -> Option<(usize, usize)> {
    let mut titles: Vec<&Row> = Vec::new();
    for (index, row) in table.top().iter().enumerate() {
        let headings = Heading::in_row(row);
        if let Some(column) = headings.iter().position(|&heading| heading == Some(Heading::Word)) {
            let is_named = |heading: &Option<Heading>| {
                matches!(heading, Some(Heading::Number | Heading::Other | Heading::Explanation))
            };
            let is_set_apart = titles.last().is_none_or(|title| title.number + 1 < row.number);
            let leads = row.filled().next() == Some(row.cell(column)) && !row.is_comment;
            let has_rows = row.filled().count() == 1 || index + 1 < table.rows.len();
            if headings.iter().any(is_named) || (is_set_apart && leads && has_rows) {
                return Some((index, column));
            }
        }
        titles.extend((!row.is_comment).then_some(row));
        if titles.len() > MAX_TITLE_ROWS {
            break;
        }
    }
    None
}

/// How many rows of a list with no header are its title. In doubt, a row is a word.
fn title_rows(rows: &[&Row]) -> usize {
    let Some(first) = rows.first().filter(|row| rows.len() > 1 && row.filled().count() == 1) else {
        return 0;
    };
    let title = first.filled().next().unwrap_or_default();
    let gaps: Vec<usize> = (1..rows.len()).filter(|&at| rows[at - 1].number + 1 < rows[at].number).collect();
    let count = gaps.first().copied().filter(|&count| count <= MAX_TITLE_ROWS);
    let Some(count) = count.filter(|&count| rows[..count].iter().all(|row| row.filled().count() == 1)) else {
        return usize::from(title.ends_with(':'));
    };
    let length = |row: &&Row| row.filled().map(|cell| cell.split_whitespace().count()).max();
    let stands_out = gaps.len() == 1
        && length(first) >= Some(3)
        && rows[count..].iter().all(|row| length(row) < length(first));
    let spans_columns = first.width != Some(1) && rows[count].filled().count() > 1;
    let names_the_list =
        title.ends_with(':') || title.split_whitespace().any(|word| Heading::of(word) == Some(Heading::Word));
    if spans_columns { count } else { usize::from(names_the_list || (stands_out && count == 1)) }
}
