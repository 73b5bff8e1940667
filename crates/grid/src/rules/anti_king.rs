//! Anti-king. Cells that share an edge differ already.

use crate::rule::{Constraint, Definition};

pub(super) const ANTI_KING: Definition = Definition {
    name: "anti-king",
    words: "Cells that touch at a corner hold different digits.",
    check: |clue, grid| grid.all(clue.pairs_apart(MOVES), |one, other| one != other),
    constrain: |clue| {
        clue.pairs_apart(MOVES).into_iter().map(|pair| Constraint::Distinct(pair.into())).collect()
    },
    ..Definition::LAW
};

const MOVES: &[(i32, i32)] = &[(1, -1), (1, 1)];
