//! Anti-taxicab.

use crate::Cell;
use crate::rule::{Clue, Definition};

pub(super) const ANTI_TAXICAB: Definition = Definition {
    name: "anti-taxicab",
    words: "Two cells that hold the digit D are never exactly D steps apart, along rows and \
            columns.",
    check: |clue, grid| {
        (2..=clue.size)
            .all(|steps| grid.all(apart(clue, steps), |one, other| [one, other] != [steps; 2]))
    },
    constrain: |clue| {
        (2..=clue.size)
            .flat_map(|steps| {
                clue.pairs(apart(clue, steps), |one, other| [one, other] != [steps; 2])
            })
            .collect()
    },
    ..Definition::LAW
};

/// Cells in one row or column differ anyway, so only the other pairs are given.
fn apart(clue: &Clue, steps: i32) -> Vec<[Cell; 2]> {
    let moves: Vec<(i32, i32)> =
        (1..steps).flat_map(|down| [(down, steps - down), (down, down - steps)]).collect();
    clue.pairs_apart(&moves)
}
