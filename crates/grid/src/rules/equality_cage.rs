//! Equality cages.

use super::shared::cage;
use crate::rule::{Definition, Takes};

pub(super) const EQUALITY_CAGE: Definition = Definition {
    name: "equality-cage",
    words: "The digits in an equality cage all differ, with as many odd as even and as many low \
            as high. The middle digit is neither, and is barred.",
    takes: Takes::CELLS,
    check: |clue, grid| {
        let cells = clue.cell_set();
        let digits = grid.of(&cells);
        let is_half = |is_it: &dyn Fn(i32) -> bool| {
            2 * digits.iter().filter(|&&digit| is_it(digit)).count() == digits.len()
        };
        grid.all_differ(&cells)
            && is_half(&|digit| digit % 2 == 0)
            && is_half(&|digit| 2 * digit <= clue.size)
            && is_half(&|digit| 2 * digit > clue.size + 1)
    },
    constrain: |clue| {
        let bits = |is_it: &dyn Fn(i32) -> bool| (clue.digits(is_it).bits() as u64) << 1;
        let halves = [
            bits(&|digit| digit % 2 == 0),
            bits(&|digit| 2 * digit <= clue.size),
            bits(&|digit| 2 * digit > clue.size + 1),
        ];
        clue.distinct_set(move |set| {
            halves.iter().all(|half| 2 * (set & half).count_ones() == set.count_ones())
        })
    },
    decorate: |clue| cage(clue, "="),
    ..Definition::CLUE
};
