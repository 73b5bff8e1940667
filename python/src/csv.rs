//! Writing CSV as the command does, so that no cell is run as a formula or acts on a terminal.

use ninefold_format::results::csv_text;
use pyo3::prelude::*;
use pyo3::types::PyString;

/// Where the bytes of a cell that is not UTF-8 stand, as characters for private use.
const BYTES_FROM: u32 = 0xe000;

/// A line for each row. `None` is an empty cell, and any other value is written as `str` gives it.
#[pyfunction]
pub fn csv_rows(rows: Vec<Vec<Bound<PyAny>>>, delimiter: u8) -> PyResult<Vec<u8>> {
    let mut out = Vec::new();
    for row in rows {
        for (index, cell) in row.iter().enumerate() {
            if index > 0 {
                out.push(delimiter);
            }
            if !cell.is_none() {
                write_cell(&mut out, &cell.str()?, delimiter)?;
            }
        }
        out.extend(b"\r\n");
    }
    Ok(out)
}

fn write_cell(out: &mut Vec<u8>, cell: &Bound<PyString>, delimiter: u8) -> PyResult<()> {
    let start = out.len();
    match cell.to_str() {
        Ok(text) => csv_text(out, text),
        Err(_) => {
            let bytes = cell.call_method1("encode", ("utf-8", "surrogateescape"))?;
            write_bytes(out, bytes.extract()?);
        }
    }
    // The command never writes bars between cells, so it does not quote them.
    if out[start..].contains(&delimiter) && out[start] != b'"' {
        out.insert(start, b'"');
        out.push(b'"');
    }
    Ok(())
}

/// The file's encoding is unknown, so only its ASCII is guarded, and the other bytes are kept.
fn write_bytes(out: &mut Vec<u8>, bytes: &[u8]) {
    let stand_in = |&byte: &u8| match byte.is_ascii() {
        true => Some(char::from(byte)),
        false => char::from_u32(BYTES_FROM + u32::from(byte)),
    };
    let mut guarded = Vec::new();
    csv_text(&mut guarded, &bytes.iter().filter_map(stand_in).collect::<String>());
    // A character's lowest byte is the one that it stands for.
    out.extend(String::from_utf8_lossy(&guarded).chars().map(|character| character as u8));
}
