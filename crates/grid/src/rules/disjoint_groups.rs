//! Disjoint groups. The cells of an irregular region are counted in reading order.

use crate::Cell;
use crate::rule::{Clue, Constraint, Definition};

pub(super) const DISJOINT_GROUPS: Definition = Definition {
    name: "disjoint-groups",
    words: "Cells in the same position of their boxes hold different digits.",
    check: |clue, grid| groups(clue).iter().all(|group| grid.all_differ(group)),
    constrain: |clue| groups(clue).into_iter().map(Constraint::Distinct).collect(),
    ..Definition::LAW
};

fn groups(clue: &Clue) -> Vec<Vec<Cell>> {
    let regions = clue.regions();
    let group = |position: usize| {
        regions.iter().filter_map(|region| region.get(position).copied()).collect()
    };
    (0..clue.shape.size()).map(group).collect()
}
