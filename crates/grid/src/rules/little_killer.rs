//! Little killers. The cells run from the clue to the far edge.

use super::shared::outside;
use crate::rule::{Constraint, Definition, Takes};

pub(super) const LITTLE_KILLER: Definition = Definition {
    name: "little-killer",
    words: "The digits along a diagonal add up to the clue outside it, and may repeat.",
    takes: Takes::NUMBER_AND_CELLS,
    check: |clue, grid| grid.sum(clue.cells) == clue.numbers[0],
    constrain: |clue| vec![Constraint::sum(clue.cells, clue.numbers[0])],
    decorate: outside,
    ..Definition::CLUE
};
