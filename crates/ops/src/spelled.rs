//! Grids and puzzles as fields of an output.

use ninefold_format::{Notation, write_grid, write_puzzle};
use ninefold_grid::{Grid, Plain, Puzzle, Shape};
use serde::{Serialize, Serializer};

/// A grid or a puzzle that serializes as its line, in the notation of the puzzle that it came from.
/// The line goes as bytes, which [`for_each_field`](ninefold_format::results::for_each_field) makes a
/// string.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spelled<T> {
    /// The grid or puzzle.
    pub value: T,
    /// How its digits are written.
    pub notation: Notation,
}

impl Serialize for Spelled<Grid> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_line(serializer, |line| write_grid(line, &self.value, self.notation))
    }
}

impl Serialize for Spelled<Puzzle> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_line(serializer, |line| write_puzzle(line, &self.value, self.notation))
    }
}

fn serialize_line<S: Serializer>(
    serializer: S,
    write: impl FnOnce(&mut Vec<u8>),
) -> Result<S::Ok, S::Error> {
    let mut line = Vec::new();
    write(&mut line);
    serializer.serialize_bytes(&line)
}

/// A table's header is made from the default of an output, so each field needs one.
impl Default for Spelled<Grid> {
    fn default() -> Spelled<Grid> {
        Spelled { value: Grid::empty(Shape::CLASSIC), notation: Notation::default() }
    }
}

impl Default for Spelled<Puzzle> {
    fn default() -> Spelled<Puzzle> {
        let Spelled { value, notation } = Spelled::<Grid>::default();
        Spelled { value: Plain::new(value).into(), notation }
    }
}
