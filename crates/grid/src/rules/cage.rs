//! Killer cages.

use crate::rule::{ANY, Clue, Constraint, Decoration, Definition, Takes};

pub(super) const CAGE: Definition = Definition {
    name: "cage",
    words: "The digits in a cage all differ, and add up to the number in its corner, if it has \
            one.",
    takes: Takes::cells("a sum or no number, then cells", 0..=1, 1..=ANY),
    check: |clue, grid| {
        let cells = clue.cell_set();
        grid.all_differ(&cells) && sum(clue).is_none_or(|sum| grid.sum(&cells) == sum)
    },
    constrain: |clue| {
        let cells = clue.cell_set();
        let sum = sum(clue).map(|sum| Constraint::sum(&cells, sum));
        sum.into_iter().chain([Constraint::Distinct(cells)]).collect()
    },
    decorate: |clue| {
        vec![Decoration::Cage(
            clue.cell_set(),
            sum(clue).map_or(String::new(), |it| it.to_string()),
        )]
    },
    ..Definition::CLUE
};

/// Other programs write 0 for a cage with no sum.
fn sum(clue: &Clue) -> Option<i32> {
    clue.numbers.first().copied().filter(|&sum| sum != 0)
}
