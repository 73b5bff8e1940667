//! The ladder of SukakuExplainer.

use std::collections::BTreeSet;

use ninefold_grid::{Grid, Plain};
use ninefold_logic::{Candidate, Ladder, PathEnd, Pattern, Position, Step};
use ninefold_testkit::{puzzle, shape};

use crate::{dug, pencilled, work};

/// The steps that a little work finds, each checked against `solution`.
fn checked_steps(puzzle: &Plain, solution: &Grid) -> Vec<Step> {
    let steps = Position::new(puzzle).on(Ladder::SUKAKU).path(&work(20_000).start()).steps;
    let is_true = |it: &Candidate| solution.get(it.cell) == Some(it.digit);
    for step in &steps {
        assert!(step.placement.is_some() || !step.eliminations.is_empty(), "{step:?}");
        assert!(step.placement.iter().all(is_true), "{step:?} in {puzzle:?}");
        assert!(!step.eliminations.iter().any(is_true), "{step:?} in {puzzle:?}");
    }
    steps
}

#[test]
fn every_added_step_is_sound_in_every_shape() {
    let mut ratings = BTreeSet::new();
    for seed in 0..600 {
        let boxes = [(3, 3), (3, 3), (2, 4), (4, 2), (2, 5), (3, 2)][seed as usize % 6];
        let make = if boxes == (3, 2) { pencilled } else { dug };
        let (puzzle, solution) = make(shape(boxes.0, boxes.1), seed);
        let is_added =
            |step: &Step| matches!(step.pattern, Pattern::Aic { .. } | Pattern::AlsChain { .. });
        let added = checked_steps(&puzzle, &solution).into_iter().filter(is_added);
        ratings.extend(added.map(|step| step.difficulty.0));
    }
    // Three parallel links, at 5.4, are too rare to turn up here. The next test has them.
    ratings.remove(&54);
    assert_eq!(Vec::from_iter(ratings), [40, 41, 42, 43, 55, 56, 57, 62, 63, 64]);
}

/// Each is the rating that SukakuExplainer 1.15.10 gave, and is not Sudoku Explainer's.
#[test]
fn generated_puzzles_rate_as_in_sukaku_explainer() {
    for (line, scores) in [
        (
            "4.......696..8.7...3.2.1..56.4..........4.8......53.....8.29.6.3...7.5....93.....",
            "4.0/1.2/1.2",
        ),
        (
            "........8...93....7.12......8....26..4........2.57...3.75...18....3527......1...9",
            "4.1/1.2/1.2",
        ),
        (
            "......92....526...1..7....8.....38...89472..........9..1....6...428..3...9.357...",
            "4.2/1.2/1.2",
        ),
        (
            "..1..4.39.....6.....35..26..4...1...687....1.3.56.....7...4.6.......2.8....3..72.",
            "4.3/1.2/1.2",
        ),
        (
            ".1..48...4..6........1..73.6.8....5....9.5..1..9.6...2.2........7...1.8...348....",
            "4.4/1.2/1.2",
        ),
        (
            ".4....8...9.6....2...2..65...3..67.9.26....1.97..5......7..........28..35..37....",
            "4.5/1.2/1.2",
        ),
        (
            "69...7.2....8..9.......3..44....6....15792.......1.3.9.6.....41..4..9....8.......",
            "4.6/1.2/1.2",
        ),
        (
            "...43.7...237......582....4..2....8..6.14.9..83..........92..1.........6.1.5.....",
            "5.4/1.2/1.2",
        ),
        (
            "..1...9......8.3..57..3...1.5.4.6.1....157.42.....8....86..52......1.7..3........",
            "5.5/1.2/1.2",
        ),
        (
            ".8.4...5...3.1.6...2..9..........8..6.1..7.3.....3..6....7..2..2.7..3...8......14",
            "5.6/1.2/1.2",
        ),
        (
            "....7..2.8.13..7.........8..9..1.....482.6.7..5........2.9.7.419....1...4...8..59",
            "5.7/1.2/1.2",
        ),
        (
            "..3.1.....9....5.4......6...27..9.....61..72.1..5..3.....3...862.8.6.......7.4...",
            "6.2/1.2/1.2",
        ),
        (
            "..2....67..6...4...7.1.....91.7....55..26.........9........23.835...1.74...3...1.",
            "6.3/1.2/1.2",
        ),
        (
            ".........7.....4...8.1..52..9.....6..3..2.8....4.16.3..69..57..1.2.79.4.........9",
            "6.4/1.2/1.2",
        ),
    ] {
        let position = Position::new(&puzzle(line)).on(Ladder::SUKAKU);
        let PathEnd::Rated(rating) = position.path(&work(u64::MAX).start()).end else {
            panic!("{line} is not rated")
        };
        assert_eq!(rating.to_string(), scores, "{line}");
    }
}
