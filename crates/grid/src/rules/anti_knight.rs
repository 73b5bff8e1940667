//! Anti-knight.

use crate::rule::{Constraint, Definition};

pub(super) const ANTI_KNIGHT: Definition = Definition {
    name: "anti-knight",
    words: "Cells a knight's move apart hold different digits.",
    check: |clue, grid| grid.all(clue.pairs_apart(MOVES), |one, other| one != other),
    constrain: |clue| {
        clue.pairs_apart(MOVES).into_iter().map(|pair| Constraint::Distinct(pair.into())).collect()
    },
    ..Definition::LAW
};

const MOVES: &[(i32, i32)] = &[(1, -2), (1, 2), (2, -1), (2, 1)];
