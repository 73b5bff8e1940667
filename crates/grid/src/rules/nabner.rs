//! Nabner lines.

use super::shared::line;
use crate::rule::{Colour, Constraint, Definition, Takes};

pub(super) const NABNER: Definition = Definition {
    name: "nabner",
    words: "No two digits anywhere on a yellow line are equal or consecutive.",
    takes: Takes::cells("up to 32 cells", 0..=0, 1..=32),
    check: |clue, grid| grid.all(clue.all_pairs(), |one, other| (one - other).abs() > 1),
    constrain: |clue| {
        let mut constraints = clue.pairs(clue.all_pairs(), |one, other| (one - other).abs() > 1);
        constraints.push(Constraint::Distinct(clue.cell_set()));
        constraints
    },
    decorate: |clue| line(clue, Colour::Yellow),
    ..Definition::CLUE
};
