//! German whispers, and with another number, Dutch ones.

use super::shared::line;
use crate::rule::{ANY, Clue, Colour, Definition, Takes};

pub(super) const WHISPER: Definition = Definition {
    name: "whisper",
    words: "Neighbours on a green line differ by at least half the largest digit, or by the \
            number stated.",
    takes: Takes::cells("one number or none, then cells", 0..=1, 1..=ANY),
    check: |clue, grid| grid.all(clue.neighbours(), |one, next| (one - next).abs() >= gap(clue)),
    constrain: |clue| clue.pairs(clue.neighbours(), |one, next| (one - next).abs() >= gap(clue)),
    decorate: |clue| line(clue, Colour::Green),
    ..Definition::CLUE
};

fn gap(clue: &Clue) -> i32 {
    clue.number_or((clue.size + 1) / 2)
}
