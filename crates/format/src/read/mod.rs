//! The readers: from one record's text to its puzzle and its fields.

pub(crate) mod array;
pub(crate) mod cells;
pub(crate) mod game;
pub(crate) mod grid;
pub(crate) mod json;
pub(crate) mod line;
pub(crate) mod row;

use ninefold_grid::Plain;

use crate::cells::{Cells, split_box, unquoted};
use crate::choose::is_rounded;
use crate::error::excerpt;
use crate::frame::GridForm;
use crate::text::plain;
use crate::{Notation, Options, ReadError};

/// A puzzle, and how it was written.
pub(crate) type Parsed = Result<(Plain, Notation), ReadError>;

/// Reads text that is a puzzle and nothing else: a field, a table's cell, or a JSON string.
pub(crate) fn field(text: &str, options: &Options) -> Parsed {
    if let Some(givens) = text.as_bytes().try_into().ok().and_then(cells::classic)
        && options.allow_classic()
    {
        return Ok((Plain::new(givens), Notation::default()));
    }
    let text = plain(text);
    let text = unquoted(text.trim_matches([' ', '\r', '\n']));
    if is_rounded(text) {
        return Err(ReadError::Rounded(excerpt(text)));
    }
    match split_box(text) {
        Some((shape, rest)) => cells::in_line(&Cells::of(rest), Some(shape?), options),
        None if text.starts_with(['[', '{', '(']) => array::read(text, options),
        None if text.contains(['\n', '\r']) => {
            grid::read(text.as_bytes(), GridForm::default(), options)
        }
        None => cells::in_line(&Cells::of(text), options.shape, options),
    }
}
