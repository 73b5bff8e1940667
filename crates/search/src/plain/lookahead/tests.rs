//! Lookahead alone, against the plain solver and against conflict learning.

use std::collections::HashSet;

use ninefold_grid::Plain;
use ninefold_run::Budget;
use ninefold_testkit::{Maker, plain, seeded, shape};
use proptest::prelude::*;

use super::*;
use crate::plain::learn::{Learner, Progress};
use crate::plain::tests::{LIMIT, small_shapes, with_root};

/// The reports of a search for up to `LIMIT` solutions. After every `interval` steps it sets a node
/// aside, without its matrix, to be searched last.
fn reports(puzzle: &Plain, backend: Backend, interval: usize) -> Vec<Report> {
    let search = |root: &Presolved| {
        let mut search = Lookahead::new(root, backend);
        let mut aside = vec![Node::root(root)];
        let mut reports = Vec::new();
        let mut solutions = 0;
        while let Some(mut node) = aside.pop() {
            node.drop_matrix();
            search.add(node);
            while !search.is_exhausted() && solutions < LIMIT {
                let report = search.advance(1);
                solutions += usize::from(report.solution.is_some());
                reports.push(report);
                if reports.len() % interval == 0 {
                    aside.extend(search.split_off());
                }
            }
        }
        reports
    };
    with_root(puzzle, search).unwrap_or_default()
}

/// The solutions in `reports`, which must be right and differ.
fn solutions(puzzle: &Plain, reports: &[Report]) -> HashSet<Grid> {
    let mut found = HashSet::new();
    for solution in reports.iter().filter_map(|report| report.solution.clone()) {
        assert!(puzzle.verify(&solution).is_ok() && found.insert(solution));
    }
    found
}

fn learned_solutions(root: &Presolved) -> HashSet<Grid> {
    let mut learner = Learner::new(root, 0, &Budget::default().start()).unwrap();
    let mut found = HashSet::new();
    loop {
        match learner.advance(1000) {
            Progress::Paused => {}
            Progress::Solved(solution) => _ = found.insert(solution),
            Progress::Exhausted => return found,
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn meets_each_solution_once(shape in small_shapes(), seed: u64, interval in 2..40_usize) {
        let puzzle = Maker::new(shape, seed).any();
        let found = solutions(&puzzle, &reports(&puzzle, Backend::best(), interval));
        prop_assert_eq!(found.len(), plain::solutions(&puzzle, LIMIT).len());
    }
}

/// These have several blocks of candidates, and are too hard for the plain solver.
#[test]
fn finds_what_learning_finds_in_hard_puzzles() {
    let mut branches = 0;
    for (shape, percent, seed) in [(shape(4, 4), 31, 1), (shape(3, 6), 27, 2), (shape(5, 4), 24, 0)]
    {
        let puzzle = Maker::new(shape, seed).pencilmarks(percent);
        let reports = reports(&puzzle, Backend::best(), 50);
        let found = solutions(&puzzle, &reports);
        assert!(found.contains(&Maker::new(shape, seed).full_grid()));
        assert_eq!(found, with_root(&puzzle, learned_solutions).unwrap());
        assert_eq!(reports.iter().map(|report| report.finished).sum::<f64>(), 1.0);
        branches += reports.iter().map(|report| report.branches).sum::<u64>();
    }
    assert!(branches > 20, "{branches}");
}

#[test]
fn every_back_end_does_the_same_work() {
    let puzzle = Maker::new(shape(4, 4), 3).pencilmarks(31);
    let best = reports(&puzzle, Backend::best(), 50);
    assert!(best.iter().any(|report| report.branches > 0));
    for backend in Backend::available() {
        assert!(reports(&puzzle, backend, 50) == best, "{backend}");
    }
}
