//! Sums in which digits may repeat.

use crate::Cell;
use crate::rule::{ANY, Clue, Constraint, Decoration, Definition, Takes};

pub(super) const SUM: Definition = Definition {
    name: "sum",
    words: "The digits in a cage, each times its coefficient if it has one, add up to the clue, \
            and may repeat.",
    takes: Takes::cells(
        "a total, no coefficient or one for each cell, then cells",
        1..=ANY,
        1..=ANY,
    ),
    fault: |clue| {
        (![1, clue.cells.len() + 1].contains(&clue.numbers.len()))
            .then_some("it needs one coefficient for each cell")
    },
    check: |clue, grid| {
        terms(clue).map(|(cell, times)| i64::from(grid.at(cell) * times)).sum::<i64>()
            == clue.numbers[0].into()
    },
    constrain: |clue| vec![Constraint::Sum(terms(clue).collect(), clue.numbers[0])],
    decorate: |clue| vec![Decoration::Cage(clue.cell_set(), format!("Σ{}", clue.numbers[0]))],
    ..Definition::CLUE
};

pub(super) const EQUAL_SUM: Definition = Definition {
    name: "equal-sum",
    words: "The cages marked = all have the same sum.",
    takes: Takes::groups("each set's cells, with a / between sets", 0..=0, 1..=ANY, 1..=ANY),
    check: |clue, grid| clue.groups.iter().all(|set| grid.sum(set) == grid.sum(clue.cells)),
    constrain: |clue| all_equal(clue.groups),
    decorate: |clue| {
        clue.groups.iter().map(|set| Decoration::Cage(set.clone(), "=".to_owned())).collect()
    },
    ..Definition::CLUE
};

fn terms(clue: &Clue) -> impl Iterator<Item = (Cell, i32)> {
    clue.cells.iter().copied().zip(clue.numbers[1..].iter().copied().chain(std::iter::repeat(1)))
}

/// The sets of cells all have one sum. Each is held against the smallest, which bounds it best, and a few
/// are also held against each other.
pub(super) fn all_equal(sets: &[Vec<Cell>]) -> Vec<Constraint> {
    let mut sets: Vec<&Vec<Cell>> = sets.iter().collect();
    sets.sort_by_key(|set| set.len());
    let has_lone_cell = sets.first().is_some_and(|smallest| smallest.len() == 1);
    let firsts = if has_lone_cell || sets.len() > 6 { 1 } else { sets.len() };
    let sets = &sets;
    let with_later = |index: usize| {
        sets[index + 1..].iter().map(move |later| Constraint::equal_sums(later, sets[index]))
    };
    (0..firsts).flat_map(with_later).collect()
}
