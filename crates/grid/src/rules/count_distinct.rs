//! Cells that count the different digits among others.

use crate::rule::{ANY, Colour, Decoration, Definition, Takes};

pub(super) const COUNT_DISTINCT: Definition = Definition {
    name: "count-distinct",
    words: "The digit in a circle is the number of different digits on its line.",
    takes: Takes::cells("the counting cell, then the others", 0..=0, 2..=ANY),
    check: |clue, grid| {
        (1..=clue.size).filter(|&digit| grid.count(&clue.cells[1..], digit) > 0).count() as i32
            == grid.at(clue.cells[0])
    },
    constrain: |clue| {
        // The counting cell is read last, and until then the state is the set of digits so far.
        let mut cells = clue.cells.to_vec();
        cells.rotate_left(1);
        let last = cells.len() - 1;
        let step = move |place, seen: u64, digit: i32| match place == last {
            true => (seen.count_ones() as i32 == digit).then_some(0),
            false => Some(seen | 1 << digit),
        };
        vec![clue.automaton(&cells, step, |_| true)]
    },
    decorate: |clue| {
        vec![
            Decoration::ThinLine(clue.cells.to_vec(), Colour::Orange),
            Decoration::Ring(clue.cells[..1].to_vec()),
        ]
    },
    ..Definition::CLUE
};
