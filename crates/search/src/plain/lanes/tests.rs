//! The lanes against the plain solver, on every back end that can run here.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, LazyLock};

use ninefold_grid::{Cell, Digit, Grid, Plain, Shape};
use ninefold_run::Budget;
use ninefold_testkit::{Maker, plain, seeded, shape};
use proptest::prelude::*;

use super::{Batch, Findings, givens_alone};
use crate::{Backend, Goal, Outcome};

const MOST: u64 = 40;

/// Puzzles of every kind, with their counts up to `MOST`.
static KNOWN: LazyLock<Vec<(Plain, u64)>> = LazyLock::new(|| {
    let mut maker = Maker::new(Shape::CLASSIC, 1);
    let puzzles = std::iter::repeat_with(|| maker.any())
        .filter(|puzzle| puzzle.pencilmarks().is_none())
        .take(600);
    puzzles.map(|puzzle| (puzzle.clone(), plain::count(&puzzle, MOST))).collect()
});

fn run(backend: Backend, puzzles: &[&Plain], goal: Goal, budget: Budget) -> Vec<Option<Outcome>> {
    run_without(backend, puzzles, &[], goal, &budget)
}

fn run_without(
    backend: Backend,
    puzzles: &[&Plain],
    ruled_out: &[(Cell, Digit)],
    goal: Goal,
    budget: &Budget,
) -> Vec<Option<Outcome>> {
    let puzzles = &Vec::from_iter(puzzles.iter().map(|puzzle| givens_alone(puzzle)));
    let findings = &mut Findings::default();
    backend.run_planes(Batch { puzzles, ruled_out, goal, budget, findings });
    (0..puzzles.len()).map(|index| findings.outcome(index)).collect()
}

/// Checks every answer, and returns how many puzzles were handed back.
fn check(backend: Backend, known: &[(Plain, u64)], goal: Goal, budget: Budget) -> usize {
    let puzzles: Vec<&Plain> = known.iter().map(|(puzzle, _)| puzzle).collect();
    let outcomes = run(backend, &puzzles, goal, budget);
    for ((puzzle, count), outcome) in known.iter().zip(&outcomes) {
        let Some(outcome) = outcome else { continue };
        assert_eq!(outcome.count, goal.limit.min(*count), "{backend}: {puzzle:?}");
        assert_eq!(outcome.stop, None);
        let kept: Vec<&Grid> = outcome.first.iter().chain(outcome.second.as_deref()).collect();
        assert_eq!(kept.len() as u64, outcome.count.min(goal.keep.into()));
        assert!(kept.iter().all(|grid| puzzle.verify(grid).is_ok()), "{backend}: {puzzle:?}");
        assert!(kept.len() < 2 || kept[0] != kept[1]);
    }
    outcomes.iter().filter(|outcome| outcome.is_none()).count()
}

#[test]
fn the_known_puzzles_are_of_every_kind() {
    for count in [0, 1, 2, MOST] {
        assert!(KNOWN.iter().filter(|(_, known)| *known == count).count() >= 10, "{count}");
    }
}

#[test]
fn batches_around_each_lane_count_agree_with_the_plain_solver() {
    for backend in Backend::available() {
        for size in [0, 1, 2, 63, 64, 65, 127, 128, 129, 255, 256, 257, 511, 512, 513] {
            let known = &KNOWN[KNOWN.len() - size..];
            let handed_back = check(backend, known, Goal::VERDICT, Budget::default());
            assert!(handed_back <= size / 20, "{backend} handed back {handed_back} of {size}");
        }
    }
}

#[test]
fn a_spent_branch_budget_hands_back_and_never_miscounts() {
    for backend in Backend::available() {
        for work in 0..3 {
            let budget = Budget { work: Some(work), ..Budget::default() };
            let handed_back = check(backend, &KNOWN, Goal::count(MOST), budget);
            assert!((1..KNOWN.len()).contains(&handed_back));
        }
    }
}

