//! Pasted text and opened files, read as the command reads them.

use std::io::{Cursor, Read};

use ninefold_format::{Ahead, Decoder, Field, Framer, Options, ReadError};
use serde::Serialize;

use crate::Result;
use crate::position::Clues;

/// The most records that are offered to choose from.
const MAX_RECORDS: usize = 100;

/// How much of a file is unpacked in search of them.
pub(crate) const MAX_TEXT: usize = 16 << 20;

/// The fields that can name a puzzle, best first.
const TITLE_FIELDS: [&str; 4] = ["title", "name", "comment", "id"];

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Reading {
    /// At least one.
    records: Vec<PuzzleRecord>,
    has_more: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PuzzleRecord {
    line: u64,
    title: String,
    /// It has either a puzzle or the cause of having none.
    puzzle: Option<Clues>,
    cause: Option<String>,
}

pub(crate) fn read(file: &[u8]) -> Result<Reading> {
    let mut text = Vec::new();
    let mut head = Decoder::new(Cursor::new(file.to_vec())).take(MAX_TEXT as u64);
    head.read_to_end(&mut text)?;
    // The record that the limit falls in is not whole, and must not be read as if it were.
    let is_whole = text.len() < MAX_TEXT;
    let ahead = if is_whole { Ahead::End } else { Ahead::More };

    let options = Options::default();
    let (mut framer, mut frames) = (Framer::new(options.clone()), Vec::new());
    let (mut rest, mut records) = (&text[..], Vec::new());
    while records.len() <= MAX_RECORDS {
        let length = framer.cut(rest, ahead, 1, &mut frames);
        let Some(frame) = frames.pop() else { break };
        let record = frame.read(rest, &options);
        let puzzle = record.puzzle.as_ref().map_err(|error| error.to_string().into());
        let clues = puzzle.and_then(|puzzle| Clues::of(puzzle, record.notation));
        records.push(PuzzleRecord {
            line: record.line,
            title: title(&record.fields(framer.header().map(|header| &**header))),
            cause: clues.as_ref().err().map(ToString::to_string),
            puzzle: clues.ok(),
        });
        rest = &rest[length..];
    }
    if records.is_empty() {
        return Err(ReadError::NoPuzzle.into());
    }
    let has_more = !is_whole || records.len() > MAX_RECORDS;
    records.truncate(MAX_RECORDS);
    Ok(Reading { records, has_more })
}

fn title(fields: &[Field]) -> String {
    let named = |name: &&str| fields.iter().find(|field| field.name.eq_ignore_ascii_case(name));
    TITLE_FIELDS
        .iter()
        .find_map(named)
        .map(|field| field.text.trim().to_owned())
        .unwrap_or_default()
}
