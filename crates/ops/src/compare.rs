//! Racing the strategies on a puzzle, at several thread counts.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ninefold_grid::{Plain, Symmetry};
use ninefold_run::{Budget, Stop};
use ninefold_search::{Goal, Searcher};
use ninefold_strategies::Run;
use serde::{Serialize, Serializer};

use crate::answer::verdict;
use crate::strategy::{Plan, Strategy, halted};
use crate::{Answer, Emit, Failure, Found, Operation, Status, Task};

/// An untimed run of this much work comes first, to fault in code and memory.
const WARM_UP_WORK: u64 = 2_000;

/// Emits a row for each entrant and thread count, but only the first for a strategy that uses one thread.
/// The caller must give it one puzzle at a time, or the runs would slow each other.
#[derive(Clone, Debug)]
pub struct Compare {
    /// Each strategy's name and plan. With no plan, the fastest engines run.
    pub entrants: Vec<(String, Option<Plan>)>,
    /// The thread counts, in rising order.
    pub threads: Vec<NonZeroUsize>,
    /// How many timed runs make a row; at least one.
    pub runs: u32,
    /// Whether to stop at the first solution.
    pub first: bool,
    /// Seeds a differently shuffled copy for each run. With none, every run has the puzzle as it is.
    pub shuffle_seed: Option<u64>,
}

/// Some runs, summed up. The figures are those of the runs that finished or, if none did, of the one
/// that was cut short. Counts are means for a run, and the fastest engines report only `nodes`.
#[derive(Clone, Debug, Default, Serialize)]
#[allow(missing_docs, reason = "the manual describes these fields for the user, by the same names")]
pub struct Row {
    pub strategy: String,
    pub threads: usize,
    pub runs: usize,
    pub mean_ms: Figure,
    pub deviation_ms: Figure,
    pub min_ms: Figure,
    pub median_ms: Figure,
    pub max_ms: Figure,
    pub speed_up: Option<Figure>,
    pub nodes: Figure,
    pub set_up_ms: Option<Figure>,
    pub solving_ms: Option<Figure>,
    pub nodes_by_thread: Option<Vec<Figure>>,
    pub messages: Option<Figure>,
    pub hits: Option<Figure>,
    pub rounds: Option<Figure>,
    /// The fewest and the most nodes in a run.
    #[serde(skip)]
    pub node_range: [Figure; 2],
    /// Why the last run was cut short, if it was.
    #[serde(skip)]
    pub failure: Option<Failure>,
}

/// A measurement. It serializes to six places, which for milliseconds is as far as clocks go.
#[derive(Clone, Copy, Debug, Default)]
pub struct Figure(pub f64);

impl Serialize for Figure {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match (self.0 * 1e6).round() / 1e6 {
            whole if whole.fract() == 0.0 => serializer.serialize_i64(whole as i64),
            rounded => serializer.serialize_f64(rounded),
        }
    }
}

/// One run.
struct Sample {
    time: Duration,
    nodes: u64,
    run: Run,
}

impl Operation for Compare {
    /// The answer at the end has no row.
    type Output = Option<Row>;

    fn alone(
        &self,
        searcher: &Searcher,
        task: Task,
        emit: &mut Emit<Option<Row>>,
    ) -> Answer<Option<Row>> {
        let puzzle = task.puzzle.plain()?;
        let mut worst = Status::Ok;
        for (name, plan) in &self.entrants {
            let mut baseline = None;
            let has_one_thread = plan.is_some_and(|plan| plan.strategy == Strategy::Backtrack);
            for &threads in self.threads.iter().take(if has_one_thread { 1 } else { usize::MAX }) {
                let Found { status, output: row } =
                    self.measure(searcher, puzzle, *plan, threads)?;
                let time = Some(row.mean_ms.0).filter(|_| status != Status::Timeout);
                let ratio = baseline.get_or_insert(time).zip(time).map(|(base, own)| base / own);
                let speed_up = ratio.filter(|ratio| ratio.is_finite()).map(Figure);
                let output = Some(Row { strategy: name.clone(), speed_up, ..row });
                if emit(Found { status, output }).is_break() {
                    return Err(Stop::Cancelled.into());
                }
                worst = if worst == Status::Timeout { worst } else { status };
            }
        }
        Ok(Found { status: worst, output: None })
    }

    fn accepts(&self, status: Status) -> bool {
        status != Status::Timeout
    }
}

