//! `check`.

use ninefold_grid::{Grid, Plain};
use ninefold_search::{Goal, Needless, Outcome, Searcher};

use super::{reason, report_stop};
use crate::pipeline::{Cancelled, Job, Stream, Task};
use crate::report::{Answer, Report, Value};
use crate::status::Status;

pub struct Check {
    pub minimal: bool,
}

impl Job for Check {
    type Found = Outcome;

    const COLUMNS: &[&str] = &[];

    fn accepts(&self, status: Status) -> bool {
        status == Status::Ok
    }

    fn together(&self, searcher: &Searcher, puzzles: &[&Plain]) -> Vec<Option<Outcome>> {
        // Minimality takes a search for each given, so one more for the verdict costs little.
        if self.minimal {
            return vec![None; puzzles.len()];
        }
        searcher.search_together(puzzles, Goal::VERDICT)
    }

    fn report(&self, task: Task, outcome: &Outcome, out: &mut Report) -> Result<(), Cancelled> {
        match outcome.stop {
            Some(stop) => return report_stop(task, stop, out),
            None => write(task, fault(task, outcome), out),
        }
        Ok(())
    }

    fn alone(&self, searcher: &Searcher, task: Task, out: &mut Stream) -> Result<(), Cancelled> {
        let (outcome, out) = (searcher.search(task.puzzle, Goal::VERDICT), &mut out.report);
        if !self.minimal || outcome.stop.is_some() || fault(task, &outcome).is_some() {
            return self.report(task, &outcome, out);
        }
        match searcher.find_needless(task.puzzle) {
            Err(stop) => return report_stop(task, stop, out),
            Ok(needless) => write(task, needless.map(|needless| not_minimal(task, needless)), out),
        }
        Ok(())
    }
}

fn write(task: Task, fault: Option<String>, out: &mut Report) {
    let reason = fault.as_deref();
    let status = if reason.is_some() { Status::Fail } else { Status::Ok };
    let brief = [Value::Text(status.name()), reason.map_or(Value::Absent, Value::Text)];
    let brief = &brief[..if reason.is_some() { 2 } else { 1 }];
    out.answer(task.record, Answer { status, brief, columns: &[], reason });
}

/// What is wrong with a record whose search has finished, minimality aside.
fn fault(task: Task, outcome: &Outcome) -> Option<String> {
    match &outcome.first {
        None => Some(match reason::evident(task) {
            Some(reason) => format!("{}: {reason}", reason::NO_SOLUTION),
            None => reason::NO_SOLUTION.to_owned(),
        }),
        Some(_) if outcome.count > 1 => Some("multiple solutions".to_owned()),
        Some(solution) => match task.record.solution()? {
            Ok(claimed) => mismatch(task, &claimed, solution),
            Err(error) => Some(format!("the solution field is unreadable: {error}")),
        },
    }
}

fn mismatch(task: Task, claimed: &Grid, solution: &Grid) -> Option<String> {
    if claimed == solution {
        return None;
    }
    if claimed.shape() != solution.shape() {
        return Some(format!("the solution field has box {}", claimed.shape()));
    }
    let (cell, right) =
        solution.filled().find(|&(cell, digit)| claimed.get(cell) != Some(digit))?;
    let spell = |digit| task.record.notation.spell(digit);
    let (wrong, right) = (claimed.get(cell).map_or("a blank".to_owned(), spell), spell(right));
    Some(format!("the solution field has {wrong} in {cell}, but the solution has {right}"))
}

fn not_minimal(task: Task, needless: Needless) -> String {
    match needless {
        Needless::Given(cell) => format!("not minimal: the given in {cell} is not needed"),
        Needless::Elimination(cell, digit) => {
            let digit = task.record.notation.spell(digit);
            format!("not minimal: {digit} need not be ruled out in {cell}")
        }
    }
}
