//! A cell's allowed digits, as a rule, so that it can be a member of an `or`.

use crate::rule::{ANY, Constraint, Decoration, Definition, Takes};

pub(super) const ONE_OF: Definition = Definition {
    name: "one-of",
    words: "A marked cell holds one of the digits listed.",
    takes: Takes::cells("digits, then cells", 0..=32, 1..=ANY),
    check: |clue, grid| grid.of(clue.cells).iter().all(|digit| clue.numbers.contains(digit)),
    constrain: |clue| {
        let digits = clue.digits(|digit| clue.numbers.contains(&digit));
        clue.cells.iter().map(|&cell| Constraint::Allowed(cell, digits)).collect()
    },
    decorate: |clue| {
        clue.cells.iter().map(|&cell| Decoration::Cage(vec![cell], clue.label())).collect()
    },
    ..Definition::CLUE
};
