//! X-sums. The cells are a whole row or column, from the clue inwards.

use super::shared::{needs_whole_line, outside};
use crate::rule::{Definition, Takes};

pub(super) const X_SUM: Definition = Definition {
    name: "x-sum",
    words: "The digit X nearest a clue is a length: the first X digits from that side add up to \
            the clue.",
    takes: Takes::NUMBER_AND_CELLS,
    fault: needs_whole_line,
    check: |clue, grid| grid.sum(&clue.cells[..grid.at(clue.cells[0]) as usize]) == clue.numbers[0],
    constrain: |clue| {
        let size = clue.size;
        let total = i64::from(clue.numbers[0]);
        // The state has the cells still to add in its top byte, then the sum so far. Up to 9×9 its low bits have
        // the digits so far, so that none is used twice. Once the sum is made, it is 1.
        let step = move |place, state: u64, digit: i32| {
            if state == 1 {
                return Some(1);
            }
            let to_add = if place == 0 { digit as u64 } else { state >> 56 } - 1;
            let sum = (state >> 40 & 0xFFFF) + digit as u64;
            let seen = state & 0x3FF | u64::from(size <= 9) << digit;
            match to_add {
                _ if size <= 9 && state >> digit & 1 != 0 => None,
                0 => (sum as i64 == total).then_some(1),
                _ => ((sum as i64) < total).then_some(to_add << 56 | sum << 40 | seen),
            }
        };
        vec![clue.automaton(clue.cells, step, |state| state == 1)]
    },
    decorate: outside,
    ..Definition::CLUE
};
