//! Each engine alone, and all together, agrees with a brute force over the rules' plain checks.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use ninefold_grid::{Grid, Kind, Plain, Puzzle, Rule, Shape};
use ninefold_run::{Budget, Stop};
use ninefold_testkit::variant::{VariantMaker, solutions};
use ninefold_testkit::{seeded, shape};
use proptest::prelude::*;

use super::depth_first::DepthFirst;
use super::escalate::{prepare, start};
use super::findings::Findings;
use super::frontier::Explorer;
use super::lanes::{Lanes, Plan};
use super::learn::{Learner, Progress};
use super::model::Model;
use crate::vector::{Plane, PlaneKernel};
use crate::{Backend, Goal, Outcome, Searcher, Tally};

fn searcher(threads: usize, budget: Budget) -> Searcher {
    Searcher::new(budget, NonZeroUsize::new(threads).unwrap(), Backend::best())
}

fn puzzles() -> impl Strategy<Value = Puzzle> {
    let shapes = vec![
        shape(2, 2),
        shape(2, 2),
        shape(2, 3),
        Shape::without_boxes(4).unwrap(),
        Shape::without_boxes(5).unwrap(),
    ];
    (prop::sample::select(shapes), any::<u64>())
        .prop_map(|(shape, seed)| VariantMaker::new(shape, seed).puzzle())
}

/// The solutions that `engine` reports, none of them twice. Equal sets have equal counts and true candidates.
fn found_by(puzzle: &Puzzle, engine: impl FnOnce(&Model, &Findings)) -> HashSet<Grid> {
    let searcher = searcher(1, Budget::default());
    let meter = searcher.budget().start();
    let mut found = HashSet::new();
    let mut visitor = |grid: &Grid| {
        assert!(found.insert(grid.clone()));
        ControlFlow::Continue(())
    };
    let tally = Tally {
        goal: Goal::count(u64::MAX),
        outcome: Outcome::default(),
        visitor: Some(&mut visitor),
    };
    // Half the time the engine gets the puzzle with nothing done for it.
    let model = match puzzle.rules().iter().len() % 2 {
        0 => prepare(&searcher.context, puzzle, &meter).unwrap(),
        _ => Model::new(puzzle, &searcher.context.diagrams, &meter).ok(),
    };
    model.inspect(|model| engine(model, &Findings::new(tally)));
    found
}

fn exhaust(mut engine: impl Explorer, findings: &Findings) {
    while !engine.is_done() {
        engine.advance(findings);
    }
}

struct AllInLanes<'a, 'f, 'v>(&'a Model<'a>, &'a Findings<'f, 'v>);

impl PlaneKernel for AllInLanes<'_, '_, '_> {
    type Output = ();

    fn run<P: Plane>(self) {
        exhaust(Lanes::<P>::new(&Plan::new(self.0).unwrap(), start(self.0)), self.1);
    }
}

/// The learner takes only a few solutions, so a puzzle with more is cut in two until its parts have few.
fn found_by_learner(puzzle: &Puzzle, expected: &[Grid]) -> HashSet<Grid> {
    if let [one, other, _, _, _, _, _, ..] = expected {
        let (cell, digit) =
            one.filled().find(|&(cell, digit)| other.get(cell) != Some(digit)).unwrap();
        let half = |has_digit: bool| {
            let is_kept = |at, it| at != cell || (it == digit) == has_digit;
            let part = puzzle
                .narrowed(|at| puzzle.shape().digits().filter(|&it| is_kept(at, it)).collect());
            let inside =
                expected.iter().filter(|grid| (grid.get(cell) == Some(digit)) == has_digit);
            found_by_learner(&part, &inside.cloned().collect::<Vec<_>>())
        };
        return &half(true) | &half(false);
    }
    found_by(puzzle, |model, findings| {
        assert!(
            Learner::new(model).unwrap().advance(u64::MAX, findings) == Ok(Progress::Exhausted)
        );
    })
}

fn name(puzzle: &Puzzle) -> String {
    let rules: Vec<String> = puzzle.rules().iter().map(Rule::to_string).collect();
    format!("{} {:?} {}", puzzle.shape(), puzzle.givens().values(), rules.join("+"))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn each_engine_alone_finds_what_the_brute_force_does(puzzle in puzzles()) {
        let list = solutions(&puzzle);
        let expected: HashSet<Grid> = list.iter().cloned().collect();
        let depth_first = found_by(&puzzle, |model, findings| exhaust(DepthFirst::new(model, start(model)), findings));
        prop_assert!(depth_first == expected, "depth first: {}", name(&puzzle));
        for backend in Backend::available() {
            let lanes = found_by(&puzzle, |model, findings| backend.run_planes(AllInLanes(model, findings)));
            prop_assert!(lanes == expected, "{backend}: {}", name(&puzzle));
        }
        prop_assert!(found_by_learner(&puzzle, &list) == expected, "learner: {}", name(&puzzle));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn parts_share_out_the_solutions(puzzle in puzzles(), most in 1..40usize) {
        let mut parts = Vec::new();
        let made = searcher(1, Budget::default()).split_puzzle(&puzzle, most, &mut |part| {
            parts.push(part);
            ControlFlow::Continue(())
        });
        prop_assert!(made == Ok(parts.len()) && parts.len() <= most);
        prop_assert!(parts.iter().all(|part| part.rules() == puzzle.rules()));
        for solution in solutions(&puzzle) {
            prop_assert_eq!(parts.iter().filter(|part| part.verify(&solution).is_ok()).count(), 1);
        }
    }
}

fn empty_with(shape: Shape, kind: Kind) -> Puzzle {
    let rule = Rule::new(kind, Vec::new(), Vec::new(), shape).unwrap();
    Puzzle::new(Plain::new(Grid::empty(shape)), [rule].into_iter().collect())
}

#[test]
fn a_long_count_is_the_same_on_any_number_of_cores() {
    let latin = Plain::new(Grid::empty(Shape::without_boxes(5).unwrap())).into();
    for (puzzle, count) in [(empty_with(shape(2, 3), Kind::Diagonal), 8640), (latin, 161_280)] {
        for threads in [1, 3] {
            let searcher = searcher(threads, Budget::default());
            let outcome = searcher.search_puzzle(
                &searcher.budget().start(),
                &puzzle,
                Goal::count(u64::MAX),
                None,
            );
            assert_eq!((outcome.count, outcome.stop), (count, None));
            assert!(searcher.work().lane_visits > 0);
        }
    }
}

#[test]
fn the_budget_ends_a_search_at_any_size() {
    for (side, work) in [(3, 30_000), (5, 30_000), (5, 10)] {
        let searcher = searcher(2, Budget { work: Some(work), ..Budget::default() });
        let puzzle = empty_with(shape(side, side), Kind::AntiKnight);
        let outcome = searcher.search_puzzle(
            &searcher.budget().start(),
            &puzzle,
            Goal::count(u64::MAX),
            None,
        );
        assert_eq!(outcome.stop, Some(Stop::Spent));
    }
}
