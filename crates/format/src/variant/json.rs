//! The JSON of f-puzzles, SudokuPad and Sudoku Maker: telling them apart.

use serde_json::Value;

use super::error::VariantError;
use super::reading::{Extent, Reading};
use super::values::parse;
use super::{fpuzzles, sudokumaker, sudokupad};
use crate::json_scan::children;
use crate::{Options, ReadError};

type Reader = fn(&Value) -> Result<Reading, VariantError>;

/// The reader of an object, by its keys.
fn reader_of(json: &[u8]) -> Option<Reader> {
    if !json.starts_with(b"{") {
        return None;
    }
    let members = || children(json).take(128);
    let has = |key: &str| members().any(|(name, _)| name == key.as_bytes());
    members().find_map(|(key, value)| {
        let start = value.iter().filter(|byte| !byte.is_ascii_whitespace()).take(3);
        let is_rows_of_objects = start.eq(b"[[{");
        match key {
            b"\"grid\"" if is_rows_of_objects && has("\"size\"") => Some(fpuzzles::read as Reader),
            b"\"cells\"" if is_rows_of_objects && (has("\"regions\"") || has("\"cages\"")) => {
                Some(sudokupad::read)
            }
            b"\"formatVersion\"" if has("\"puzzle\"") => Some(sudokumaker::read),
            _ => None,
        }
    })
}

/// Whether the text starts with an object that is one of these programs' puzzles.
pub(crate) fn is_puzzle(json: &[u8]) -> bool {
    reader_of(json).is_some()
}

pub(super) fn extent(text: &str) -> Option<Extent> {
    is_puzzle(text.as_bytes()).then_some(Extent::Rest)
}

pub(super) fn read(text: &str, _: &Options) -> Result<Reading, ReadError> {
    let reader = reader_of(text.as_bytes()).ok_or(ReadError::NoMember)?;
    Ok(reader(&parse(text)?)?)
}
