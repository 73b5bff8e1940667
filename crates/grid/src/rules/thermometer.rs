//! Thermometers. One that forks is written as several.

use crate::rule::{Colour, Constraint, Decoration, Definition, Symbol, Takes};

pub(super) const THERMO: Definition = Definition {
    name: "thermo",
    words: "Digits increase along a thermometer, from its bulb.",
    takes: Takes::CELLS,
    check: |clue, grid| grid.all(clue.neighbours(), |one, next| one < next),
    constrain: |clue| {
        let mut constraints = clue.pairs(clue.neighbours(), |one, next| one < next);
        // This follows from the pairs, but tells an engine that even cells far apart on the line differ.
        constraints.push(Constraint::Distinct(clue.cells.to_vec()));
        constraints
    },
    decorate: |clue| {
        vec![
            Decoration::Line(clue.cells.to_vec(), Colour::Grey),
            Decoration::InCell(clue.cells[0], Symbol::GreyCircle),
        ]
    },
    ..Definition::CLUE
};

pub(super) const SLOW_THERMO: Definition = Definition {
    name: "slow-thermo",
    words: "Digits increase or stay the same along a slow thermometer, from its bulb.",
    takes: Takes::CELLS,
    check: |clue, grid| grid.all(clue.neighbours(), |one, next| one <= next),
    constrain: |clue| clue.pairs(clue.neighbours(), |one, next| one <= next),
    decorate: |clue| {
        vec![
            Decoration::ThinLine(clue.cells.to_vec(), Colour::Grey),
            Decoration::InCell(clue.cells[0], Symbol::GreyCircle),
        ]
    },
    ..Definition::CLUE
};
