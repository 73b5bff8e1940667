//! `compare`: racing the strategies. Each puzzle gets a row for each strategy and thread count.

mod measure;
mod options;
mod plot;
mod table;

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use clap::ValueEnum;
use ninefold_grid::Plain;
use ninefold_search::Searcher;

use super::strategy::Choice;
use crate::console;
use crate::output::{Output, cannot_write};
use crate::pipeline::{Cancelled, Job, Stream, Task};
use crate::report::{Answer, Report, Value, printable};
use crate::run::run;
use crate::status::{Exit, Status};
use measure::{Row, measure};
pub use options::CompareOptions;
use plot::Point;

pub fn compare(options: &CompareOptions) -> Result<Exit, String> {
    // A plot that cannot be written is better known of before the runs.
    if let Some(path) = &options.plot {
        check_plot_path(path, options.shared.common.output.as_deref())?;
    }
    let named = Some(&options.strategy[..]).filter(|named| !named.is_empty());
    let strategies = named.unwrap_or(Choice::value_variants());
    let job = Compare { options, strategies, points: <_>::default(), has_begun: <_>::default() };
    let exit = run(&job, &options.shared.common)?;
    if let Some(path) = &options.plot {
        let points = job.points.into_inner().unwrap_or_else(PoisonError::into_inner);
        match plot::draw(strategies, &points).map_err(|error| format!("cannot plot: {error}"))? {
            Some(svg) => save(path, &svg)?,
            None => console::say("no row finished, so there is no plot"),
        }
    }
    Ok(exit)
}

fn check_plot_path(path: &Path, output: Option<&Path>) -> Result<(), String> {
    if path.extension().is_none_or(|extension| !extension.eq_ignore_ascii_case("svg")) {
        return Err(format!("--plot draws SVG, but {} does not end in .svg", path.display()));
    }
    if output == Some(path) {
        return Err("--plot and --output name the same file".to_owned());
    }
    Output::open(Some(path)).map(drop)
}

fn save(path: &Path, svg: &str) -> Result<(), String> {
    let mut output = Output::open(Some(path))?;
    let written = output.write(svg.as_bytes(), &AtomicBool::new(false));
    written.map_err(|error| cannot_write(&output.name, &error))?;
    output.commit()
}

struct Compare<'a> {
    options: &'a CompareOptions,
    strategies: &'a [Choice],
    /// Kept only for a plot.
    points: Mutex<Vec<Point>>,
    has_begun: AtomicBool,
}

impl Job for Compare<'_> {
    /// Nothing is found in a batch.
    type Found = std::convert::Infallible;

    const COLUMNS: &'static [&'static str] = &[
        "strategy",
        "threads",
        "runs",
        "mean_ms",
        "deviation_ms",
        "min_ms",
        "median_ms",
        "max_ms",
        "speed_up",
        "nodes",
        "set_up_ms",
        "solving_ms",
        "nodes_by_thread",
        "messages",
        "hits",
    ];

    fn accepts(&self, status: Status) -> bool {
        status != Status::Timeout
    }

    fn together(&self, _: &Searcher, puzzles: &[&Plain]) -> Vec<Option<Self::Found>> {
        vec![None; puzzles.len()]
    }

    fn report(&self, _: Task, found: &Self::Found, _: &mut Report) -> Result<(), Cancelled> {
        match *found {}
    }

    fn alone(&self, searcher: &Searcher, task: Task, out: &mut Stream) -> Result<(), Cancelled> {
        let blanks = task.puzzle.shape().cell_count() - task.puzzle.givens().filled().count();
        if !out.report.has_columns() {
            self.write_heading(task, blanks, &mut out.report);
        }
        let mut worst = None;
        for &strategy in self.strategies {
            let mut baseline = None;
            for &threads in &self.options.shared.threads {
                let row = measure(self.options, searcher, task.puzzle, strategy, threads)?;
                let time = Some(row.time.mean).filter(|_| row.status != Status::Timeout);
                let speed_up = baseline.get_or_insert(time).zip(time).map(|(base, own)| base / own);
                write_row(task, &row, speed_up.filter(|ratio| ratio.is_finite()), &mut out.report);
                out.send_part()?;
                worst = worst.filter(|&status| status == Status::Timeout).or(Some(row.status));
                if self.options.plot.is_some() {
                    let mut points = self.points.lock().unwrap_or_else(PoisonError::into_inner);
                    points.push(Point { blanks, row });
                }
            }
        }
        worst.into_iter().for_each(|status| out.report.count(status));
        Ok(())
    }
}

impl Compare<'_> {
    fn write_heading(&self, task: Task, blanks: usize, out: &mut Report) {
        let CompareOptions { runs, first, no_shuffle, .. } = *self.options;
        let plural =
            |count: usize, noun| format!("{count} {noun}{}", ["s", ""][(count == 1) as usize]);
        let text = format!(
            "{gap}{file}:{line}: {size}×{size}, {blanks}; {runs} {copies}, to {goal}; {cores}\n{}",
            table::heading(),
            gap = if self.has_begun.swap(true, Relaxed) { "\n" } else { "" },
            file = printable(out.file()),
            line = task.record.line,
            size = task.puzzle.shape().size(),
            blanks = plural(blanks, "blank"),
            runs = plural(runs as usize, "run"),
            copies = if no_shuffle { "unshuffled" } else { "shuffled" },
            goal = if first { "the first solution" } else { "a verdict" },
            cores = plural(std::thread::available_parallelism().map_or(1, usize::from), "core"),
        );
        let brief = &[Value::Text(&text)];
        out.write(task.record, Answer { status: Status::Ok, brief, columns: &[], reason: None });
    }
}

fn write_row(task: Task, row: &Row, speed_up: Option<f64>, out: &mut Report) {
    let (name, time) = (row.strategy.name(), &row.time);
    let milliseconds = |seconds: f64| Value::Real(seconds * 1e3);
    let mut columns =
        vec![Value::Text(&name), Value::Number(row.threads as u64), Value::Number(row.runs as u64)];
    columns
        .extend([time.mean, time.deviation, time.least, time.median, time.most].map(milliseconds));
    columns.extend([speed_up.map_or(Value::Absent, Value::Real), Value::Real(row.nodes.mean)]);
    if let Some(detail) = &row.detail {
        columns.extend([detail.set_up, time.mean - detail.set_up].map(milliseconds));
        columns.push(Value::Reals(&detail.nodes_by_thread));
        columns.extend([detail.messages, detail.hits].map(Value::Real));
    }
    let line = table::line(row, speed_up);
    let (status, brief, reason) = (row.status, &[Value::Text(&line)], row.reason.as_deref());
    out.write(task.record, Answer { status, brief, columns: &columns, reason });
}
