//! `explain`, and what it shares with `hint`.

use std::convert::Infallible;

use ninefold_grid::Plain;
use ninefold_search::Searcher;
use ninefold_tutor::{Diagnosis, Explanation, Failure, Flaw, Look, Page, Tutor};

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
    run(&Explain, &options.common)
}

struct Explain;

impl Job for Explain {
    type Found = Infallible;

    const COLUMNS: &[&str] = &["diagnosis", "rating", "level", "technique", "steps", "passages"];

    fn is_drawn(&self) -> bool {
        true
    }

    fn accepts(&self, status: Status) -> bool {
        status == Status::Unique
    }

    fn together(&self, _: &Searcher, puzzles: &[&Plain]) -> Vec<Option<Infallible>> {
        vec![None; puzzles.len()]
    }

    fn report(&self, _: Task, found: &Infallible, _: &mut Report) -> Result<(), Cancelled> {
        match *found {}
    }

    fn alone(&self, searcher: &Searcher, task: Task, out: &mut Stream) -> Result<(), Cancelled> {
        match Tutor::new(searcher, task.record.notation).explain(task.puzzle) {
            Ok(explanation) => write(task, &explanation, &mut out.report),
            Err(failure) => return report_failure(task, &failure, &mut out.report),
        }
        Ok(())
    }
}

fn write(task: Task, explanation: &Explanation, out: &mut Report) {
    let rating = explanation.rating;
    let status = if rating.is_some() { Status::Unique } else { Status::Unrated };
    if !out.has_columns() {
        let text = page(task, out).explanation(explanation);
        return out.page(task.record, task.place, status, &text);
    }
    let steps = serde_json::json!(explanation.steps).to_string();
    let passages = serde_json::json!(explanation.passages).to_string();
    let columns = &[
        Value::Absent,
        rating.map_or(Value::Absent, |it| Value::Difficulty(it.overall)),
        rating.map_or(Value::Absent, |it| Value::Text(it.overall.level().name())),
        rating.and_then(|it| it.hardest).map_or(Value::Absent, |it| Value::Text(it.name())),
        Value::Json(&steps),
        Value::Json(&passages),
    ];
    out.answer(task.record, Answer { status, brief: &[], columns, reason: None });
}

/// An empty page that looks as the output should.
pub(super) fn page(task: Task, out: &Report) -> Page {
    let notation = task.record.notation;
    Page::new(Look { notation, grids: out.is_drawn(), colour: out.is_coloured() })
}

/// The job's first column must be `diagnosis`.
pub(super) fn report_failure(
    task: Task,
    failure: &Failure,
    out: &mut Report,
) -> Result<(), Cancelled> {
    match failure {
        Failure::Stopped(stop) => return report_stop(task, *stop, out),
        Failure::OtherShape { .. } => out.refuse(task.record, &failure.to_string()),
        Failure::NotUnique(diagnosis) => write_diagnosis(task, diagnosis, out),
    }
    Ok(())
}

fn write_diagnosis(task: Task, diagnosis: &Diagnosis, out: &mut Report) {
    let status = match diagnosis.flaw {
        Flaw::NoSolution { .. } => Status::None,
        Flaw::Multiple(_) => Status::Multiple,
    };
    let text = match reason::other_boxes(task.puzzle) {
        Some(options) => format!("{} If its boxes differ, try {options}.", diagnosis.text),
        None => diagnosis.text.clone(),
    };
    if out.has_columns() {
        let json = serde_json::json!(diagnosis).to_string();
        let (columns, reason) = (&[Value::Json(&json)], Some(&*text));
        out.answer(task.record, Answer { status, brief: &[], columns, reason });
    } else {
        let text = format!("-\t{}\n{}", status.name(), page(task, out).paragraph(&text));
        out.page(task.record, task.place, status, &text);
    }
}