#[test]
fn a_candidate_that_is_ruled_out_is_in_no_solution() {
    let shape = Shape::CLASSIC;
    let budget = &Budget::default();
    let known = KNOWN.iter().filter(|(_, count)| (1..MOST).contains(count));
    let puzzles: Vec<&Plain> = known.map(|(puzzle, _)| puzzle).take(100).collect();
    let mut ruled_out = Vec::new();
    let mut counts = Vec::new();
    for (puzzle, cell) in puzzles.iter().zip(shape.cells().cycle()) {
        let solutions = plain::solutions(puzzle, MOST as _);
        let digit = solutions[0].get(cell);
        ruled_out.push((cell, digit.unwrap()));
        counts.push(solutions.iter().filter(|grid| grid.get(cell) != digit).count() as u64);
    }
    assert!(counts.contains(&0) && counts.iter().any(|&count| count > 1));
    for backend in Backend::available() {
        let outcomes =
            run_without(backend, &puzzles, &ruled_out, Goal::count(MOST), budget).into_iter();
        assert_eq!(Vec::from_iter(outcomes.map(|outcome| outcome.unwrap().count)), counts);
    }
}

/// Nearly empty grids need every bit of the levels, and leave guesses behind at the limit. There are
/// enough to keep each lane from borrowing, and to give it a second puzzle.
#[test]
fn deep_searches_leave_nothing_behind_for_the_next_puzzle() {
    let empty = (Plain::new(Grid::empty(Shape::CLASSIC)), MOST);
    let known: Vec<_> = KNOWN.iter().flat_map(|known| [known.clone(), empty.clone()]).collect();
    for backend in Backend::available() {
        let handed_back = check(backend, &known, Goal { limit: MOST, keep: 2 }, Budget::default());
        assert!(handed_back <= KNOWN.len() / 8, "{backend} handed back {handed_back}");
    }
}

#[test]
fn a_cancelled_batch_hands_everything_back() {
    let budget = Budget { cancel: Some(Arc::new(AtomicBool::new(true))), ..Budget::default() };
    assert_eq!(check(Backend::best(), &KNOWN, Goal::VERDICT, budget), KNOWN.len());
}

#[test]
fn other_shapes_and_pencilmarks_are_handed_back_in_their_places() {
    let small = Maker::new(shape(2, 3), 0).sampled(50);
    let classic = Maker::new(Shape::CLASSIC, 0).sampled(50);
    let marks = Maker::new(Shape::CLASSIC, 0).pencilmarks(10);
    let puzzles = [&small, &classic, &marks, &small, &classic, &small];
    let outcomes = run(Backend::best(), &puzzles, Goal::FIRST, Budget::default());
    let answered: Vec<bool> = outcomes.iter().map(Option::is_some).collect();
    assert_eq!(answered, [false, true, false, false, true, false]);
}

#[test]
fn every_clash_of_two_givens_is_refuted_without_a_branch() {
    let shape = Shape::CLASSIC;
    let pairs = shape.cells().flat_map(|cell| shape.peers(cell).map(move |peer| [cell, peer]));
    let puzzles: Vec<Plain> = (pairs.zip(std::iter::repeat(shape.digits()).flatten()))
        .map(|(pair, digit)| Grid::from_fn(shape, |cell| pair.contains(&cell).then_some(digit)))
        .map(Plain::new)
        .collect();
    let puzzles: Vec<&Plain> = puzzles.iter().collect();
    for backend in Backend::available() {
        let no_branches = Budget { work: Some(0), ..Budget::default() };
        let outcomes = run(backend, &puzzles, Goal::VERDICT, no_branches);
        assert!(outcomes.iter().all(|outcome| *outcome == Some(Outcome::default())), "{backend}");
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn any_goal_agrees_with_the_plain_solver(
        start in 0..300usize,
        size in 40..300usize,
        limit in 0..=MOST,
        keep in 0..=2u8,
    ) {
        for backend in Backend::available() {
            let known = &KNOWN[start..start + size];
            let handed_back = check(backend, known, Goal { limit, keep }, Budget::default());
            prop_assert!(handed_back <= size / 8, "{backend} handed back {handed_back} of {size}");
        }
    }
}
