//! A position in a grid.

use std::fmt;

use serde::{Serialize, Serializer};

/// A position, counted from 0 in code and shown from 1, as `r4c7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "{ row: number, column: number }"))]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell at `row` and `column`, which must be less than the grid's size.
    #[inline]
    pub const fn new(row: usize, column: usize) -> Cell {
        debug_assert!(row < crate::Shape::MAX_SIZE && column < crate::Shape::MAX_SIZE);
        Cell { row: row as u8, column: column as u8 }
    }

    /// The row, from 0 at the top.
    #[inline]
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The column, from 0 at the left.
    #[inline]
    pub const fn column(self) -> usize {
        self.column as usize
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

/// As its row and column, counted from 1.
impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([("column", self.column() + 1), ("row", self.row() + 1)])
    }
}
