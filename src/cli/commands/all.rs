//! `solve --all`: each solution is a result of its own, written as it is found.

use std::ops::ControlFlow;

use ninefold_grid::{Grid, Plain};
use ninefold_search::{Goal, Outcome, Searcher};

use super::solve::Solve;
use super::{reason, report_stop};
use crate::args::DEFAULT_LIMIT;
use crate::console::NoteKind;
use crate::pipeline::{Cancelled, Job, Stream, Task};
use crate::report::{Answer, Report, Value};
use crate::status::Status;

pub struct All {
    pub limit: Option<u64>,
}

impl Job for All {
    type Found = Outcome;

    const COLUMNS: &[&str] = Solve::COLUMNS;

    fn accepts(&self, status: Status) -> bool {
        status == Status::Solved
    }

    /// A verdict is the whole answer for a puzzle with fewer than two solutions.
    fn together(&self, searcher: &Searcher, puzzles: &[&Plain]) -> Vec<Option<Outcome>> {
        let outcomes = searcher.search_together(puzzles, Goal::VERDICT).into_iter();
        outcomes.map(|outcome| outcome.filter(|outcome| outcome.count < 2)).collect()
    }

    /// Writes the solution that the outcome holds, if any, and how the search ended.
    fn report(&self, task: Task, outcome: &Outcome, out: &mut Report) -> Result<(), Cancelled> {
        outcome.first.iter().for_each(|solution| write_solution(task, solution, out));
        match outcome.stop {
            Some(stop) => return report_stop(task, stop, out),
            None if outcome.count == 0 => reason::report_none(task, out),
            None => out.count(Status::Solved),
        }
        if self.limit.is_none() && outcome.count == DEFAULT_LIMIT {
            let text =
                format!("stopped at {DEFAULT_LIMIT} solutions; --limit none lifts the limit");
            out.note(NoteKind::Remark, task.record, &text);
        }
        Ok(())
    }

    fn alone(&self, searcher: &Searcher, task: Task, out: &mut Stream) -> Result<(), Cancelled> {
        let limit = self.limit.unwrap_or(DEFAULT_LIMIT);
        let outcome = searcher
            .enumerate(task.puzzle, limit, &mut |solution| show_solution(task, solution, out));
        self.report(task, &outcome, &mut out.report)
    }
}

/// Writes a solution as it is found, and breaks if the run is cancelled.
pub fn show_solution(task: Task, solution: &Grid, out: &mut Stream) -> ControlFlow<()> {
    write_solution(task, solution, &mut out.report);
    out.send_part().map_or(ControlFlow::Break(()), ControlFlow::Continue)
}

fn write_solution(task: Task, solution: &Grid, out: &mut Report) {
    let brief = &[Value::Solution(solution)];
    out.write(task.record, Answer { status: Status::Solved, brief, columns: brief, reason: None });
}
