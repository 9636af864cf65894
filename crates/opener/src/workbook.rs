//! The sheets of an .xlsx, .xls or .ods file.

use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, OdsError, Reader, SheetType, SheetVisible, Sheets, Xls, XlsError, Xlsx, XlsxError};
use text::file::{Refusal, Sheet};

use crate::{MAX_UNPACKED_BYTES, table::Table};

const ZIP: &[u8] = b"PK\x03\x04";
/// That of .xls, and of an .xlsx that has a password.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

pub fn is_packed(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

pub fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, Refusal> {
    if bytes.starts_with(ZIP) {
        check_size(bytes)?;
    }
    let mut workbook = open(bytes)?;
    let is_shown =
        |sheet: &&calamine::Sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet;
    let names: Vec<String> =
        workbook.sheets_metadata().iter().filter(is_shown).map(|sheet| sheet.name.clone()).collect();
    if workbook.sheets_metadata().is_empty() {
        return Err(Refusal::Damaged);
    }
    let mut sheets = Vec::new();
    let mut room = MAX_UNPACKED_BYTES;
    for name in names {
        let text = table(&mut workbook, &name, room)?.to_text()?;
        room = room.saturating_sub(text.len());
        if !text.is_empty() {
            sheets.push(Sheet { name, text });
        }
    }
    if sheets.is_empty() { Err(Refusal::Empty) } else { Ok(sheets) }
}

/// A zip may lie about its sizes, so this counts what really comes out.
fn check_size(bytes: &[u8]) -> Result<(), Refusal> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).or(Err(Refusal::Damaged))?;
    let mut room = MAX_UNPACKED_BYTES as u64;
    for index in 0..archive.len() {
        let file = archive.by_index(index).or(Err(Refusal::Damaged))?;
        if file.size() > room {
            return Err(Refusal::TooLarge);
        }
        let size = io::copy(&mut file.take(room + 1), &mut io::sink()).or(Err(Refusal::Damaged))?;
        room = room.checked_sub(size).ok_or(Refusal::TooLarge)?;
    }
    Ok(())
}

/// calamine's own `open_workbook_auto_from_rs` does not say when a file is locked.
fn open(bytes: &[u8]) -> Result<Workbook<'_>, Refusal> {
    match Xlsx::new(Cursor::new(bytes)) {
        Ok(workbook) => return Ok(Sheets::Xlsx(workbook)),
        Err(XlsxError::Password) => return Err(Refusal::Locked),
        Err(_) => {}
    }
    match Xls::new(Cursor::new(bytes)) {
        Ok(workbook) => return Ok(Sheets::Xls(workbook)),
        Err(XlsError::Password) => return Err(Refusal::Locked),
        Err(_) => {}
    }
    match Ods::new(Cursor::new(bytes)) {
        Ok(workbook) => Ok(Sheets::Ods(workbook)),
        Err(OdsError::Password) => Err(Refusal::Locked),
        Err(OdsError::CellLimitExceeded { .. }) => Err(Refusal::TooLarge),
        Err(_) => Err(Refusal::Damaged),
    }
}

fn table(workbook: &mut Workbook, name: &str, room: usize) -> Result<Table, Refusal> {
    let mut table = Table::new(room);
    if let Sheets::Xlsx(workbook) = workbook {
        // Cell by cell, one stray value in a far corner costs no memory.
        let mut cells = workbook.worksheet_cells_reader(name).or(Err(Refusal::Damaged))?;
        while let Some(cell) = cells.next_cell().or(Err(Refusal::Damaged))? {
            table.set(cell.get_position(), shown(&cell.get_value().clone().into()))?;
        }
    } else {
        let range = workbook.worksheet_range(name).or(Err(Refusal::Damaged))?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            table.set((top + row as u32, left + column as u32), shown(value))?;
        }
    }
    let merged = match workbook {
        Sheets::Xlsx(workbook) => workbook.merge_cells_by_sheet_name(name).ok(),
        Sheets::Xls(workbook) => workbook.merge_cells_by_sheet_name(name).ok(),
        _ => None,
    };
    for area in merged.unwrap_or_default() {
        table.fill_down(area.start, area.end.0)?;
    }
    Ok(table)
}

fn shown(value: &Data) -> String {
    match value {
        // A spreadsheet shows 15 digits, so a formula's 2.9999999999999996 is 3.
        Data::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        Data::Bool(truth) => truth.to_string().to_uppercase(),
        Data::DateTime(time) => {
            let (year, month, day, hour, minute, ..) = time.to_ymd_hms_milli();
            if time.as_f64() < 1.0 { format!("{hour}:{minute:02}") } else { format!("{year}-{month:02}-{day:02}") }
        }
        other => other.to_string(),
    }
}
