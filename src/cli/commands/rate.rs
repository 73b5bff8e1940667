//! `rate`.

use ninefold_grid::Plain;
use ninefold_logic::{Assessment, Rating, assess};
use ninefold_search::Searcher;

use super::{reason, report_stop};
use crate::args::Common;
use crate::pipeline::{Cancelled, Job, Stream, Task};
use crate::report::{Answer, Report, Value};
use crate::run::run;
use crate::status::{Exit, Status};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    common: Common,
}

pub fn execute(options: &Options) -> Result<Exit, String> {
    run(&Rate, &options.common)
}

struct Rate;

impl Job for Rate {
    type Found = Assessment;

    const COLUMNS: &[&str] = &["rating", "pearl", "diamond", "level", "technique"];

    fn accepts(&self, status: Status) -> bool {
        status == Status::Unique
    }

    /// One rating can take a million times as long as another, so none waits in a batch.
    fn together(&self, _: &Searcher, puzzles: &[&Plain]) -> Vec<Option<Assessment>> {
        vec![None; puzzles.len()]
    }

    fn report(&self, task: Task, found: &Assessment, out: &mut Report) -> Result<(), Cancelled> {
        match *found {
            Assessment::None => reason::report_none(task, out),
            Assessment::Multiple => out.no_result(task.record, Status::Multiple, None),
            Assessment::Stopped(stop) => return report_stop(task, stop, out),
            Assessment::Unrated => out.no_result(task.record, Status::Unrated, None),
            Assessment::Rated(rating) => write(task, rating, out),
        }
        Ok(())
    }

    fn alone(&self, searcher: &Searcher, task: Task, out: &mut Stream) -> Result<(), Cancelled> {
        self.report(task, &assess(searcher, task.puzzle), &mut out.report)
    }
}

fn write(task: Task, rating: Rating, out: &mut Report) {
    let level = Value::Text(rating.overall.level().name());
    let technique = rating.hardest.map(|technique| Value::Text(technique.name()));
    let [overall, pearl, diamond] =
        [rating.overall, rating.pearl, rating.diamond].map(Value::Difficulty);
    let scores = rating.to_string();
    let brief = &[Value::Text(&scores), level, technique.unwrap_or(Value::Text("-"))];
    let columns = &[overall, pearl, diamond, level, technique.unwrap_or(Value::Absent)];
    out.answer(task.record, Answer { status: Status::Unique, brief, columns, reason: None });
}
