//! Clones.

use super::shared::needs_equal_groups;
use crate::rule::{ANY, Decoration, Definition, Takes};

pub(super) const CLONE: Definition = Definition {
    name: "clone",
    words: "The shaded shapes hold the same digits, cell for cell.",
    takes: Takes::groups("each shape's cells, with a / between shapes", 0..=0, 2..=ANY, 1..=ANY),
    fault: needs_equal_groups,
    check: |clue, grid| clue.groups.iter().all(|shape| grid.of(shape) == grid.of(clue.cells)),
    constrain: |clue| {
        let pairs = clue.groups[1..].iter().flat_map(|shape| clue.cells.iter().zip(shape));
        clue.pairs(pairs.map(|(&one, &other)| [one, other]), |one, other| one == other)
    },
    decorate: |clue| clue.groups.iter().cloned().map(Decoration::Shade).collect(),
    ..Definition::CLUE
};
