//! `minimize`.

use ninefold_compose::{Minimizer, Symmetry, Unminimized};
use ninefold_grid::Plain;
use ninefold_search::Searcher;

use super::generate::SYMMETRIES;
use super::{reason, report_stop};
use crate::args::{Common, one_of};
use crate::console::NoteKind;
use crate::pipeline::{Cancelled, Job, Stream, Task};
use crate::report::{Answer, Report, Value};
use crate::run::run;
use crate::status::{Exit, Status};

#[derive(clap::Args)]
pub struct Options {
    /// Keep this symmetry, by removing givens only together with their images
    #[arg(long, value_parser = one_of(SYMMETRIES), default_value = "none")]
    symmetry: Symmetry,
    /// Picks the order in which givens are tried
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    common: Common,
}

pub fn execute(options: &Options) -> Result<Exit, String> {
    run(&Minimize(Minimizer { symmetry: options.symmetry, seed: options.seed }), &options.common)
}

struct Minimize(Minimizer);

impl Job for Minimize {
    type Found = Plain;

    const COLUMNS: &[&str] = &["minimal", "clues"];

    fn is_drawn(&self) -> bool {
        true
    }

    fn accepts(&self, status: Status) -> bool {
        status == Status::Ok
    }

    fn together(&self, searcher: &Searcher, puzzles: &[&Plain]) -> Vec<Option<Plain>> {
        self.0.minimize_together(searcher, puzzles)
    }

    fn report(&self, task: Task, minimal: &Plain, out: &mut Report) -> Result<(), Cancelled> {
        let (givens, symmetry) = (minimal.givens(), self.0.symmetry);
        let is_broken = minimal.pencilmarks().is_none() && !symmetry.holds_in(givens);
        let reason = is_broken.then(|| {
            format!("the givens lack the symmetry {}, and so does the result", symmetry.name())
        });
        let columns = &[Value::Puzzle(minimal), Value::Number(givens.filled().count() as u64)];
        let (status, brief, reason) = (Status::Ok, &columns[..1], reason.as_deref());
        out.answer(task.record, Answer { status, brief, columns, reason });
        if let Some(reason) = reason.filter(|_| !out.has_columns()) {
            out.note(NoteKind::Remark, task.record, reason);
        }
        Ok(())
    }

    fn alone(&self, searcher: &Searcher, task: Task, out: &mut Stream) -> Result<(), Cancelled> {
        let out = &mut out.report;
        match self.0.minimize(searcher, task.puzzle) {
            Ok(minimal) => return self.report(task, &minimal, out),
            Err(Unminimized::Stopped(stop)) => return report_stop(task, stop, out),
            Err(Unminimized::Multiple) => out.no_result(task.record, Status::Multiple, None),
            Err(Unminimized::None) => reason::report_none(task, out),
        }
        Ok(())
    }
}
