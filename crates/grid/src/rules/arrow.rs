//! Arrows, and their bulbs of one cell or several.

use crate::Cell;
use crate::rule::{ANY, Constraint, Decoration, Definition, Takes};

pub(super) const ARROW: Definition = Definition {
    name: "arrow",
    words: "The digits along an arrow add up to the number in its bulb, and may repeat.",
    takes: Takes::groups("the bulb's cells, then each shaft's after a /", 0..=0, 2..=ANY, 1..=ANY),
    fault: |clue| (clue.cells.len() > 3).then_some("a bulb has at most three cells"),
    check: |clue, grid| {
        let bulb = grid.of(clue.cells);
        let number = bulb.iter().fold(0, |number, digit| 10 * number + digit);
        bulb[1..].iter().all(|&digit| digit < 10)
            && clue.groups[1..].iter().all(|shaft| grid.sum(shaft) == number)
    },
    constrain: |clue| {
        let bulb = clue.cells.iter().rev().copied().zip([-1, -10, -100]);
        let sum = |shaft: &Vec<Cell>| {
            Constraint::Sum(shaft.iter().map(|&cell| (cell, 1)).chain(bulb.clone()).collect(), 0)
        };
        // A bulb of several cells is a decimal number, so only its first cell may hold 10 or more.
        let figures = clue.cells[1..]
            .iter()
            .map(|&cell| Constraint::Allowed(cell, clue.digits(|digit| digit < 10)));
        clue.groups[1..].iter().map(sum).chain(figures).collect()
    },
    decorate: |clue| {
        let arrow = |shaft: &Vec<Cell>| {
            let distance = |cell: &&Cell| {
                cell.row().abs_diff(shaft[0].row()) + cell.column().abs_diff(shaft[0].column())
            };
            let start = clue.cells.iter().min_by_key(distance);
            Decoration::Arrow(start.into_iter().chain(shaft).copied().collect())
        };
        clue.groups[1..].iter().map(arrow).chain([Decoration::Ring(clue.cells.to_vec())]).collect()
    },
    ..Definition::CLUE
};
