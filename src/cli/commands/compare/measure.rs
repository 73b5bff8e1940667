//! Timing one strategy on one puzzle at one thread count.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ninefold_grid::{Plain, Symmetry};
use ninefold_run::{Budget, Stop};
use ninefold_search::{Goal, Searcher};
use ninefold_strategies::Run;

use super::CompareOptions;
use crate::commands::strategy::{Choice, describe};
use crate::pipeline::Cancelled;
use crate::status::Status;

/// An untimed run of this much work comes first, to fault in code and memory.
const WARM_UP_WORK: u64 = 2_000;

/// Some runs, summed up. Times are in seconds, and counts are means for a run.
pub struct Row {
    pub strategy: Choice,
    pub threads: usize,
    pub status: Status,
    pub reason: Option<String>,
    /// The figures are those of the runs that finished or, if none did, of the one that did not.
    pub runs: usize,
    pub time: Spread,
    pub nodes: Spread,
    /// What `auto` does not report.
    pub detail: Option<Detail>,
}

pub struct Detail {
    pub set_up: f64,
    /// Busiest thread first.
    pub nodes_by_thread: Vec<f64>,
    pub messages: f64,
    pub hits: f64,
}

pub struct Spread {
    pub mean: f64,
    /// The sample standard deviation; 0 for one value.
    pub deviation: f64,
    pub least: f64,
    pub median: f64,
    pub most: f64,
}

impl Spread {
    /// There must be a value.
    fn of(values: impl Iterator<Item = f64>) -> Spread {
        let mut values: Vec<f64> = values.collect();
        values.sort_by(f64::total_cmp);
        let count = values.len();
        let mean = values.iter().sum::<f64>() / count as f64;
        let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
        Spread {
            mean,
            deviation: (squares / (count - 1).max(1) as f64).sqrt(),
            least: values[0],
            median: values[(count - 1) / 2].midpoint(values[count / 2]),
            most: values[count - 1],
        }
    }
}

/// One run.
struct Sample {
    time: Duration,
    nodes: u64,
    run: Run,
}

/// Makes the runs that `options` ask for, with the budget and back end of `base`. The first to run
/// out of budget is the last.
pub fn measure(
    options: &CompareOptions,
    base: &Searcher,
    puzzle: &Plain,
    strategy: Choice,
    threads: NonZeroUsize,
) -> Result<Row, Cancelled> {
    let goal = if options.first { Goal::FIRST } else { Goal::VERDICT };
    let origin = Instant::now();
    let budget =
        Budget { clock: Some(Arc::new(move || origin.elapsed())), ..base.budget().clone() };
    let searcher = |work| Searcher::new(Budget { work, ..budget.clone() }, threads, base.backend());
    sample(strategy, &searcher(Some(WARM_UP_WORK)), puzzle, goal);

    let (mut samples, mut status, mut reason) = (Vec::new(), Status::Timeout, None);
    for index in 0..u64::from(options.runs) {
        // Every row gets the same copies, and neighbouring seeds share none.
        let shuffle = Symmetry::from_seed(puzzle.shape(), options.seed.rotate_left(32) ^ index);
        let copy = if options.no_shuffle { puzzle.clone() } else { shuffle.map_puzzle(puzzle) };
        let sample = sample(strategy, &searcher(None), &copy, goal);
        status = match (sample.run.outcome.stop, sample.run.outcome.count) {
            (Some(Stop::Cancelled), _) => return Err(Cancelled),
            (Some(Stop::Spent), _) => Status::Timeout,
            (None, 0) => Status::None,
            (None, 1) if options.first => Status::Solved,
            (None, 1) => Status::Unique,
            (None, _) => Status::Multiple,
        };
        reason = sample.run.halt.as_ref().zip(strategy.plan()).map(|(h, plan)| describe(h, &plan));
        samples.push(sample);
        if status == Status::Timeout {
            break;
        }
    }
    let runs = samples.len() - usize::from(status == Status::Timeout);
    samples.truncate(runs.max(1));
    Ok(Row {
        strategy,
        threads: threads.get(),
        status,
        reason,
        runs,
        time: Spread::of(samples.iter().map(|sample| sample.time.as_secs_f64())),
        nodes: Spread::of(samples.iter().map(|sample| sample.nodes as f64)),
        detail: strategy.plan().map(|_| detail(&samples, threads.get())),
    })
}

fn sample(strategy: Choice, searcher: &Searcher, puzzle: &Plain, goal: Goal) -> Sample {
    let started = Instant::now();
    let Some(plan) = strategy.plan() else {
        let (outcome, time) = (searcher.search(puzzle, goal), started.elapsed());
        let run = Run { outcome, halt: None, threads: Vec::new(), set_up: Duration::ZERO };
        let work = searcher.work();
        return Sample { time, nodes: 1 + work.branches + work.conflicts, run };
    };
    let (mut run, time) = (plan.search(searcher, puzzle, goal, None), started.elapsed());
    run.threads.sort_by_key(|counts| std::cmp::Reverse(counts.nodes));
    Sample { time, nodes: run.total().nodes, run }
}

fn detail(samples: &[Sample], threads: usize) -> Detail {
    let mean = |figure: &dyn Fn(&Run) -> f64| {
        samples.iter().map(|sample| figure(&sample.run)).sum::<f64>() / samples.len() as f64
    };
    let nodes_of = |rank: usize| mean(&|run| run.threads.get(rank).map_or(0, |c| c.nodes) as f64);
    Detail {
        set_up: mean(&|run| run.set_up.as_secs_f64()),
        nodes_by_thread: (0..threads).map(nodes_of).collect(),
        messages: mean(&|run| run.total().messages as f64),
        hits: mean(&|run| run.total().hits as f64),
    }
}
