//! The sheets of an .xlsx, .xls or .ods file.

use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, OdsError, Reader, SheetType, SheetVisible, Sheets, Xls, XlsError, Xlsx, XlsxError};
use text::file::{OpenError, Sheet};

use crate::table::Table;

/// The most that a workbook may unpack to.
const MAX_UNPACKED_BYTES: usize = 64 << 20;
/// How an .xlsx or .ods file starts.
const ZIP: &[u8] = b"PK\x03\x04";
/// How an .xls file starts, and so does an .xlsx that has a password.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

pub fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, OpenError> {
    if bytes.starts_with(ZIP) {
        check_size(bytes)?;
    }
    let mut workbook = open(bytes)?;
    if workbook.sheets_metadata().is_empty() {
        return Err(OpenError::Damaged);
    }
    let mut shown = workbook.sheets_metadata().to_vec();
    shown.retain(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet);
    let mut sheets = Vec::new();
    let mut bytes_left = MAX_UNPACKED_BYTES;
    for calamine::Sheet { name, .. } in shown {
        let text = table(&mut workbook, &name, bytes_left)?.to_text()?;
        bytes_left = bytes_left.saturating_sub(text.len());
        if !text.is_empty() {
            sheets.push(Sheet { name, text });
        }
    }
    if sheets.is_empty() { Err(OpenError::Empty) } else { Ok(sheets) }
}

/// A zip may lie about its sizes, so this counts what really comes out.
fn check_size(bytes: &[u8]) -> Result<(), OpenError> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).or(Err(OpenError::Damaged))?;
    let mut bytes_left = MAX_UNPACKED_BYTES as u64;
    for index in 0..archive.len() {
        let file = archive.by_index(index).or(Err(OpenError::Damaged))?;
        if file.size() > bytes_left {
            return Err(OpenError::TooLarge);
        }
        let size = io::copy(&mut file.take(bytes_left + 1), &mut io::sink()).or(Err(OpenError::Damaged))?;
        bytes_left = bytes_left.checked_sub(size).ok_or(OpenError::TooLarge)?;
    }
    Ok(())
}

/// Tries each format in turn. calamine's own `open_workbook_auto_from_rs` does not say when a file is locked.
fn open(bytes: &[u8]) -> Result<Workbook<'_>, OpenError> {
    match Xlsx::new(Cursor::new(bytes)) {
        Ok(workbook) => return Ok(Sheets::Xlsx(workbook)),
        Err(XlsxError::Password) => return Err(OpenError::Locked),
        Err(_) => {}
    }
    match Xls::new(Cursor::new(bytes)) {
        Ok(workbook) => return Ok(Sheets::Xls(workbook)),
        Err(XlsError::Password) => return Err(OpenError::Locked),
        Err(_) => {}
    }
    match Ods::new(Cursor::new(bytes)) {
        Ok(workbook) => Ok(Sheets::Ods(workbook)),
        Err(OdsError::Password) => Err(OpenError::Locked),
        Err(OdsError::CellLimitExceeded { .. }) => Err(OpenError::TooLarge),
        Err(_) => Err(OpenError::Damaged),
    }
}

fn table(workbook: &mut Workbook, name: &str, bytes_left: usize) -> Result<Table, OpenError> {
    let mut table = Table::new(bytes_left);
    if let Sheets::Xlsx(workbook) = workbook {
        // `worksheet_range` would allocate every empty cell up to a stray value in a far corner.
        let mut cells = workbook.worksheet_cells_reader(name).or(Err(OpenError::Damaged))?;
        while let Some(cell) = cells.next_cell().or(Err(OpenError::Damaged))? {
            table.set(cell.get_position(), cell_text(&cell.get_value().clone().into()))?;
        }
    } else {
        let range = workbook.worksheet_range(name).or(Err(OpenError::Damaged))?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            table.set((top + row as u32, left + column as u32), cell_text(value))?;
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

fn cell_text(value: &Data) -> String {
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
