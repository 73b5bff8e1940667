//! Look-and-say cages.

use super::shared::cage;
use crate::rule::{ANY, Definition, Takes, occurrences};

pub(super) const LOOK_AND_SAY: Definition = Definition {
    name: "look-and-say",
    words: "A cage's clue is read in pairs, a count and a digit: the cage holds that digit \
            exactly so many times.",
    takes: Takes::cells("pairs of a count and a digit, then cells", 2..=64, 1..=ANY),
    fault: |clue| (clue.numbers.len() % 2 == 1).then_some("its last count has no digit"),
    check: |clue, grid| {
        clue.numbers.chunks(2).all(|pair| grid.count(&clue.cell_set(), pair[1]) as i32 == pair[0])
    },
    constrain: |clue| {
        clue.numbers
            .chunks(2)
            .map(|pair| occurrences(&clue.cell_set(), pair[1], pair[0]..=pair[0]))
            .collect()
    },
    decorate: |clue| cage(clue, ""),
    ..Definition::CLUE
};
