//! `split`: each part is a result of its own.

use std::convert::Infallible;
use std::ops::ControlFlow;

use ninefold_grid::Plain;
use ninefold_search::Searcher;

use super::{reason, report_stop};
use crate::pipeline::{Cancelled, Job, Stream, Task};
use crate::report::{Answer, Report, Value};
use crate::status::Status;

pub struct Split {
    pub parts: usize,
}

impl Job for Split {
    /// No puzzle is split in a batch.
    type Found = Infallible;

    const COLUMNS: &[&str] = &["part"];

    fn accepts(&self, status: Status) -> bool {
        status == Status::Ok
    }

    fn together(&self, _: &Searcher, puzzles: &[&Plain]) -> Vec<Option<Infallible>> {
        vec![None; puzzles.len()]
    }

    fn report(&self, _: Task, found: &Infallible, _: &mut Report) -> Result<(), Cancelled> {
        match *found {}
    }

    fn alone(&self, searcher: &Searcher, task: Task, out: &mut Stream) -> Result<(), Cancelled> {
        let made = searcher.split(task.puzzle, self.parts, &mut |part| {
            let (status, brief) = (Status::Ok, &[Value::Puzzle(&part)]);
            out.report.write(task.record, Answer { status, brief, columns: brief, reason: None });
            out.send_part().map_or(ControlFlow::Break(()), ControlFlow::Continue)
        });
        match made {
            Err(stop) => return report_stop(task, stop, &mut out.report),
            Ok(0) => reason::report_none(task, &mut out.report),
            Ok(_) => out.report.count(Status::Ok),
        }
        Ok(())
    }
}
