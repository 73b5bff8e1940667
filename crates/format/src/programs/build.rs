//! A puzzle from the digits or candidates that a program's form gives.

use ninefold_grid::{Digit, DigitSet, Grid, Plain, Shape};

use crate::parse::puzzle::{Parsed, without_idle_pencilmarks};
use crate::{Notation, ReadError};

/// The puzzle with these digits and 0s, if they fit. `source` names what is damaged if not.
pub(super) fn of_values(shape: Shape, values: Option<Vec<u8>>, source: &'static str) -> Parsed {
    let givens = values.and_then(|values| Grid::new(shape, &values).ok());
    Ok((Plain::new(givens.ok_or(ReadError::Damaged(source))?).into(), Notation::default()))
}

/// The puzzle with these candidates, if there is a set for each cell.
pub(super) fn of_candidates(
    shape: Shape,
    marks: Option<Vec<DigitSet>>,
    source: &'static str,
) -> Parsed {
    let marks = marks.filter(|marks| marks.len() == shape.cell_count());
    let marks = marks.ok_or(ReadError::Damaged(source))?;
    let puzzle = Plain::from_fn(shape, |cell| marks[shape.index_of(cell)]);
    Ok((without_idle_pencilmarks(puzzle.into()), Notation::default()))
}

/// The candidates of a cell that holds `value`, which is 0 for a blank.
pub(super) fn candidates_of(value: u32, shape: Shape) -> Option<DigitSet> {
    let value = u8::try_from(value).ok().filter(|&value| usize::from(value) <= shape.size())?;
    Some(Digit::new(value).map_or(DigitSet::all(shape), DigitSet::only))
}
