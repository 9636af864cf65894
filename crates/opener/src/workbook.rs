//! The sheets of an .xlsx, .xls or .ods file.

use std::io::Cursor;

use calamine::{Data, Ods, OdsError, Reader, SheetType, SheetVisible, Sheets, Xls, XlsError, Xlsx, XlsxError};
use text::{
    counted,
    file::{OpenError, Sheet},
    quoted,
};

use crate::{
    appearance::Appearance,
    package::{MAX_UNPACKED_BYTES, Package},
    table::Table,
};

const SECONDS_IN_A_DAY: u64 = 24 * 60 * 60;
/// What shows that an .ods file has hidden rows or percentages, which calamine does not report.
const ODS_SIGNS: [&str; 3] = ["visibility=\"collapse\"", "visibility=\"filter\"", "value-type=\"percentage\""];
const OLDER_FORMAT: &str = "Any hidden rows are read too, and 25% reads as 0.25. Save the file as .xlsx to avoid that.";

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

/// An .xls file has no `package`.
pub fn sheets(bytes: &[u8], mut package: Option<Package>) -> Result<Vec<Sheet>, OpenError> {
    let has_signs = |package: &mut Package| {
        package.text("content.xml").is_some_and(|xml| ODS_SIGNS.iter().any(|sign| xml.contains(sign)))
    };
    let mut format_note = package.as_mut().is_none_or(has_signs).then(|| String::from(OLDER_FORMAT));
    let mut workbook = open(bytes)?;
    if workbook.sheets_metadata().is_empty() {
        return Err(OpenError::Damaged);
    }
    let mut shown = workbook.sheets_metadata().to_vec();
    shown.retain(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet);
    let mut sheets = Vec::new();
    let mut bytes_left = MAX_UNPACKED_BYTES;
    for calamine::Sheet { name, .. } in shown {
        let appearance = package.as_mut().and_then(|package| Appearance::of(package, &name)).unwrap_or_default();
        let text = table(&mut workbook, &name, &appearance, bytes_left)?.to_text()?;
        bytes_left = bytes_left.saturating_sub(text.len());
        if !text.is_empty() {
            let blank = appearance.blank_formulas;
            let note = (blank > 0).then(|| {
                format!(
                    "{} has {} with no saved value. Open the file in a spreadsheet, and save it again.",
                    quoted(&name),
                    counted(blank, "formula")
                )
            });
            sheets.push(Sheet { name, text, note: note.or(format_note.take()) });
        }
    }
    if sheets.is_empty() { Err(OpenError::Empty) } else { Ok(sheets) }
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

fn table(workbook: &mut Workbook, name: &str, appearance: &Appearance, bytes_left: usize) -> Result<Table, OpenError> {
    let mut table = Table::new(bytes_left);
    if let Sheets::Xlsx(workbook) = workbook {
        // `worksheet_range` would allocate every empty cell up to a stray value in a far corner.
        let mut cells = workbook.worksheet_cells_reader(name).or(Err(OpenError::Damaged))?;
        while let Some(cell) = cells.next_cell().or(Err(OpenError::Damaged))? {
            let place = cell.get_position();
            match cell.get_value().clone().into() {
                _ if appearance.hides(place) => table.hide(place),
                Data::Float(share) if appearance.is_percentage(place) => {
                    table.set(place, cell_text(&Data::Float(share * 100.0)) + "%")?
                }
                value => table.set(place, cell_text(&value))?,
            }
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
            let (year, month, day, ..) = time.to_ymd_hms_milli();
            let seconds = (time.as_f64() * SECONDS_IN_A_DAY as f64).round() as u64;
            match seconds % SECONDS_IN_A_DAY {
                _ if time.is_duration() || seconds < SECONDS_IN_A_DAY => clock(seconds),
                0 => format!("{year}-{month:02}-{day:02}"),
                since_midnight => format!("{year}-{month:02}-{day:02} {}", clock(since_midnight)),
            }
        }
        other => other.to_string(),
    }
}

/// Such as `9:30`, or `9:30:15`.
fn clock(seconds: u64) -> String {
    let time = format!("{}:{:02}", seconds / 3600, seconds / 60 % 60);
    if seconds.is_multiple_of(60) { time } else { format!("{time}:{:02}", seconds % 60) }
}
