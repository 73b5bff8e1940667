//! X and V between cells, and the negative rule which says that all of them are given.

use super::kropki::{NEGATIVE, barred};
use crate::rule::{Constraint, Decoration, Definition, Kind, Takes};

pub(super) const XV: Definition = Definition {
    name: "xv",
    words: "Digits on either side of an X add up to 10, of a V to 5, and of a number to that \
            number.",
    takes: Takes::cells("a sum, then two cells", 1..=1, 2..=2),
    check: |clue, grid| grid.sum(clue.cells) == clue.numbers[0],
    constrain: |clue| vec![Constraint::sum(clue.cells, clue.numbers[0])],
    decorate: |clue| {
        let label = match clue.numbers[0] {
            10 => "X".to_owned(),
            5 => "V".to_owned(),
            _ => clue.label(),
        };
        vec![Decoration::Between(clue.cells.to_vec(), None, label)]
    },
    ..Definition::CLUE
};

pub(super) const ALL_XV: Definition = Definition {
    name: "all-xv",
    words: "All Xs and Vs are given: adjacent digits with neither do not add up to 5 or 10, or \
            to the sums stated.",
    takes: NEGATIVE,
    lifted_by: &[Kind::Xv],
    check: |clue, grid| {
        grid.all(clue.unmarked_pairs(), |one, other| {
            !barred(clue, &[5, 10]).contains(&(one + other))
        })
    },
    constrain: |clue| {
        clue.pairs(clue.unmarked_pairs(), |one, other| {
            !barred(clue, &[5, 10]).contains(&(one + other))
        })
    },
    ..Definition::LAW
};
