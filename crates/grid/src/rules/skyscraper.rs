//! Skyscrapers. The cells are a whole row or column, from the clue inwards.

use super::shared::{needs_whole_line, outside};
use crate::rule::{Definition, Takes};

pub(super) const SKYSCRAPER: Definition = Definition {
    name: "skyscraper",
    words: "A clue counts the digits, seen from its side, that are larger than all before them.",
    takes: Takes::NUMBER_AND_CELLS,
    fault: needs_whole_line,
    check: |clue, grid| {
        let digits = grid.of(clue.cells);
        let is_seen =
            |&index: &usize| digits[..index].iter().all(|&earlier| earlier < digits[index]);
        (0..digits.len()).filter(is_seen).count() as i32 == clue.numbers[0]
    },
    constrain: |clue| {
        // The state is how many have been seen, and in its low byte the tallest. The digits of a line all differ,
        // so the tallest is at least their number, and never comes twice.
        let step = |place, state: u64, digit: i32| match (digit as u64, state & 0xFF) {
            (digit, tallest) if digit > tallest => Some((state | 0xFF) + 1 + digit),
            (digit, tallest) => (digit < tallest && tallest > place as u64).then_some(state),
        };
        let wanted = i64::from(clue.numbers[0]);
        vec![clue.automaton(clue.cells, step, move |state| (state >> 8) as i64 == wanted)]
    },
    decorate: outside,
    ..Definition::CLUE
};

pub(super) const HIDDEN_SKYSCRAPER: Definition = Definition {
    name: "hidden-skyscraper",
    words: "A clue is the first digit, seen from its side, that is smaller than one before it.",
    takes: Takes::NUMBER_AND_CELLS,
    fault: needs_whole_line,
    check: |clue, grid| {
        grid.of(clue.cells).windows(2).find(|pair| pair[1] < pair[0]).map(|pair| pair[1])
            == Some(clue.numbers[0])
    },
    constrain: |clue| {
        const FOUND: u64 = u64::MAX;
        let hidden = clue.numbers[0];
        // Until one is hidden the digits rise, so the state is the last of them.
        let step = move |_, last: u64, digit: i32| match last {
            FOUND => (digit != hidden).then_some(FOUND),
            _ if digit as u64 > last => (digit != hidden).then_some(digit as u64),
            _ => (digit == hidden).then_some(FOUND),
        };
        vec![clue.automaton(clue.cells, step, |state| state == FOUND)]
    },
    decorate: outside,
    ..Definition::CLUE
};
