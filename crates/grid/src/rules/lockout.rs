//! Lockout lines.

use super::between::with_ends;
use super::shared::in_cells;
use crate::rule::{ANY, Colour, Decoration, Definition, Symbol, Takes};

pub(super) const LOCKOUT: Definition = Definition {
    name: "lockout",
    words: "The digits in two diamonds differ by at least 4 at 9×9, or by the number stated. \
            Those on the line between them are outside the range from one to the other.",
    takes: Takes::cells("one number or none, then cells from one end to the other", 0..=1, 2..=ANY),
    check: |clue, grid| {
        let digits = grid.of(clue.cells);
        let [first, last] = [digits[0], digits[digits.len() - 1]];
        let is_outside = |&digit: &i32| digit < first.min(last) || digit > first.max(last);
        (first - last).abs() >= clue.number_or(clue.size / 2)
            && digits[1..digits.len() - 1].iter().all(is_outside)
    },
    constrain: |clue| {
        let gap = clue.number_or(clue.size / 2);
        vec![with_ends(
            clue,
            move |low, high| high - low >= gap,
            |low, high, digit| digit < low || digit > high,
        )]
    },
    decorate: |clue| {
        let ends = in_cells(&[clue.cells[0], clue.cells[clue.cells.len() - 1]], Symbol::Diamond);
        [vec![Decoration::ThinLine(clue.cells.to_vec(), Colour::Blue)], ends].concat()
    },
    ..Definition::CLUE
};
