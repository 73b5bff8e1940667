//! `count`.

use ninefold_grid::Plain;
use ninefold_search::{Goal, Outcome, Searcher};

use super::{reason, report_stop};
use crate::pipeline::{Cancelled, Job, Stream, Task};
use crate::report::{Answer, Report, Value};
use crate::status::Status;

pub struct Count {
    pub limit: u64,
}

impl Job for Count {
    type Found = Outcome;

    const COLUMNS: &[&str] = &["count", "limit_reached"];

    fn accepts(&self, status: Status) -> bool {
        status != Status::Timeout
    }

    fn together(&self, searcher: &Searcher, puzzles: &[&Plain]) -> Vec<Option<Outcome>> {
        searcher.search_together(puzzles, Goal::count(self.limit))
    }

    fn report(&self, task: Task, outcome: &Outcome, out: &mut Report) -> Result<(), Cancelled> {
        if let Some(stop) = outcome.stop {
            return report_stop(task, stop, out);
        }
        let (count, limit_reached) = (outcome.count, outcome.count >= self.limit);
        let status = match count {
            0 => Status::None,
            1 if limit_reached => Status::Solved,
            1 => Status::Unique,
            _ => Status::Multiple,
        };
        let reason = if count == 0 { reason::explain_none(task, out) } else { None };
        let brief = &[if limit_reached { Value::AtLeast(count) } else { Value::Number(count) }];
        let columns = &[Value::Number(count), Value::Flag(limit_reached)];
        out.answer(task.record, Answer { status, brief, columns, reason: reason.as_deref() });
        Ok(())
    }

    fn alone(&self, searcher: &Searcher, task: Task, out: &mut Stream) -> Result<(), Cancelled> {
        self.report(task, &searcher.search(task.puzzle, Goal::count(self.limit)), &mut out.report)
    }
}
