//! Kropki dots, and the negative rules which say that all of them are given.

use crate::rule::{ANY, Clue, Decoration, Definition, Kind, Symbol, Takes};

pub(super) const WHITE_DOT: Definition = Definition {
    name: "white-dot",
    words: "Digits on either side of a white dot differ by 1, or by the number on the dot.",
    takes: DOT,
    check: |clue, grid| {
        grid.all(clue.neighbours(), |one, other| (one - other).abs() == clue.number_or(1))
    },
    constrain: |clue| {
        clue.pairs(clue.neighbours(), |one, other| (one - other).abs() == clue.number_or(1))
    },
    decorate: |clue| {
        vec![Decoration::Between(clue.cells.to_vec(), Some(Symbol::WhiteDot), clue.label())]
    },
    ..Definition::CLUE
};

pub(super) const BLACK_DOT: Definition = Definition {
    name: "black-dot",
    words: "Of the digits on either side of a black dot, one is twice the other, or the \
            multiple on the dot.",
    takes: DOT,
    check: |clue, grid| {
        grid.all(clue.neighbours(), |one, other| has_ratio(one, other, clue.number_or(2)))
    },
    constrain: |clue| {
        clue.pairs(clue.neighbours(), |one, other| has_ratio(one, other, clue.number_or(2)))
    },
    decorate: |clue| {
        vec![Decoration::Between(clue.cells.to_vec(), Some(Symbol::BlackDot), clue.label())]
    },
    ..Definition::CLUE
};

pub(super) const ALL_WHITE_DOTS: Definition = Definition {
    name: "all-white-dots",
    words: "All white dots are given: adjacent digits with no dot of either colour do not \
            differ by 1, or by the numbers stated.",
    takes: NEGATIVE,
    lifted_by: &[Kind::WhiteDot, Kind::BlackDot],
    check: |clue, grid| {
        grid.all(clue.unmarked_pairs(), |one, other| {
            !barred(clue, &[1]).contains(&(one - other).abs())
        })
    },
    constrain: |clue| {
        clue.pairs(clue.unmarked_pairs(), |one, other| {
            !barred(clue, &[1]).contains(&(one - other).abs())
        })
    },
    ..Definition::LAW
};

pub(super) const ALL_BLACK_DOTS: Definition = Definition {
    name: "all-black-dots",
    words: "All black dots are given: adjacent digits with no dot of either colour are not in \
            the ratio 2, or the ratios stated.",
    takes: NEGATIVE,
    lifted_by: &[Kind::WhiteDot, Kind::BlackDot],
    check: |clue, grid| {
        grid.all(clue.unmarked_pairs(), |one, other| !has_barred_ratio(clue, one, other))
    },
    constrain: |clue| {
        clue.pairs(clue.unmarked_pairs(), |one, other| !has_barred_ratio(clue, one, other))
    },
    ..Definition::LAW
};

const DOT: Takes = Takes::cells("one number or none, then two cells", 0..=1, 2..=2);

/// A negative rule may name pairs of cells that it leaves alone although they have no mark.
pub(super) const NEGATIVE: Takes =
    Takes::groups("numbers, then pairs of cells with a / between them", 0..=32, 0..=ANY, 2..=2);

/// The numbers that a negative rule bars.
pub(super) fn barred<'a>(clue: &Clue<'a>, default: &'a [i32]) -> &'a [i32] {
    if clue.numbers.is_empty() { default } else { clue.numbers }
}

fn has_ratio(one: i32, other: i32, ratio: i32) -> bool {
    one == ratio * other || other == ratio * one
}

fn has_barred_ratio(clue: &Clue, one: i32, other: i32) -> bool {
    barred(clue, &[2]).iter().any(|&ratio| has_ratio(one, other, ratio))
}
