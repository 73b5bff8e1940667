//! Double arrows.

use super::between::with_rings;
use crate::rule::{ANY, Colour, Constraint, Definition, Takes};

pub(super) const DOUBLE_ARROW: Definition = Definition {
    name: "double-arrow",
    words: "The digits on a red line between two circles add up to the sum of the digits in the \
            circles.",
    takes: Takes::cells("cells, from one end to the other", 0..=0, 2..=ANY),
    check: |clue, grid| {
        2 * (grid.at(clue.cells[0]) + grid.at(clue.cells[clue.cells.len() - 1]))
            == grid.sum(clue.cells)
    },
    constrain: |clue| {
        let last = clue.cells.len() - 1;
        vec![Constraint::equal_sums(&clue.cells[1..last], &[clue.cells[0], clue.cells[last]])]
    },
    decorate: |clue| with_rings(clue, Colour::Red),
    ..Definition::CLUE
};
