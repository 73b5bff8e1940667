//! Rules that sort the digits into classes, by size or by remainder, and demand one of each.

use super::shared::line;
use crate::Cell;
use crate::rule::{ANY, Clue, Colour, Constraint, Definition, Filled, Takes};

pub(super) const ENTROPIC: Definition = Definition {
    name: "entropic",
    words: "Any three cells in a row on an orange line hold a low, a middle and a high digit.",
    takes: Takes::cells("no number or each digit's class, then cells", 0..=32, 1..=ANY),
    fault: needs_class_of_each_digit,
    check: |clue, grid| check_line(clue, grid, &by_size(clue)),
    constrain: |clue| constrain_line(clue, &by_size(clue)),
    decorate: |clue| line(clue, Colour::Orange),
    ..Definition::CLUE
};

pub(super) const MODULAR: Definition = Definition {
    name: "modular",
    words: "Any three cells in a row on a teal line have different remainders on division by \
            three, or likewise for the number stated.",
    takes: Takes::cells("one number or none, then cells", 0..=1, 1..=ANY),
    fault: |clue| (clue.number_or(3) < 1).then_some("the divisor must be at least 1"),
    check: |clue, grid| check_line(clue, grid, &by_remainder(clue)),
    constrain: |clue| constrain_line(clue, &by_remainder(clue)),
    decorate: |clue| line(clue, Colour::Teal),
    ..Definition::CLUE
};

pub(super) const GLOBAL_ENTROPY: Definition = Definition {
    name: "global-entropy",
    words: "Every 2×2 block holds a low, a middle and a high digit.",
    takes: Takes::groups("no number, or each digit's class", 0..=32, 0..=0, 0..=0),
    fault: needs_class_of_each_digit,
    check: |clue, grid| check_blocks(clue, grid, &by_size(clue)),
    constrain: |clue| constrain_blocks(clue, by_size(clue)),
    ..Definition::LAW
};

pub(super) const GLOBAL_MODULO: Definition = Definition {
    name: "global-modulo",
    words: "Every 2×2 block holds a digit of each remainder on division by three.",
    check: |clue, grid| check_blocks(clue, grid, &by_remainder(clue)),
    constrain: |clue| constrain_blocks(clue, by_remainder(clue)),
    ..Definition::LAW
};

/// A sorting of the digits.
struct Classes {
    count: usize,
    /// By digit, from 1: its class, from 0.
    of_digit: Vec<usize>,
}

impl Classes {
    fn of(&self, digit: i32) -> usize {
        self.of_digit[digit as usize - 1]
    }
}

fn needs_class_of_each_digit(clue: &Clue) -> Option<&'static str> {
    let is_whole = clue.numbers.len() == clue.shape.size()
        && clue.numbers.iter().all(|it| (1..=clue.size).contains(it));
    (!clue.numbers.is_empty() && !is_whole)
        .then_some("it needs a class, counted from 1, for each digit")
}

/// The classes that the rule states. If it states none, there are as many low digits as high ones, and
/// as nearly a third as can be.
fn by_size(clue: &Clue) -> Classes {
    let outer = (clue.size + 1) / 3;
    let usual = |digit: i32| usize::from(digit > outer) + usize::from(digit > clue.size - outer);
    let of_digit: Vec<usize> = match clue.numbers {
        [] => (1..=clue.size).map(usual).collect(),
        stated => stated.iter().map(|&class| class as usize - 1).collect(),
    };
    Classes { count: of_digit.iter().max().map_or(0, |last| last + 1), of_digit }
}

fn by_remainder(clue: &Clue) -> Classes {
    let count = clue.number_or(3) as usize;
    Classes { count, of_digit: (0..clue.shape.size()).map(|index| index % count).collect() }
}

fn check_line(clue: &Clue, grid: Filled, classes: &Classes) -> bool {
    let line: Vec<usize> = grid.of(clue.cells).into_iter().map(|digit| classes.of(digit)).collect();
    (0..line.len()).all(|index| {
        line[index + 1..].iter().take(classes.count - 1).all(|&later| later != line[index])
    })
}

/// Once the first few cells have different classes, those must repeat along the line.
fn constrain_line(clue: &Clue, classes: &Classes) -> Vec<Constraint> {
    let apart = |distance: usize| {
        clue.cells.iter().zip(clue.cells.iter().skip(distance)).map(|(&one, &other)| [one, other])
    };
    let near = (1..classes.count.min(clue.cells.len()).min(clue.shape.size() + 1)).flat_map(apart);
    let differ = clue.pairs(near, |one, other| classes.of(one) != classes.of(other));
    let repeat =
        clue.pairs(apart(classes.count), |one, other| classes.of(one) == classes.of(other));
    [differ, repeat].concat()
}

fn blocks(clue: &Clue) -> Vec<Vec<Cell>> {
    let block = |cell| {
        [(0, 0), (0, 1), (1, 0), (1, 1)]
            .iter()
            .map(|&(down, right)| clue.step(cell, down, right))
            .collect()
    };
    clue.shape.cells().filter_map(block).collect()
}

fn check_blocks(clue: &Clue, grid: Filled, classes: &Classes) -> bool {
    let has = |block: &[Cell], class| block.iter().any(|&cell| classes.of(grid.at(cell)) == class);
    blocks(clue).iter().all(|block| (0..classes.count).all(|class| has(block, class)))
}

/// The state is the set of classes so far.
fn constrain_blocks(clue: &Clue, classes: Classes) -> Vec<Constraint> {
    let all = (1 << classes.count) - 1;
    let classes = std::sync::Arc::new(classes);
    let each = |block: &Vec<Cell>| {
        let classes = classes.clone();
        clue.automaton(
            block,
            move |_, met, digit| Some(met | 1 << classes.of(digit)),
            move |met| met == all,
        )
    };
    blocks(clue).iter().map(each).collect()
}