impl Compare {
    /// Makes a row's runs, with the budget and back end of `base`. The first run that is cut short is
    /// the last.
    fn measure(
        &self,
        base: &Searcher,
        puzzle: &Plain,
        plan: Option<Plan>,
        threads: NonZeroUsize,
    ) -> Answer<Row> {
        let goal = if self.first { Goal::FIRST } else { Goal::VERDICT };
        let origin = Instant::now();
        let budget =
            Budget { clock: Some(Arc::new(move || origin.elapsed())), ..base.budget().clone() };
        let searcher =
            |work| Searcher::new(Budget { work, ..budget.clone() }, threads, base.backend());
        sample(plan, &searcher(Some(WARM_UP_WORK)), puzzle, goal);

        let mut samples = Vec::new();
        let mut status = Status::Timeout;
        let mut failure = None;
        for index in 0..u64::from(self.runs) {
            // Every row gets the same copies, and neighbouring seeds share none.
            let shuffle =
                |seed: u64| Symmetry::from_seed(puzzle.shape(), seed.rotate_left(32) ^ index);
            let copy = self.shuffle_seed.map(|seed| shuffle(seed).map_puzzle(puzzle));
            let mut sample = sample(plan, &searcher(None), copy.as_ref().unwrap_or(puzzle), goal);
            if sample.run.outcome.stop == Some(Stop::Cancelled) {
                return Err(Stop::Cancelled.into());
            }
            status = verdict(&sample.run.outcome, goal.limit);
            failure = sample.run.halt.take().zip(plan).map(|(halt, plan)| halted(halt, &plan));
            samples.push(sample);
            if status == Status::Timeout {
                break;
            }
        }
        let runs = samples.len() - usize::from(status == Status::Timeout);
        samples.truncate(runs.max(1));
        let output = Row { runs, failure, ..summarise(&samples, threads.get(), plan.is_some()) };
        Ok(Found { status, output })
    }
}

fn sample(plan: Option<Plan>, searcher: &Searcher, puzzle: &Plain, goal: Goal) -> Sample {
    let started = Instant::now();
    let Some(plan) = plan else {
        let outcome = searcher.search(puzzle, goal);
        let time = started.elapsed();
        let run = Run { outcome, halt: None, threads: Vec::new(), set_up: Duration::ZERO };
        let work = searcher.work();
        return Sample { time, nodes: 1 + work.branches + work.conflicts, run };
    };
    let mut run = plan.search(searcher, puzzle, goal, None);
    let time = started.elapsed();
    run.threads.sort_by_key(|counts| std::cmp::Reverse(counts.nodes));
    Sample { time, nodes: run.total().nodes, run }
}

/// There must be a sample.
fn summarise(samples: &[Sample], threads: usize, is_strategy: bool) -> Row {
    let count = samples.len();
    let milliseconds = |time: Duration| time.as_secs_f64() * 1e3;
    let mean = |figure: &dyn Fn(&Sample) -> f64| {
        Figure(samples.iter().map(figure).sum::<f64>() / count as f64)
    };
    let sorted = |figure: &dyn Fn(&Sample) -> f64| {
        let mut figures: Vec<f64> = samples.iter().map(figure).collect();
        figures.sort_by(f64::total_cmp);
        figures
    };
    let times = sorted(&|it| milliseconds(it.time));
    let nodes = sorted(&|it| it.nodes as f64);
    let mean_ms = mean(&|it| milliseconds(it.time));
    let squares: f64 = times.iter().map(|time| (time - mean_ms.0).powi(2)).sum();
    let set_up_ms = mean(&|it| milliseconds(it.run.set_up));
    let nodes_of =
        |rank: usize| mean(&|it| it.run.threads.get(rank).map_or(0, |it| it.nodes) as f64);
    Row {
        threads,
        mean_ms,
        deviation_ms: Figure((squares / (count - 1).max(1) as f64).sqrt()),
        min_ms: Figure(times[0]),
        median_ms: Figure(times[(count - 1) / 2].midpoint(times[count / 2])),
        max_ms: Figure(times[count - 1]),
        nodes: mean(&|it| it.nodes as f64),
        node_range: [nodes[0], nodes[count - 1]].map(Figure),
        set_up_ms: is_strategy.then_some(set_up_ms),
        solving_ms: is_strategy.then_some(Figure(mean_ms.0 - set_up_ms.0)),
        nodes_by_thread: is_strategy.then(|| (0..threads).map(nodes_of).collect()),
        messages: is_strategy.then(|| mean(&|it| it.run.total().messages as f64)),
        hits: is_strategy.then(|| mean(&|it| it.run.total().hits as f64)),
        rounds: Some(mean(&|it| it.run.total().rounds as f64)).filter(|mean| mean.0 > 0.0),
        ..Row::default()
    }
}
