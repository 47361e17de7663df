//! Excel workbooks, read cell by cell, so that the size a sheet claims costs nothing.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use calamine::{DataRef, ExcelDateTime, Reader, SheetType, SheetVisible, Xlsx};
use parlor_engine::{Message, msg};
use zip::ZipArchive;

use super::foreign::zip_refusal;
use super::table::{MAX_CELLS, MAX_ROWS, Row, Table, trim};
use crate::reading::too_many;

const MAX_UNPACKED_BYTES: u64 = 50 << 20;
const MAX_SHEETS: usize = 100;

pub struct Sheet {
    pub name: String,
    pub table: Table,
    pub has_dates: bool,
}

/// What the workbook may still take. Cells can share one long string, so text is counted again.
struct Budget {
    cells: usize,
    bytes: u64,
}

/// The visible sheets that hold something.
pub fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, Message> {
    check_archive(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(broken)?;
    let listed = workbook.sheets_metadata().iter();
    let shown =
        listed.filter(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet);
    let names: Vec<String> = shown.map(|sheet| sheet.name.clone()).collect();
    if names.len() > MAX_SHEETS {
        return Err(msg!("pack-too-many-sheets", limit = MAX_SHEETS));
    }
    let mut budget = Budget { cells: MAX_CELLS, bytes: MAX_UNPACKED_BYTES };
    let sheets = names.into_iter().map(|name| sheet(&mut workbook, name, &mut budget));
    sheets.filter(|sheet| !sheet.as_ref().is_ok_and(|sheet| sheet.table.rows.is_empty())).collect()
}

fn broken<E>(_: E) -> Message {
    msg!("pack-zip-broken")
}

fn too_large() -> Message {
    msg!("pack-too-large-unpacked", megabytes = MAX_UNPACKED_BYTES >> 20)
}

/// Unpacks every member into nothing first, since the sizes that an archive states may be false.
fn check_archive(bytes: &[u8]) -> Result<(), Message> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(broken)?;
    let names: Vec<String> = archive.file_names().flatten().map(|name| name.replace('\\', "/")).collect();
    if archive.decompressed_size().is_some_and(|size| size > MAX_UNPACKED_BYTES.into()) {
        return Err(too_large());
    }
    if !names.iter().any(|name| name.to_lowercase().ends_with("workbook.xml")) {
        return Err(zip_refusal(&names));
    }
    let mut left = MAX_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let member = archive.by_index(index).map_err(broken)?;
        let size = io::copy(&mut member.take(left + 1), &mut io::sink()).map_err(broken)?;
        left = left.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(())
}

fn sheet(workbook: &mut Xlsx<Cursor<&[u8]>>, name: String, budget: &mut Budget) -> Result<Sheet, Message> {
    let mut reader = workbook.worksheet_cells_reader(&name).map_err(broken)?;
    let formats = reader.styles().iter().map(|style| style.number_format.as_ref());
    let percent_styles: Vec<bool> =
        formats.map(|format| format.is_some_and(|format| is_percent(&format.format_code))).collect();
    let mut rows = BTreeMap::<usize, (Vec<String>, Option<Message>)>::new();
    let mut has_dates = false;
    while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(broken)? {
        let text = shown(cell.get_value(), percent_styles.get(style) == Some(&true));
        budget.bytes = budget.bytes.checked_sub(text.len() as u64).ok_or_else(too_large)?;
        if trim(&text).is_empty() {
            continue;
        }
        let (row, column) = (cell.get_position().0 as usize, cell.get_position().1 as usize);
        let (cells, fault) = rows.entry(row + 1).or_default();
        let added = (column + 1).saturating_sub(cells.len());
        budget.cells = budget.cells.checked_sub(added).ok_or_else(too_many)?;
        cells.resize(cells.len() + added, String::new());
        cells[column] = trim(&text).to_owned();
        match cell.get_value() {
            DataRef::Error(_) => *fault = Some(msg!("pack-cell-error", value = text)),
            DataRef::DateTime(time) => has_dates |= time.is_datetime() && time.as_f64() >= 1.0,
            _ => {}
        }
        if rows.len() > MAX_ROWS {
            return Err(too_many());
        }
    }
    let rows = rows.into_iter().map(|(number, (cells, fault))| Row::new(number, cells, None, fault));
    Ok(Sheet { name, table: Table { rows: rows.collect(), has_commas: false }, has_dates })
}

/// A `%` in quotes or after a backslash is a label, and scales nothing.
fn is_percent(format: &str) -> bool {
    format.replace("\\%", "").split('"').step_by(2).any(|code| code.contains('%'))
}

fn shown(value: &DataRef, is_percent: bool) -> String {
    let number = |number| if is_percent { decimal(number * 100.0) + "%" } else { decimal(number) };
    match value {
        DataRef::Empty => String::new(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text.clone(),
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::Int(whole) => number(*whole as f64),
        DataRef::Float(float) => number(*float),
        DataRef::Bool(truth) => truth.to_string().to_uppercase(),
        DataRef::DateTime(time) => date_and_time(time),
        DataRef::Error(error) => error.to_string(),
    }
}

/// To Excel's 15 digits, past which 0.1 + 0.2 shows its rounding.
fn decimal(number: f64) -> String {
    format!("{number:.14e}").parse().unwrap_or(number).to_string()
}

fn date_and_time(time: &ExcelDateTime) -> String {
    const DAY: u64 = 24 * 60 * 60;
    /// Excel's last day, in the year 9999.
    const LAST_DAY: f64 = 2_958_465.0;
    let clock = |seconds: u64| match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (hours, minutes, 0) => format!("{hours}:{minutes:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    };
    let days = time.as_f64();
    let seconds = (days * DAY as f64).round() as u64;
    if !(0.0..=LAST_DAY).contains(&days) {
        return decimal(days);
    } else if time.is_duration() || days < 1.0 {
        return clock(seconds);
    }
    let (year, month, day, ..) = time.to_ymd_hms_milli();
    let date = format!("{year}-{month:02}-{day:02}");
    if seconds.is_multiple_of(DAY) { date } else { format!("{date} {}", clock(seconds % DAY)) }
}
