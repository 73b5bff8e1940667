//! Renban lines.

use super::shared::line;
use crate::rule::{Colour, Constraint, Definition, Takes};

pub(super) const RENBAN: Definition = Definition {
    name: "renban",
    words: "A purple line holds a run of consecutive digits, each once, in any order.",
    takes: Takes::CELLS,
    check: |clue, grid| {
        let mut digits = grid.of(&clue.cell_set());
        digits.sort();
        digits.windows(2).all(|pair| pair[1] == pair[0] + 1)
    },
    constrain: |clue| {
        let cells = clue.cell_set();
        let length = cells.len() as u32;
        // The state is the set of digits so far. Refusing a set that is already too wide keeps their number down.
        let step = move |_, seen: u64, digit: i32| {
            let next = seen | 1 << digit;
            (next != seen && next.ilog2() - next.trailing_zeros() < length).then_some(next)
        };
        vec![clue.automaton(&cells, step, |_| true), Constraint::Distinct(cells)]
    },
    decorate: |clue| line(clue, Colour::Purple),
    ..Definition::CLUE
};
