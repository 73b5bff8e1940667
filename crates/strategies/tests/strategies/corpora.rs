//! The strategies on public collections, in the folder that `NINEFOLD_CORPORA` names.

use std::fs;
use std::path::PathBuf;

use ninefold_format::{Options, read_all};
use ninefold_grid::{Plain, Shape};
use ninefold_run::{Budget, Stop};
use ninefold_search::Goal;
use ninefold_strategies::{Plan, Strategy};
use ninefold_testkit::corpora;

use crate::{assert_agrees, searcher};

fn classic_puzzles(file: PathBuf) -> Vec<Plain> {
    let (text, options) = (fs::read(file).unwrap(), Options::default());
    let puzzles =
        read_all(&text, &options).filter_map(|record| record.puzzle.ok()?.plain().ok().cloned());
    puzzles.filter(|puzzle| puzzle.shape() == Shape::CLASSIC).collect()
}

/// Each strategy must agree with `auto` or run out of `work`, and must finish `least` puzzles.
fn check(puzzles: &[Plain], goal: Goal, work: u64, threads: usize, least: usize) {
    let searcher = searcher(Budget { work: Some(work), ..Budget::default() }, threads);
    for strategy in Strategy::ALL {
        let mut finished = 0;
        for (index, puzzle) in puzzles.iter().enumerate() {
            let run = Plan::new(strategy).search(&searcher, puzzle, goal, None);
            if run.outcome.stop != Some(Stop::Spent) {
                assert_agrees(&run, puzzle, goal, (strategy, index));
                finished += 1;
            }
        }
        eprintln!("{strategy:?} finished {finished} of {}", puzzles.len());
        assert!(finished >= least, "{strategy:?} finished only {finished}");
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPORA"]
fn top1465() {
    let file = corpora().join("9x9/top1465.txt");
    check(&classic_puzzles(file), Goal::VERDICT, 5_000, 1, 50);
}

#[test]
#[ignore = "needs NINEFOLD_CORPORA"]
fn cases() {
    let folder = corpora().join("cases");
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let puzzles: Vec<_> = files.flat_map(classic_puzzles).collect();
    check(&puzzles, Goal::VERDICT, 100_000, 1, 8);
    check(&puzzles, Goal::count(100), 100_000, 8, 8);
}
