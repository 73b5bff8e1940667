//! Rellik cages, which are killer cages turned about.

use super::shared::cage;
use crate::rule::{Definition, Takes};

pub(super) const RELLIK: Definition = Definition {
    name: "rellik",
    words: "The digits in a rellik cage all differ, and no selection of them adds up to its \
            clue.",
    takes: Takes::NUMBER_AND_CELLS,
    check: |clue, grid| {
        grid.all_differ(&clue.cell_set()) && !can_make(&grid.of(&clue.cell_set()), clue.numbers[0])
    },
    constrain: |clue| {
        let barred = clue.numbers[0];
        clue.distinct_set(move |set| {
            !can_make(&(1..64).filter(|digit| set >> digit & 1 == 1).collect::<Vec<_>>(), barred)
        })
    },
    decorate: |clue| cage(clue, "≠"),
    ..Definition::CLUE
};

/// Whether one or more of the digits add up to `total`.
fn can_make(digits: &[i32], total: i32) -> bool {
    let mut sums = std::collections::BTreeSet::new();
    for &digit in digits {
        let more: Vec<i32> = sums.iter().map(|sum| sum + digit).chain([digit]).collect();
        sums.extend(more);
    }
    sums.contains(&total)
}
