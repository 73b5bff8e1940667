//! The slowest of many awkward puzzles, timed in this process on one thread.
//!
//! Each time that is reported is the best of three. Since a later try can only lower it, a puzzle
//! is tried again only while it looks like the slowest so far.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Args;
use ninefold_grid::Plain;
use ninefold_run::Budget;
use ninefold_search::{Backend, Goal, Outcome, Searcher};

use crate::awkward::Kind;
use crate::options::Common;
use crate::{input, report};

/// Enough puzzles to fill every back end's lanes.
const BATCH: usize = 320;

const TRIES: usize = 3;

#[derive(Args)]
pub struct Tail {
    /// Files or folders to shuffle [default: made-up sparse, contradictory and mutated puzzles]
    #[arg(value_name = "FILE")]
    inputs: Vec<PathBuf>,
    /// Puzzles for each row of the table
    #[arg(long, value_name = "N", default_value = "340000")]
    puzzles: NonZeroUsize,
    #[command(flatten)]
    common: Common,
}

impl Tail {
    pub fn run(self) -> Result<()> {
        let collections = input::read(&self.inputs)?;
        let titles = [
            "Back end",
            "None / unique / multiple",
            "Slowest alone",
            "Most added to a batch",
            &format!("Slowest batch of {BATCH}"),
            "Slowest puzzle",
        ];
        report::head("Input", &titles.map(String::from))?;
        for backend in self.common.backends() {
            let budget = Budget { timeout: Some(self.common.time_limit), ..Budget::default() };
            let backend = backend.unwrap_or_else(Backend::best);
            let searcher = Searcher::new(budget, NonZeroUsize::MIN, backend);
            if collections.is_empty() {
                for (name, kind) in Kind::ALL {
                    self.row(name, &searcher, kind.puzzles(self.common.seed))?;
                }
            }
            for (name, originals) in &collections {
                self.row(name, &searcher, input::shuffles(originals, self.common.seed))?;
            }
        }
        Ok(())
    }

    fn row(&self, name: &str, searcher: &Searcher, all: impl Iterator<Item = Plain>) -> Result<()> {
        let mut puzzles = all.take(self.puzzles.get()).peekable();
        let (mut alone, mut together) = (Slowest::default(), Slowest::default());
        let mut verdicts = [0; 3];
        while puzzles.peek().is_some() {
            let batch: Vec<Plain> = puzzles.by_ref().take(BATCH).collect();
            let outcomes = together.time(&batch, || search_batch(searcher, batch.iter()));
            for (puzzle, in_batch) in batch.iter().zip(&outcomes) {
                let by_itself = alone.time(puzzle, || searcher.search(puzzle, Goal::VERDICT));
                let in_time = by_itself.stop.or(in_batch.stop).is_none();
                ensure!(in_time, "no verdict within the time limit for {}", input::line(puzzle));
                let checked = check(puzzle, [&by_itself, in_batch]);
                checked.with_context(|| format!("WRONG ANSWER for {}", input::line(puzzle)))?;
                verdicts[by_itself.count as usize] += 1;
            }
        }

        let (puzzle, mut suspects) = alone.what.zip(together.what).context("no puzzle")?;
        if !suspects.contains(&puzzle) {
            suspects.push(puzzle.clone());
        }
        let cells = [
            searcher.backend().to_string(),
            verdicts.map(|count| count.to_string()).join(" / "),
            report::time(alone.time),
            report::time(most_added(searcher, &suspects)),
            report::time(together.time),
            format!("`{}`", input::line(&puzzle)),
        ];
        Ok(report::row(name, &cells)?)
    }
}

/// The slowest thing so far.
struct Slowest<T> {
    time: Duration,
    what: Option<T>,
}

impl<T> Default for Slowest<T> {
    fn default() -> Self {
        Slowest { time: Duration::ZERO, what: None }
    }
}

impl<T: Clone> Slowest<T> {
    /// Times `job`, which works on `what`, and gives its result.
    fn time<R>(&mut self, what: &T, job: impl Fn() -> R) -> R {
        let (time, result) = best_time(self.time, job);
        if time >= self.time {
            *self = Slowest { time, what: Some(what.clone()) };
        }
        result
    }
}

/// The best of several timings of `job`, or the first that is under `enough`, with its result.
fn best_time<R>(enough: Duration, job: impl Fn() -> R) -> (Duration, R) {
    let timed = || {
        let start = Instant::now();
        let result = job();
        (start.elapsed(), result)
    };
    let (mut best, result) = timed();
    for _ in 1..TRIES {
        if best >= enough {
            best = best.min(timed().0);
        }
    }
    (best, result)
}

/// The most time that `batch` saves by leaving out one puzzle.
fn most_added(searcher: &Searcher, batch: &[Plain]) -> Duration {
    let time = |parts: [&[Plain]; 2]| {
        best_time(Duration::ZERO, || search_batch(searcher, parts.into_iter().flatten())).0
    };
    let without = (0..batch.len()).map(|index| time([&batch[..index], &batch[index + 1..]]));
    time([batch, &[]]).saturating_sub(without.min().unwrap_or_default())
}

/// Searches as the command does: together first, then each of those that are left.
fn search_batch<'a>(searcher: &Searcher, batch: impl Iterator<Item = &'a Plain>) -> Vec<Outcome> {
    let batch: Vec<&Plain> = batch.collect();
    let outcomes = searcher.search_together(&batch, Goal::VERDICT).into_iter().zip(batch);
    outcomes
        .map(|(outcome, puzzle)| outcome.unwrap_or_else(|| searcher.search(puzzle, Goal::VERDICT)))
        .collect()
}

/// Checks that two outcomes agree, and that each shows the solutions that it claims.
fn check(puzzle: &Plain, [alone, in_batch]: [&Outcome; 2]) -> Result<()> {
    for outcome in [alone, in_batch] {
        let mut shown: Vec<_> = outcome.first.iter().chain(outcome.second.as_deref()).collect();
        shown.dedup();
        ensure!(shown.len() as u64 == outcome.count, "its solutions do not show its verdict");
        shown.iter().try_for_each(|solution| puzzle.verify(solution))?;
    }
    ensure!(alone.count == in_batch.count, "its verdicts alone and in a batch differ");
    Ok(())
}

#[cfg(test)]
mod tests {
    use ninefold_testkit::{plain, puzzle};

    use super::*;

    #[test]
    fn a_verdict_must_be_shown_and_agreed() {
        let (two_ways, other) = (puzzle(".2.4.4.221434321"), puzzle("2..............."));
        let (right, wrong) = (plain::solutions(&two_ways, 2), plain::solutions(&other, 1));
        let outcome = |count, shown: &[&_]| Outcome {
            count,
            first: shown.first().copied().cloned(),
            second: shown.get(1).copied().cloned().map(Box::new),
            stop: None,
        };
        let multiple = outcome(2, &[&right[0], &right[1]]);
        assert!(check(&two_ways, [&multiple, &multiple]).is_ok());
        for faulty in [
            outcome(1, &[&right[0]]),
            outcome(2, &[&right[0], &right[0]]),
            outcome(2, &[&right[0], &wrong[0]]),
        ] {
            assert!(check(&two_ways, [&multiple, &faulty]).is_err(), "{faulty:?}");
        }
    }
}
