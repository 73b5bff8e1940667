//! A workbook with one sheet. Text is stored as text, so a solution is never rounded and a formula is
//! never run.

use std::io::{self, BufRead, Seek, Write};
use std::path::Path;

use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, Worksheet, XlsxError};

use super::rows::{Column, Kind, Rows, Value};

/// A sheet has one row more, for the header.
const MOST_RESULTS: u64 = (1 << 20) - 1;
const MOST_COLUMNS: usize = 1 << 14;

/// In a cell, counted as UTF-16 does.
const MOST_CHARACTERS: usize = 32_767;

/// A spreadsheet keeps 15 digits of a number.
const LARGEST_EXACT: u64 = 999_999_999_999_999;

pub(super) fn admit(results: u64) -> io::Result<()> {
    match results {
        ..=MOST_RESULTS => Ok(()),
        _ => Err(too_large(format!("a sheet holds {MOST_RESULTS} results, not {results}"))),
    }
}

pub(super) fn write(
    mut rows: Rows<impl BufRead + Seek>,
    scratch: &Path,
    out: impl Write + Send,
) -> io::Result<()> {
    admit(rows.count)?;
    if rows.columns.len() > MOST_COLUMNS {
        return Err(too_large(format!("a sheet holds {MOST_COLUMNS} columns")));
    }
    let mut workbook = Workbook::new();
    let sheet = add_sheet(&mut workbook, &rows.columns, scratch).map_err(io_error)?;
    let kinds: Vec<Kind> = rows.columns.iter().map(|column| column.kind).collect();
    let mut row = 0;
    rows.for_each(|cells| {
        row += 1;
        for ((cell, &kind), column) in cells.iter().zip(&kinds).zip(0..) {
            if let Some(value) = *cell {
                write_cell(sheet, row, column, kind, value)?;
            }
        }
        Ok(())
    })?;
    workbook.save_to_writer(out).map_err(io_error)
}

/// Adds a sheet that has its header, and keeps finished rows in a file in `scratch`.
fn add_sheet<'a>(
    workbook: &'a mut Workbook,
    columns: &[Column],
    scratch: &Path,
) -> Result<&'a mut Worksheet, XlsxError> {
    // With today's date in it, no two runs would give the same file.
    let created = ExcelDateTime::from_ymd(2000, 1, 1)?;
    workbook.set_properties(&DocProperties::new().set_creation_datetime(&created));
    let sheet = workbook.set_tempdir(scratch)?.add_worksheet_with_constant_memory()?;
    sheet.set_freeze_panes(1, 0)?;
    // In a cell of this format, digits stay text even after someone has edited them.
    let as_text = Format::new().set_num_format("@");
    for (column, position) in columns.iter().zip(0..) {
        if column.kind == Kind::Text {
            sheet.set_column_format(position, &as_text)?;
        }
        sheet.write_string(0, position, column.name)?;
    }
    Ok(sheet)
}

fn write_cell(
    sheet: &mut Worksheet,
    row: u32,
    column: u16,
    kind: Kind,
    value: Value,
) -> io::Result<()> {
    let written = match kind {
        Kind::Boolean => sheet.write_boolean(row, column, value.parse()?),
        Kind::Float => sheet.write_number(row, column, value.parse::<f64>()?),
        Kind::Integer if value.parse::<i64>()?.unsigned_abs() <= LARGEST_EXACT => {
            sheet.write_number(row, column, value.parse::<f64>()?)
        }
        Kind::Integer | Kind::Text => {
            let text = value.text()?;
            if text.len() > MOST_CHARACTERS && text.encode_utf16().count() > MOST_CHARACTERS {
                let cause =
                    format!("a cell holds {MOST_CHARACTERS} characters, and result {row} has more");
                return Err(too_large(cause));
            }
            sheet.write_string(row, column, text)
        }
    };
    written.map(drop).map_err(io_error)
}

fn too_large(cause: String) -> io::Error {
    io::Error::other(format!("{cause}; .parquet and .csv have no such limit"))
}

fn io_error(error: XlsxError) -> io::Error {
    match error {
        XlsxError::IoError(error) => error,
        error => io::Error::other(error),
    }
}
