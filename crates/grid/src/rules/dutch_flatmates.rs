//! Dutch flatmates.

use crate::rule::Definition;
use crate::{Cell, House};

pub(super) const DUTCH_FLATMATES: Definition = Definition {
    name: "dutch-flatmates",
    words: "Every 5 has a 1 directly above it or a 9 directly below it. At other sizes, those \
            are the middle and the largest digit.",
    check: |clue, grid| {
        let holds = |cell: Cell, down: i32, digit: i32| {
            clue.step(cell, down, 0).is_some_and(|it| grid.at(it) == digit)
        };
        let mut middles = clue.shape.cells().filter(|&cell| grid.at(cell) == (clue.size + 1) / 2);
        middles.all(|cell| holds(cell, -1, 1) || holds(cell, 1, clue.size))
    },
    constrain: |clue| {
        const AFTER_ONE: u64 = 1;
        const NEEDS_LARGEST: u64 = 2;
        let size = clue.size;
        let step = move |_, state: u64, digit: i32| match digit {
            _ if state == NEEDS_LARGEST && digit != size => None,
            1 => Some(AFTER_ONE),
            _ if digit == (size + 1) / 2 && state != AFTER_ONE => Some(NEEDS_LARGEST),
            _ => Some(0),
        };
        let column = |index| clue.shape.cells_of(House::Column(index)).collect::<Vec<_>>();
        (0..size as u8)
            .map(|index| clue.automaton(&column(index), step, |state| state != NEEDS_LARGEST))
            .collect()
    },
    ..Definition::LAW
};
