//! No step is wrong, and none is idle.

use ninefold_grid::{Grid, Plain, Shape};
use ninefold_logic::{Candidate, Difficulty, PathEnd, Position, Step, Technique, TechniqueSet};
use ninefold_testkit::{seeded, shape};
use proptest::prelude::*;

use crate::{dug, pencilled, work};

fn assert_true_to(solution: &Grid, step: &Step) {
    let is_true = |candidate: &Candidate| solution.get(candidate.cell) == Some(candidate.digit);
    assert!(step.placement.iter().all(is_true), "{step:?} in {solution:?}");
    assert!(!step.eliminations.iter().any(is_true), "{step:?} in {solution:?}");
}

/// Checks each step that a little work finds, and returns their techniques.
pub fn check(puzzle: &Plain, solution: &Grid) -> Vec<Technique> {
    let path = ninefold_logic::path(puzzle, &work(20_000));
    let mut position = Position::new(puzzle);
    for step in &path.steps {
        assert_true_to(solution, step);
        assert!(step.placement.is_some() || !step.eliminations.is_empty(), "{step:?}");
        for Candidate { cell, digit } in step.eliminations.iter().chain(&step.placement) {
            assert!(position.candidates(*cell).contains(*digit), "{step:?} in {puzzle:?}");
        }
        assert!(step.difficulty >= step.technique.least_difficulty(), "{step:?}");
        position.apply(step);
    }
    if let PathEnd::Rated(rating) = path.end {
        assert_eq!(position.digits(), solution);
        let hardest = path.steps.iter().map(|step| step.difficulty).max();
        assert_eq!(rating.overall, hardest.unwrap_or(Difficulty(0)));
        assert_eq!(ninefold_logic::rate(puzzle, &work(u64::MAX)), path.end);
    }
    path.steps.iter().map(|step| step.technique).collect()
}

pub fn one_of(boxes: &'static [(usize, usize)]) -> impl Strategy<Value = Shape> {
    prop::sample::select(boxes).prop_map(|(height, width)| shape(height, width))
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn with_givens(
        shape in one_of(&[(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (2, 5), (5, 2), (4, 3), (2, 6)]),
        seed: u64,
    ) {
        let (puzzle, solution) = dug(shape, seed);
        check(&puzzle, &solution);
    }

    #[test]
    fn with_pencilmarks(shape in one_of(&[(2, 2), (2, 3), (3, 2)]), seed: u64) {
        let (puzzle, solution) = pencilled(shape, seed);
        check(&puzzle, &solution);
    }
}

#[test]
fn on_a_large_grid() {
    let (puzzle, solution) = dug(shape(4, 4), 1);
    assert!(check(&puzzle, &solution).len() > 10);
}

#[test]
fn on_classic_puzzles_that_need_the_common_patterns_between_them() {
    let mut used = TechniqueSet::default();
    for seed in 0..1500 {
        let (puzzle, solution) = dug(Shape::CLASSIC, seed);
        check(&puzzle, &solution).into_iter().for_each(|technique| used.insert(technique));
    }
    let patterns = Technique::RATED.iter().filter(|it| it.least_difficulty() <= Difficulty(62));
    let unused: Vec<_> =
        patterns.filter(|&&it| !used.contains(it) && !RARE.contains(&it)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

/// An easier technique nearly always comes before these.
const RARE: [Technique; 4] =
    [Technique::DirectClaiming, Technique::NakedQuad, Technique::Jellyfish, Technique::HiddenQuad];

#[test]
fn when_a_rare_pattern_is_looked_for_first() {
    let (budget, mut used) = (work(u64::MAX), TechniqueSet::default());
    for seed in 0..300 {
        let (puzzle, solution) = dug(Shape::CLASSIC, seed);
        let mut position = Position::new(&puzzle);
        for floor in RARE.map(Technique::least_difficulty).into_iter().cycle().take(100) {
            let found = position.next_step_among(floor..=floor, &budget.start());
            let easy = position.next_step_among(Difficulty(0)..=Difficulty(28), &budget.start());
            easy.unwrap().iter().for_each(|step| position.apply(step));
            if let Some(step) = found.unwrap() {
                assert_true_to(&solution, &step);
                used.insert(step.technique);
            }
        }
    }
    assert!(used.iter().eq(RARE), "{:?}", used.iter().collect::<Vec<_>>());
}
