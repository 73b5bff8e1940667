//! Sets of cells that hold the same digits, in any order.

use super::shared::needs_equal_groups;
use crate::Cell;
use crate::rule::{ANY, Automaton, Constraint, Decoration, Definition, Takes};

pub(super) const SAME_VALUES: Definition = Definition {
    name: "same-values",
    words: "The shaded sets hold the same digits, equally often, in any order.",
    takes: Takes::groups("each set's cells, with a / between sets", 0..=0, 2..=ANY, 1..=ANY),
    fault: needs_equal_groups,
    check: |clue, grid| {
        let has_same = |set: &Vec<Cell>| {
            (1..=clue.size).all(|digit| grid.count(set, digit) == grid.count(clue.cells, digit))
        };
        clue.groups.iter().all(has_same)
    },
    constrain: |clue| {
        let length = clue.cells.len();
        // For each digit, an automaton counts it up through the first set, and down again through another.
        let balance = |other: &Vec<Cell>, digit: i32| {
            let step = move |place, count: u64, next| match u64::from(next == digit) {
                found if place < length => Some(count + found),
                found => count.checked_sub(found),
            };
            Constraint::Automaton(
                [clue.cells, other].concat(),
                Automaton::new(("same-values", vec![digit]), step, |count| count == 0),
            )
        };
        match length {
            1 => clue.pairs(
                clue.groups[1..].iter().map(|other| [clue.cells[0], other[0]]),
                |one, other| one == other,
            ),
            _ => clue.groups[1..]
                .iter()
                .flat_map(|other| (1..=clue.size).map(|digit| balance(other, digit)))
                .collect(),
        }
    },
    decorate: |clue| clue.groups.iter().cloned().map(Decoration::Shade).collect(),
    ..Definition::CLUE
};
