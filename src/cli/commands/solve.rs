//! `solve` and `solve --first`.

use ninefold_grid::Plain;
use ninefold_search::{Goal, Outcome, Searcher};

use super::{reason, report_stop};
use crate::args::Common;
use crate::pipeline::{Cancelled, Job, Stream, Task};
use crate::report::{Answer, Report, Target, Value};
use crate::status::Status;

pub struct Solve {
    pub goal: Goal,
}

impl Solve {
    pub fn new(first: bool, common: &Common) -> Solve {
        // Building a second solution takes time, so it is kept only to be shown.
        let target = Target::chosen(common.format, common.output.as_deref());
        let keep = if target.is_some_and(Target::has_columns) { 2 } else { 1 };
        Solve { goal: if first { Goal::FIRST } else { Goal { keep, ..Goal::VERDICT } } }
    }
}

impl Job for Solve {
    type Found = Outcome;

    const COLUMNS: &[&str] = &["solution", "other"];

    fn is_drawn(&self) -> bool {
        true
    }

    fn accepts(&self, status: Status) -> bool {
        matches!(status, Status::Unique | Status::Solved)
    }

    fn together(&self, searcher: &Searcher, puzzles: &[&Plain]) -> Vec<Option<Outcome>> {
        searcher.search_together(puzzles, self.goal)
    }

    #[inline]
    fn report(&self, task: Task, outcome: &Outcome, out: &mut Report) -> Result<(), Cancelled> {
        match (outcome.stop, &outcome.first, &outcome.second) {
            (Some(stop), _, _) => return report_stop(task, stop, out),
            (None, None, _) => reason::report_none(task, out),
            (None, Some(solution), _) if outcome.count == 1 => {
                let status = if self.goal == Goal::FIRST { Status::Solved } else { Status::Unique };
                let brief = &[Value::Solution(solution)];
                out.answer(task.record, Answer { status, brief, columns: brief, reason: None });
            }
            (None, Some(solution), other) => {
                let (status, solution) = (Status::Multiple, Value::Solution(solution));
                let brief = &[solution, Value::Text(status.name())];
                let columns = &[solution, other.as_deref().map_or(Value::Absent, Value::Solution)];
                out.answer(task.record, Answer { status, brief, columns, reason: None });
            }
        }
        Ok(())
    }

    fn alone(&self, searcher: &Searcher, task: Task, out: &mut Stream) -> Result<(), Cancelled> {
        self.report(task, &searcher.search(task.puzzle, self.goal), &mut out.report)
    }
}
