//! Sandwich sums. The cells are a whole row or column.

use super::shared::{needs_whole_line, outside};
use crate::rule::{Definition, Takes};

pub(super) const SANDWICH: Definition = Definition {
    name: "sandwich",
    words: "The digits between the 1 and the largest digit of a row or column add up to the \
            clue outside it.",
    takes: Takes::NUMBER_AND_CELLS,
    fault: needs_whole_line,
    check: |clue, grid| {
        let digits = grid.of(clue.cells);
        let is_crust = |&digit: &i32| digit == 1 || digit == clue.size;
        let from_first = digits.iter().skip_while(|digit| !is_crust(digit)).skip(1);
        from_first.take_while(|digit| !is_crust(digit)).sum::<i32>() == clue.numbers[0]
    },
    constrain: |clue| {
        const BEFORE: u64 = 0;
        const AFTER: u64 = 1;
        let size = clue.size;
        let total = i64::from(clue.numbers[0]);
        // From the first crust on, the state has the sum so far in its high bits. Up to 9×9 its low bits have
        // the digits so far, so that none is used twice; above that there would be too many states, and they
        // have only the crust.
        let step = move |_, state: u64, digit: i32| {
            let is_crust = digit == 1 || digit == size;
            let sum = (state >> 40) as i64;
            match state {
                BEFORE if is_crust => Some(1 << digit),
                BEFORE | AFTER => (!is_crust).then_some(state),
                _ if state >> digit & 1 != 0 => None,
                _ if is_crust => (sum == total).then_some(AFTER),
                _ => {
                    let next = (state | u64::from(size <= 9) << digit) + ((digit as u64) << 40);
                    (sum + i64::from(digit) <= total).then_some(next)
                }
            }
        };
        vec![clue.automaton(clue.cells, step, |state| state == AFTER)]
    },
    decorate: outside,
    ..Definition::CLUE
};
