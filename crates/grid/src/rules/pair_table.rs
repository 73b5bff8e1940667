//! A table of the pairs of digits that are allowed, for rules that setters invent.

use crate::rule::{ANY, Clue, Colour, Decoration, Definition, Takes};

pub(super) const PAIRS: Definition = Definition {
    name: "pairs",
    words: "Each digit on the line and the next make one of the pairs listed.",
    takes: TABLE,
    fault: needs_whole_pairs,
    check: |clue, grid| grid.all(clue.neighbours(), |one, next| allows(clue, one, next)),
    constrain: |clue| clue.pairs(clue.neighbours(), |one, next| allows(clue, one, next)),
    decorate: |clue| vec![Decoration::ThinLine(clue.cells.to_vec(), Colour::Grey)],
    ..Definition::CLUE
};

pub(super) const ALL_PAIRS: Definition = Definition {
    name: "all-pairs",
    words: "Each digit on the line and every later one make one of the pairs listed.",
    takes: Takes { cells: 1..=128, words: "pairs of digits, then up to 128 cells", ..TABLE },
    fault: needs_whole_pairs,
    check: |clue, grid| grid.all(clue.all_pairs(), |one, later| allows(clue, one, later)),
    constrain: |clue| clue.pairs(clue.all_pairs(), |one, later| allows(clue, one, later)),
    decorate: |clue| vec![Decoration::ThinLine(clue.cells.to_vec(), Colour::Purple)],
    ..Definition::CLUE
};

const TABLE: Takes = Takes::cells("pairs of digits, then cells", 0..=2048, 1..=ANY);

fn needs_whole_pairs(clue: &Clue) -> Option<&'static str> {
    (clue.numbers.len() % 2 == 1).then_some("its last digit has no partner")
}

fn allows(clue: &Clue, one: i32, other: i32) -> bool {
    clue.numbers.chunks(2).any(|pair| pair == [one, other])
}
