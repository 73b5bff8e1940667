//! Between lines.

use crate::rule::{ANY, Clue, Colour, Constraint, Decoration, Definition, Takes};

pub(super) const BETWEEN: Definition = Definition {
    name: "between",
    words: "The digits on a line between two circles lie strictly between the digits in the \
            circles.",
    takes: Takes::cells("cells, from one end to the other", 0..=0, 2..=ANY),
    check: |clue, grid| {
        let digits = grid.of(clue.cells);
        let [first, last] = [digits[0], digits[digits.len() - 1]];
        digits[1..digits.len() - 1]
            .iter()
            .all(|&digit| first.min(last) < digit && digit < first.max(last))
    },
    constrain: |clue| {
        vec![with_ends(clue, |_, _| true, |low, high, digit| low < digit && digit < high)]
    },
    decorate: |clue| with_rings(clue, Colour::Grey),
    ..Definition::CLUE
};

/// An automaton that reads both ends of a line first, and then holds each inner digit against them. Its
/// state is the lower end and the higher, a byte each.
pub(super) fn with_ends(
    clue: &Clue,
    ends_fit: impl Fn(i32, i32) -> bool + Send + Sync + 'static,
    inner_fits: fn(i32, i32, i32) -> bool,
) -> Constraint {
    let mut cells = clue.cells.to_vec();
    cells.rotate_right(1);
    let step = move |place, state: u64, digit: i32| {
        let [low, high] = [(state >> 8) as i32, (state & 0xFF) as i32];
        match place {
            0 => Some(digit as u64),
            1 => ends_fit(high.min(digit), high.max(digit))
                .then_some((high.min(digit) << 8 | high.max(digit)) as u64),
            _ => inner_fits(low, high, digit).then_some(state),
        }
    };
    clue.automaton(&cells, step, |_| true)
}

/// A thin line with a circle at each end.
pub(super) fn with_rings(clue: &Clue, colour: Colour) -> Vec<Decoration> {
    let ends =
        [clue.cells[0], clue.cells[clue.cells.len() - 1]].map(|end| Decoration::Ring(vec![end]));
    [Decoration::ThinLine(clue.cells.to_vec(), colour)].into_iter().chain(ends).collect()
}
