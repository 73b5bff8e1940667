//! What a player has written.

use ninefold_grid::{Cell, DigitSet, Grid, Plain, Shape};

/// A player's digits, with or without the givens, and pencil marks.
pub struct Progress<'a> {
    pub digits: &'a Grid,
    /// In reading order. A cell with none, or past the end, is not yet marked.
    pub marks: &'a [DigitSet],
}

impl<'a> Progress<'a> {
    /// Reads a cell with one candidate as filled.
    pub fn of(grid: &'a Plain) -> Progress<'a> {
        Progress { digits: grid.givens(), marks: grid.pencilmarks().unwrap_or_default() }
    }

    pub fn shape(&self) -> Shape {
        self.digits.shape()
    }

    /// The marks of an empty cell. All the digits say no more than none, and are how a file of
    /// candidates writes a blank.
    pub fn marks(&self, cell: Cell) -> Option<DigitSet> {
        let all = DigitSet::all(self.shape());
        let marks = *self.marks.get(self.shape().index_of(cell))? & all;
        (self.digits.get(cell).is_none() && !marks.is_empty() && marks != all).then_some(marks)
    }

    /// The digits that the player still allows in `cell`.
    pub fn allowed(&self, cell: Cell) -> DigitSet {
        let written = self.digits.get(cell).map(DigitSet::only).or_else(|| self.marks(cell));
        written.unwrap_or(DigitSet::all(self.shape()))
    }
}
