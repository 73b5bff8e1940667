//! Sequence lines.

use super::shared::line;
use crate::rule::{Colour, Constraint, Definition, Takes};

pub(super) const SEQUENCE: Definition = Definition {
    name: "sequence",
    words: "The step from each digit to the next is the same all along a line.",
    takes: Takes::CELLS,
    check: |clue, grid| grid.of(clue.cells).windows(3).all(|it| it[1] - it[0] == it[2] - it[1]),
    constrain: |clue| {
        clue.cells
            .windows(3)
            .map(|it| Constraint::equal_sums(&[it[0], it[2]], &[it[1], it[1]]))
            .collect()
    },
    decorate: |clue| line(clue, Colour::Red),
    ..Definition::CLUE
};
