//! Digits that some cells must contain: quadruples, and their kin.

use super::shared::cage;
use crate::rule::{
    ANY, Clue, Constraint, Decoration, Definition, Filled, Symbol, Takes, occurrences,
};

pub(super) const QUADRUPLE: Definition = Definition {
    name: "quadruple",
    words: "Each digit in a circle on a corner is in one of the four cells around it.",
    takes: Takes::cells("one to four digits, then the four cells", 1..=4, 4..=4),
    check: has_at_least,
    constrain: |clue| constrain(clue, false),
    decorate: |clue| {
        vec![Decoration::Between(clue.cells.to_vec(), Some(Symbol::WhiteDot), clue.label())]
    },
    ..Definition::CLUE
};

pub(super) const CONTAIN_AT_LEAST: Definition = Definition {
    name: "contain-at-least",
    words: "A cage holds each digit listed at least as often as it is listed.",
    takes: DIGITS_AND_CELLS,
    check: has_at_least,
    constrain: |clue| constrain(clue, false),
    decorate: |clue| cage(clue, "≥"),
    ..Definition::CLUE
};

pub(super) const CONTAIN_EXACTLY: Definition = Definition {
    name: "contain-exactly",
    words: "A cage holds each digit listed exactly as often as it is listed, and any others.",
    takes: DIGITS_AND_CELLS,
    check: |clue, grid| {
        clue.numbers.iter().all(|&digit| grid.count(&clue.cell_set(), digit) == listed(clue, digit))
    },
    constrain: |clue| constrain(clue, true),
    decorate: |clue| cage(clue, "="),
    ..Definition::CLUE
};

const DIGITS_AND_CELLS: Takes = Takes::cells("digits, then cells", 1..=1024, 1..=ANY);

fn listed(clue: &Clue, digit: i32) -> usize {
    clue.numbers.iter().filter(|&&it| it == digit).count()
}

fn has_at_least(clue: &Clue, grid: Filled) -> bool {
    clue.numbers.iter().all(|&digit| grid.count(&clue.cell_set(), digit) >= listed(clue, digit))
}

fn constrain(clue: &Clue, is_exact: bool) -> Vec<Constraint> {
    let cells = clue.cell_set();
    let mut digits = clue.numbers.to_vec();
    digits.sort();
    digits.dedup();
    let each = |&digit: &i32| {
        let least = listed(clue, digit) as i32;
        occurrences(&cells, digit, least..=if is_exact { least } else { cells.len() as i32 })
    };
    let mut constraints: Vec<Constraint> = digits.iter().map(each).collect();
    // One automaton for all the digits also sees when they leave no room for another. Its state has a bit for
    // each entry of the list that has been met, so it is kept for short lists.
    if clue.numbers.len() <= 6 {
        let wanted = clue.numbers.to_vec();
        let all = (1 << wanted.len()) - 1;
        let step = move |_, met: u64, digit| {
            let entry =
                (0..wanted.len()).find(|&entry| wanted[entry] == digit && met >> entry & 1 == 0);
            Some(met | entry.map_or(0, |entry| 1 << entry))
        };
        constraints.truncate(if is_exact { digits.len() } else { 0 });
        constraints.push(clue.automaton(&cells, step, move |met| met == all));
    }
    constraints
}
