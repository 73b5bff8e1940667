//! Text in, text out. Nothing here knows about file names, terminals or exit codes.
//!
//! Reading has two stages. A [`Framer`] walks an input in order and only finds where each record
//! lies. [`Frame::read`] then turns one record's bytes into a [`Record`] and needs nothing else, so
//! any thread can do it. A new input format is a new kind of frame, and its reader.
//!
//! Where text could be read in two ways, it is refused with the cause: a wrong puzzle is worse than
//! none.
//!
//! This crate is internal to `ninefold` and may change in any release.

#![forbid(unsafe_code)]

mod cells;
mod choose;
mod delimited;
mod error;
mod fields;
mod file_form;
#[cfg(feature = "files")]
mod files;
mod frame;
mod notation;
mod read;
mod record;
pub mod results;
mod text;
pub mod variant;
mod write;

pub use choose::OWN_PREFIX;
pub use error::ReadError;
pub use fields::{Field, FieldKind};
pub use file_form::{FileForm, Unfit};
#[cfg(feature = "files")]
pub use files::Decoder;
pub use frame::{Ahead, Frame, Framer, Header};
pub use notation::{Alphabet, Notation};
pub use record::{Record, parse_puzzle, read_all};
pub use write::{write_grid, write_puzzle};

use ninefold_grid::Shape;

/// The most bytes in one record.
pub const RECORD_LIMIT: usize = 4 << 20;

/// What the user has settled. The rest is found from the text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The box of every puzzle that does not name its own.
    pub shape: Option<Shape>,
    /// What the symbols mean.
    pub alphabet: Option<Alphabet>,
    /// How puzzles are laid out.
    pub format: Option<InputFormat>,
    /// The column, key or field that holds the puzzle: its name, or its position from 1.
    pub column: Option<String>,
}

impl Options {
    /// Whether 81 figures and dots mean what they usually do.
    #[inline]
    fn allow_classic(&self) -> bool {
        self.alphabet.is_none() && self.shape.is_none_or(|shape| shape == Shape::CLASSIC)
    }
}

/// How the puzzles of an input are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputFormat {
    /// A puzzle a line.
    Line,
    /// A row a line.
    Grid,
    /// A header, then a puzzle in one column of each line.
    Csv,
    /// JSON or JSON Lines.
    Json,
    /// OpenSudoku's XML.
    Xml,
}
