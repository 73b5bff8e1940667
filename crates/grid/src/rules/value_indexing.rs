//! Value indexing.

use crate::rule::{ANY, Decoration, Definition, Symbol, Takes};

pub(super) const VALUE_INDEXING: Definition = Definition {
    name: "value-indexing",
    words: "The second digit on an arrow is a distance: that many places after it, the first \
            digit comes again.",
    takes: Takes::cells("at least three cells", 0..=0, 3..=ANY),
    check: |clue, grid| {
        let digits = grid.of(clue.cells);
        digits.get(1 + digits[1] as usize) == Some(&digits[0])
    },
    constrain: |clue| {
        // The state is the first digit and, above its byte, the places still to go. It is 0 again once they are gone.
        let step = |place, state: u64, digit: i32| match (place, state >> 8) {
            (0, _) => Some(digit as u64),
            (1, _) => Some(state | (digit as u64) << 8),
            (_, 0) => Some(0),
            (_, 1) => (state & 0xFF == digit as u64).then_some(0),
            _ => Some(state - 0x100),
        };
        vec![clue.automaton(clue.cells, step, |state| state == 0)]
    },
    decorate: |clue| {
        vec![
            Decoration::Arrow(clue.cells.to_vec()),
            Decoration::InCell(clue.cells[0], Symbol::Diamond),
        ]
    },
    ..Definition::CLUE
};
