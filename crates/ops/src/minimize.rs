//! Removing the givens and clues that a puzzle does not need.

pub use ninefold_compose::Symmetry;
use ninefold_compose::{Minimizer, Unminimized};
use ninefold_grid::Puzzle;
use ninefold_search::Searcher;
use serde::Serialize;

use crate::{Answer, Emit, Found, Operation, Spelled, Status, Task, batch};

/// Removes givens, and then clues, until each is needed. A pencilmark puzzle loses eliminations instead.
#[derive(Clone, Copy, Debug, Default)]
pub struct Minimize {
    /// Givens that it maps onto each other go or stay together.
    pub symmetry: Symmetry,
    /// Picks the order in which givens are tried.
    pub seed: u64,
}

/// What [`Minimize`] finds.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Minimized {
    /// The puzzle that is left.
    pub minimal: Spelled<Puzzle>,
    /// How many givens it has.
    pub clues: usize,
    /// The symmetry, if the givens lacked it from the start, and so still do.
    #[serde(skip)]
    pub lacks: Option<Symmetry>,
}

impl Minimized {
    /// What the user should know, if anything.
    pub fn warning(&self) -> Option<String> {
        let name = self.lacks?.name();
        Some(format!("the givens lack the symmetry {name}, and so does the result"))
    }
}

impl Minimize {
    fn minimizer(&self) -> Minimizer {
        Minimizer { symmetry: self.symmetry, seed: self.seed }
    }

    fn conclude(&self, task: Task, minimal: Puzzle) -> Answer<Minimized> {
        let clues = minimal.givens().filled().count();
        let is_broken =
            minimal.pencilmarks().is_none() && !self.symmetry.holds_in(minimal.givens());
        let lacks = is_broken.then_some(self.symmetry);
        let output = Minimized { minimal: task.spelled(minimal), clues, lacks };
        Ok(Found { status: Status::Ok, output })
    }
}

impl Operation for Minimize {
    type Output = Minimized;

    fn alone(&self, searcher: &Searcher, task: Task, _: &mut Emit<Minimized>) -> Answer<Minimized> {
        let minimal = match task.puzzle.plain() {
            Ok(plain) => self.minimizer().minimize(searcher, plain).map(Puzzle::from),
            Err(_) => self.minimizer().minimize_variant(searcher, task.puzzle),
        };
        match minimal {
            Ok(minimal) => self.conclude(task, minimal),
            Err(Unminimized::None) => Err(Status::None.into()),
            Err(Unminimized::Multiple) => Err(Status::Multiple.into()),
            Err(Unminimized::Stopped(stop)) => Err(stop.into()),
        }
    }

    fn together(
        &self,
        searcher: &Searcher,
        tasks: &[Task],
    ) -> impl Iterator<Item = Option<Answer<Minimized>>> {
        let minimal = batch::with_plain(tasks, |puzzles| {
            self.minimizer().minimize_together(searcher, puzzles)
        });
        minimal.map(|found| found.map(|(task, minimal)| self.conclude(task, minimal.into())))
    }
}
