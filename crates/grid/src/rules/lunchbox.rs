//! Lunchboxes: sandwiches whose crusts are the smallest and largest digits that they hold.

use super::shared::cage;
use crate::rule::{Colour, Constraint, Decoration, Definition, Takes};

pub(super) const LUNCHBOX: Definition = Definition {
    name: "lunchbox",
    words: "The digits in a lunchbox all differ, and those placed between its smallest and its \
            largest add up to the clue.",
    takes: Takes::NUMBER_AND_CELLS,
    check: |clue, grid| {
        let digits = grid.of(clue.cells);
        let places = || 0..digits.len();
        let [least, most] =
            [places().min_by_key(|&it| digits[it]), places().max_by_key(|&it| digits[it])];
        let is_between =
            |&place: &usize| least.min(most) < Some(place) && Some(place) < least.max(most);
        grid.all_differ(clue.cells)
            && places().filter(is_between).map(|it| digits[it]).sum::<i32>() == clue.numbers[0]
    },
    constrain: |clue| {
        let total = i64::from(clue.numbers[0]);
        // The state has four fields of 16 bits: the least and greatest digits so far, the sum between them, and the
        // sum since the later of the two. The top bit says that the greatest is the later. A sum past the total
        // is as good as any other, so sums stop there.
        let step = move |place, state: u64, digit: i32| {
            let digit = digit as u64;
            let [least, most, between, since] =
                [0, 16, 32, 48].map(|shift| state >> shift & 0x7FFF);
            let most_is_later = state >> 63 == 1;
            let capped = |sum: u64| sum.min(total.clamp(0, 0x7FF0) as u64 + 1);
            // A new extreme has the old one and all after the other extreme between them, if it came later.
            let gap_over = |old: u64, was_later: bool| {
                if was_later && place > 1 { capped(between + old + since) } else { since }
            };
            let [least, most, between, since, most_is_later] = match digit {
                _ if place == 0 => [digit, digit, 0, 0, 0],
                _ if digit == least || digit == most => return None,
                _ if digit > most => [least, digit, gap_over(most, most_is_later), 0, 1],
                _ if digit < least => [digit, most, gap_over(least, !most_is_later), 0, 0],
                _ => [least, most, between, capped(since + digit), most_is_later.into()],
            };
            Some(least | most << 16 | between << 32 | since << 48 | most_is_later << 63)
        };
        let accepts = move |state: u64| (state >> 32 & 0x7FFF) as i64 == total;
        vec![clue.automaton(clue.cells, step, accepts), Constraint::Distinct(clue.cells.to_vec())]
    },
    decorate: |clue| {
        [cage(clue, ""), vec![Decoration::ThinLine(clue.cells.to_vec(), Colour::Yellow)]].concat()
    },
    ..Definition::CLUE
};
