//! Zipper lines.

use super::palindrome::mirrored;
use super::shared::line;
use crate::rule::{Colour, Definition, Takes};

pub(super) const ZIPPER: Definition = Definition {
    name: "zipper",
    words: "Digits equally far from the middle of a lavender line all make one sum, which is \
            the middle digit if there is one.",
    takes: Takes::CELLS,
    check: |clue, grid| {
        let digits = grid.of(clue.cells);
        let last = digits.len() - 1;
        let sum_at = |index: usize| {
            if 2 * index == last { digits[index] } else { digits[index] + digits[last - index] }
        };
        (0..=last).all(|index| sum_at(index) == sum_at(0))
    },
    constrain: |clue| {
        let middle = (clue.cells.len() % 2 == 1).then(|| vec![clue.cells[clue.cells.len() / 2]]);
        super::sum::all_equal(
            &middle.into_iter().chain(mirrored(clue.cells).map(Vec::from)).collect::<Vec<_>>(),
        )
    },
    decorate: |clue| line(clue, Colour::Lavender),
    ..Definition::CLUE
};
