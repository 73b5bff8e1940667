//! Inequality signs. The greater cell comes first.

use crate::rule::{Decoration, Definition, Symbol, Takes};

pub(super) const GREATER_THAN: Definition = Definition {
    name: "greater-than",
    words: "An inequality sign opens towards the greater digit.",
    takes: Takes::cells("two cells, the greater first", 0..=0, 2..=2),
    check: |clue, grid| grid.at(clue.cells[0]) > grid.at(clue.cells[1]),
    constrain: |clue| clue.pairs(clue.neighbours(), |one, other| one > other),
    decorate: |clue| {
        vec![Decoration::Between(clue.cells.to_vec(), Some(Symbol::Chevron), String::new())]
    },
    ..Definition::CLUE
};
