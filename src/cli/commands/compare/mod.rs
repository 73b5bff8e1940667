//! `compare`: racing the strategies. Each puzzle gets a row for each strategy and thread count.

mod options;
mod plot;
mod table;

use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;

use clap::ValueEnum;
use ninefold_format::results::{names_of, printable};
use ninefold_ops::compare::{Compare, Row};
use ninefold_ops::strategy::Plan;
use ninefold_ops::{Failure, Found, Status, Task};
use ninefold_run::Cores;
use ninefold_run::sync::unpoisoned;

use crate::console;
use crate::output::{Output, cannot_write};
use crate::report::{Report, Reporter, Shown, line_of, words};
use crate::run::{Exit, run};
use crate::strategy::Choice;
pub use options::Options;
use plot::Point;

pub fn execute(options: &Options) -> Result<Exit, String> {
    options.shared.common.resume.refuse("the timings of separate runs are not comparable")?;
    // The runs may take long, so a plot that cannot be written is refused first.
    if let Some(path) = &options.plot {
        check_plot_path(path, options.shared.common.output.as_deref())?;
    }
    let named = Some(&options.strategy[..]).filter(|named| !named.is_empty());
    let strategies = named.unwrap_or(Choice::value_variants());
    if options.no_confer && !strategies.contains(&Choice::Network) {
        return Err("--no-confer needs network among the strategies".to_owned());
    }
    let plan =
        |choice: Choice| choice.plan().map(|plan| Plan { confers: !options.no_confer, ..plan });
    let compare = Compare {
        entrants: strategies.iter().map(|choice| (choice.name(), plan(*choice))).collect(),
        threads: options.shared.threads.clone(),
        runs: options.runs,
        first: options.first,
        shuffle_seed: (!options.no_shuffle).then_some(options.seed),
    };
    let race = Race { options, points: Mutex::default(), headed: Mutex::default() };
    let exit = run(&compare, &race, &options.shared.common)?;
    if let Some(path) = &options.plot {
        let points = unpoisoned(race.points.into_inner());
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

struct Race<'a> {
    options: &'a Options,
    /// Kept only for a plot.
    points: Mutex<Vec<Point>>,
    /// The place of the last puzzle that has had its heading.
    headed: Mutex<Option<u64>>,
}

impl Reporter<Option<Row>> for Race<'_> {
    fn write(
        &self,
        task: Task,
        found: Found<Option<Row>>,
        out: &mut Report,
    ) -> Result<(), Failure> {
        let Found { status, output: Some(row) } = found else { return Ok(()) };
        let blanks = task.puzzle.shape().cell_count() - task.puzzle.givens().filled().count();
        let last = unpoisoned(self.headed.lock()).replace(task.place);
        if last != Some(task.place) && !out.has_columns() {
            let gap = if last.is_some() { "\n" } else { "" };
            let heading = format!("{gap}{}:{}", printable(out.file), self.heading(task, blanks));
            out.write(task, status, &[Shown::Text(&heading)], &(), None);
        }
        let reason =
            row.failure.as_ref().and_then(Failure::stated_reason).map(|it| words(it, task));
        let line = table::line(&row, status, reason.as_deref());
        out.write(task, status, &[Shown::Text(&line)], &row, reason.as_deref());
        if self.options.plot.is_some() {
            unpoisoned(self.points.lock()).push(Point {
                blanks,
                has_finished: status != Status::Timeout,
                row,
            });
        }
        Ok(())
    }

    fn columns(&self) -> Vec<&'static str> {
        names_of::<Row>()
    }
}

impl Race<'_> {
    fn heading(&self, task: Task, blanks: usize) -> String {
        let Options { runs, first, no_shuffle, .. } = *self.options;
        let plural =
            |count: usize, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
        format!(
            "{line}: {size}×{size}, {blanks}; {runs} {copies}, to {goal}; {cores}\n{}",
            table::heading(),
            line = line_of(task),
            size = task.puzzle.shape().size(),
            blanks = plural(blanks, "blank"),
            runs = plural(runs as usize, "run"),
            copies = if no_shuffle { "unshuffled" } else { "shuffled" },
            goal = if first { "the first solution" } else { "a verdict" },
            cores = plural(Cores::available().get(), "core"),
        )
    }
}
