//! The operations that setters use, on random variants, against a brute force.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use ninefold_format::Notation;
use ninefold_grid::{DigitSet, Grid, Plain, Puzzle, Shape};
use ninefold_ops::candidates::{Candidates, Depth, Marks};
use ninefold_ops::check::Check;
use ninefold_ops::estimate::{Estimate, Estimated};
use ninefold_ops::minimize::Minimize;
use ninefold_ops::split::Split;
use ninefold_ops::*;
use ninefold_run::Budget;
use ninefold_testkit::variant::{VariantMaker, solutions};
use ninefold_testkit::{puzzle, shape};

fn searcher() -> Searcher {
    Searcher::new(Budget::default(), NonZeroUsize::MIN, Backend::best())
}

fn answer<O: Operation>(operation: O, puzzle: &Puzzle) -> Answer<O::Output> {
    operation.answer(&searcher(), Task::new(puzzle, Notation::default()))
}

fn variants(shape: Shape, count: u64) -> impl Iterator<Item = Puzzle> {
    (0..count).map(move |seed| VariantMaker::new(shape, seed).puzzle())
}

fn marks(depth: Depth, puzzle: &Puzzle) -> Option<Marks> {
    answer(Candidates { depth }, puzzle).ok().map(|found| found.output)
}

fn assert_counts(puzzle: &Puzzle, solutions: &[Grid], limit: u64) {
    let shape = puzzle.shape();
    let count =
        |cell, digit| solutions.iter().filter(|it| it.get(cell) == Some(digit)).count() as u64;
    let of_cell = |cell| {
        let counts = shape.digits().map(|digit| (digit.get(), count(cell, digit).min(limit)));
        counts.filter(|&(_, count)| count > 0).unzip::<_, _, Vec<u8>, Vec<u64>>()
    };
    let (digits, counts): (Vec<_>, Vec<_>) = shape.cells().map(of_cell).unzip();
    let is_solvable = !solutions.is_empty();
    let counted = marks(Depth::Counted(limit), puzzle).map(|it| (it.digits, it.counts));
    assert_eq!(counted, is_solvable.then(|| (digits.clone(), Some(counts))), "{puzzle:?}");
    assert_eq!(marks(Depth::True, puzzle).map(|it| it.digits), is_solvable.then_some(digits));
}

#[test]
fn true_candidates_and_their_counts_are_those_of_the_solutions() {
    for puzzle in variants(shape(2, 2), 150).chain(variants(shape(2, 3), 40)) {
        assert_counts(&puzzle, &solutions(&puzzle), 5);
    }
}

#[test]
fn true_candidates_are_found_among_too_many_solutions_to_go_through() {
    let puzzle = puzzle(&format!("123456.5....2{}", ".".repeat(23))).into();
    let solutions = solutions(&puzzle);
    assert!(solutions.len() > 1000, "{}", solutions.len());
    assert_counts(&puzzle, &solutions, 700);
}

#[test]
fn basic_candidates_lack_only_the_givens_of_peers() {
    let digits = marks(Depth::Basic, &puzzle("1..4.41.2..3.32.").into()).unwrap().digits;
    assert_eq!(digits[..5], [vec![1], vec![2], vec![3], vec![4], vec![3]]);
    let sparse = marks(Depth::Basic, &puzzle("1..............2").into()).unwrap().digits;
    assert_eq!((&sparse[3][..], &sparse[6][..]), (&[3, 4][..], &[1, 2, 3, 4][..]));
}

#[test]
fn what_is_blamed_has_no_solution_and_no_part_to_spare() {
    let mut checked = 0;
    for puzzle in variants(shape(2, 2), 300) {
        let Err(failure) = answer(Candidates::default(), &puzzle) else { continue };
        let Some(Reason::Blamed(blame)) = failure.stated_reason() else { continue };
        let laws: Vec<_> = puzzle.rules().iter().filter(|it| !it.is_clue()).cloned().collect();
        // A negative rule reads something into a dot's absence, which blame does not.
        if laws.iter().any(|law| law.name().starts_with("all-") || law.name() == "non-consecutive")
        {
            continue;
        }
        let parts = blame.cells.len() + blame.clues.len();
        for left_out in 0..=parts {
            let cells = blame.cells.iter().enumerate().filter(|&(at, _)| at != left_out);
            let clues = (blame.cells.len()..).zip(&blame.clues).filter(|&(at, _)| at != left_out);
            let allowed = |cell| {
                let found = cells.clone().find(|(_, it)| it.0 == cell);
                found.map_or(DigitSet::all(puzzle.shape()), |(_, it)| it.1)
            };
            let rules = laws.iter().chain(clues.map(|it| it.1)).cloned().collect();
            let rest = puzzle.with_candidates(allowed).with_rules(rules);
            assert_eq!(solutions(&rest).is_empty(), left_out == parts, "{puzzle:?}");
        }
        checked += 1;
    }
    assert!(checked >= 10, "{checked}");
}

#[test]
fn a_minimized_variant_keeps_its_solution_and_passes_the_check() {
    let mut clues_lost = 0;
    for puzzle in variants(shape(2, 2), 100) {
        let Some(solution) = solutions(&puzzle).pop() else { continue };
        let full = puzzle.with_givens(solution.clone());
        assert_eq!(status_of(&answer(Check::new(true), &full)), Status::Fail);
        let minimal = answer(Minimize::default(), &full).unwrap().output.minimal.value;
        assert_eq!(solutions(&minimal), [solution]);
        assert_eq!(status_of(&answer(Check::new(true), &minimal)), Status::Ok, "{minimal:?}");
        clues_lost += puzzle.rules().iter().count() - minimal.rules().iter().count();
    }
    assert!(clues_lost > 0);
}

#[test]
fn the_parts_of_a_variant_share_out_its_solutions() {
    for puzzle in variants(shape(2, 2), 60) {
        let mut found = 0;
        let emit = &mut |part: Found<split::Part>| {
            found += solutions(&part.output.part.unwrap().value).len();
            ControlFlow::Continue(())
        };
        let _ =
            Split { parts: 5 }.alone(&searcher(), Task::new(&puzzle, Notation::default()), emit);
        assert_eq!(found, solutions(&puzzle).len());
    }
}

#[test]
fn an_estimate_is_within_its_error_bar_of_the_known_count() {
    let estimate = |shape| -> Estimated {
        let empty = Plain::new(Grid::empty(shape)).into();
        answer(Estimate { samples: 2000, seed: 0 }, &empty).unwrap().output
    };
    assert_eq!(estimate(shape(2, 2)).estimate, "288");
    for (shape, count) in [(shape(2, 3), 28_200_960.0), (Shape::CLASSIC, 6.670_903_752e21)] {
        let Estimated { log10, relative_error, .. } = estimate(shape);
        let error = (10f64.powf(log10.unwrap()) / count - 1.0).abs();
        // Twice the bar, so that the test does not hang on its seed.
        assert!(error < 2.0 * relative_error.unwrap() && relative_error < Some(0.3), "{error}");
    }
}
