//! Text in, text out. Nothing here knows about file names, terminals or exit codes.
//!
//! Reading has two stages. A [`Framer`] walks an input in order and only finds where each record
//! lies. [`Frame::read`] then turns one record's bytes into a [`Record`] and needs nothing else, so
//! any thread can do it.
//!
//! | Module | Job |
//! |---|---|
//! | `files` | Unpacks and decodes any file into text |
//! | `container` | Finds the records of free text, tables, JSON and XML, and their fields |
//! | `columns` | Chooses the puzzle's field and the solution's, once for an input |
//! | `parse` | Turns one field's text into a puzzle |
//! | `programs` | Reads other programs' one-line forms, each behind its own signature |
//! | `variant` | Reads and writes puzzles with rules, in the forms of setters' programs and in Ninefold's own |
//!
//! Where text could be read in two ways, it is refused with the cause: a wrong puzzle is worse than
//! none.
//!
//! This crate is internal to `ninefold` and may change in any release.

#![forbid(unsafe_code)]

mod columns;
mod container;
mod error;
mod fields;
mod file_form;
#[cfg(feature = "files")]
mod files;
mod notation;
mod parse;
mod programs;
mod record;
pub mod results;
mod text;
pub mod variant;
mod write;

pub use columns::OWN_PREFIX;
pub use container::table::Header;
pub use container::{Ahead, Frame, Framer};
pub use error::{ReadError, ReadSetting};
pub use fields::{Field, FieldKind};
pub use file_form::{FileForm, Unfit};
#[cfg(feature = "files")]
pub use files::{Decoder, Wanted};
pub use notation::{Alphabet, Notation};
pub use record::{Record, UnreadRule, parse_puzzle, parse_with_warning, read_all};
pub use write::{write_grid, write_puzzle};

use ninefold_grid::Shape;

/// The most bytes in one record. A row of results has up to three puzzles, and one with every
/// candidate of a 128×128 grid written out takes 6.3 MiB.
pub const RECORD_LIMIT: usize = 20 << 20;

/// What the user has settled. The rest is found from the text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The box of every puzzle that does not name its own.
    pub shape: Option<Shape>,
    /// What the symbols mean.
    pub alphabet: Option<Alphabet>,
    /// How puzzles are laid out.
    pub format: Option<InputFormat>,
    /// The column, key or field that holds the puzzle: its name, a path such as
    /// `metadata.puzzle`, or its position from 1.
    pub column: Option<String>,
    /// The one that holds the solution, named in the same way.
    pub solution_column: Option<String>,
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
    /// The Interactive Sudoku Solver's strings, each over any number of lines.
    Iss,
    /// A jigsaw's layout a line, with no givens.
    Layout,
    /// Janko's blocks, where clues around a grid are skyscrapers.
    JankoSkyscraper,
}
