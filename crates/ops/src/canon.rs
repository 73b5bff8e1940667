//! Finding the minlex form, which equivalent puzzles share.

pub use ninefold_canon::Key;
use ninefold_grid::{Plain, Puzzle};
use ninefold_search::Searcher;
use serde::Serialize;

use crate::{Answer, Emit, Failure, Found, Operation, Reason, Spelled, Status, Task, batch};

/// Finds the minlex form. It needs no search, and so no budget.
#[derive(Clone, Copy, Debug, Default)]
pub struct Canon;

/// What [`Canon`] finds.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Canonical {
    /// The minlex form.
    pub canonical: Spelled<Puzzle>,
}

/// The equivalence class of `puzzle`.
pub fn class(puzzle: &Puzzle) -> Result<Key, Failure> {
    Key::of(puzzle.plain()?).map_err(|refusal| Failure::invalid(Reason::NoCanonicalForm(refusal)))
}

/// The minlex form of a class.
pub fn form(key: Key) -> Puzzle {
    Plain::new(key.grid()).into()
}

impl Operation for Canon {
    type Output = Canonical;

    fn alone(&self, _: &Searcher, task: Task, _: &mut Emit<Canonical>) -> Answer<Canonical> {
        let canonical = task.spelled(form(class(task.puzzle)?));
        Ok(Found { status: Status::Ok, output: Canonical { canonical } })
    }

    fn together(
        &self,
        searcher: &Searcher,
        tasks: &[Task],
    ) -> impl Iterator<Item = Option<Answer<Canonical>>> {
        batch::in_place(self, searcher, tasks)
    }
}
