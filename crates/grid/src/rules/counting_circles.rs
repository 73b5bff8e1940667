//! Counting circles.

use crate::rule::{Automaton, Constraint, Decoration, Definition, Takes};

pub(super) const COUNTING_CIRCLES: Definition = Definition {
    name: "counting-circles",
    words: "A digit in a circle is the number of circles that hold that digit.",
    takes: Takes::CELLS,
    check: |clue, grid| {
        let cells = clue.cell_set();
        grid.of(&cells).into_iter().all(|digit| grid.count(&cells, digit) as i32 == digit)
    },
    constrain: |clue| {
        let cells = clue.cell_set();
        let each = |digit: i32| {
            let wanted = digit as u64;
            let step = move |_, seen: u64, next| {
                Some(seen + u64::from(next == digit)).filter(|&seen| seen <= wanted)
            };
            let automaton = Automaton::new(("counting-circles", vec![digit]), step, move |seen| {
                seen == 0 || seen == wanted
            });
            Constraint::Automaton(cells.clone(), automaton)
        };
        // The digits that are used add up to the number of circles. This automaton says so of the set of them.
        let count = cells.len() as u64;
        let add = move |_, state: u64, digit: i32| {
            let next = if state >> digit & 1 == 1 {
                state
            } else {
                (state | 1 << digit) + ((digit as u64) << 40)
            };
            (next >> 40 <= count).then_some(next)
        };
        let used = (clue.size <= 9)
            .then(|| clue.automaton(&cells, add, move |state| state >> 40 == count));
        (1..=clue.size).map(each).chain(used).collect()
    },
    decorate: |clue| clue.cell_set().into_iter().map(|cell| Decoration::Ring(vec![cell])).collect(),
    ..Definition::CLUE
};
