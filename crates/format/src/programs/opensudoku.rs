//! A game as the OpenSudoku app exports it: `version: 3`, then `value|notes|editable|` for each cell.
//!
//! Later versions have more kinds of notes between the two. The givens are the cells that are not
//! editable.

use ninefold_grid::Shape;

use super::build::of_values;
use crate::parse::puzzle::Parsed;

pub(crate) fn read(data: &str) -> Option<Parsed> {
    let cells = data.strip_prefix("version: ")?.trim_start_matches(|c: char| c.is_ascii_digit());
    let parts: Vec<&str> =
        cells.trim().split('|').filter(|part| !part.is_empty()).take(1000).collect();
    let given = |cell: &[&str]| match cell {
        [value, _, .., "0"] => value.parse().ok(),
        [_, _, .., "1"] => Some(0),
        _ => None,
    };
    let values = parts.chunks((parts.len() / 81).max(1)).map(given).collect();
    Some(of_values(Shape::CLASSIC, values, "OpenSudoku game"))
}
