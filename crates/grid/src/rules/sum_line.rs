//! Sum lines. A line that ends on its first cell is a loop, which may be cut anywhere.

use crate::Cell;
use crate::rule::{Clue, Colour, Constraint, Decoration, Definition, Takes};

pub(super) const SUM_LINE: Definition = Definition {
    name: "sum-line",
    words: "A line can be cut into pieces that each add up to the number stated.",
    takes: Takes::NUMBER_AND_CELLS,
    fault: |clue| (clue.numbers[0] < 1).then_some("the sum must be at least 1"),
    check: |clue, grid| {
        let (cells, is_loop) = opened(clue);
        let digits = grid.of(cells);
        let sum = clue.numbers[0];
        let add = |piece: i32, digit: &i32| (piece + digit <= sum).then_some((piece + digit) % sum);
        let cuts_from = |start: usize| {
            digits[start..].iter().chain(&digits[..start]).try_fold(0, add) == Some(0)
        };
        (0..if is_loop { digits.len() } else { 1 }).any(cuts_from)
    },
    constrain: |clue| {
        let (cells, is_loop) = opened(clue);
        let sum = clue.numbers[0] as u64;
        // The state is the sum of the piece so far.
        let step = move |_, piece: u64, digit: i32| {
            Some(piece + digit as u64).filter(|&it| it <= sum).map(|it| it % sum)
        };
        let from =
            |start: usize| {
                vec![clue.automaton(&[&cells[start..], &cells[..start]].concat(), step, |piece| {
                    piece == 0
                })]
            };
        // No piece has more cells than its sum, so some piece of a loop starts within that many.
        if is_loop {
            vec![Constraint::AnyOf((0..cells.len().min(sum as usize)).map(from).collect())]
        } else {
            from(0)
        }
    },
    decorate: |clue| {
        vec![
            Decoration::ThinLine(clue.cells.to_vec(), Colour::Teal),
            Decoration::Between(clue.cells[..1].to_vec(), None, clue.label()),
        ]
    },
    ..Definition::CLUE
};

/// The cells without the end of a loop, and whether it is one.
fn opened<'a>(clue: &Clue<'a>) -> (&'a [Cell], bool) {
    match clue.cells {
        [first, .., last] if first == last => (&clue.cells[..clue.cells.len() - 1], true),
        cells => (cells, false),
    }
}
