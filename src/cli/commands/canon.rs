//! `canon`.

use ninefold_canon::{Key, Refusal};
use ninefold_grid::Plain;
use ninefold_search::Searcher;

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
    run(&Canon, &options.common)
}

/// A puzzle's equivalence class, or why it has none.
pub type Class = Result<Key, Refusal>;

/// Each puzzle's class, and `None` from where the run is cancelled.
pub fn classes(searcher: &Searcher, puzzles: &[&Plain]) -> impl Iterator<Item = Option<Class>> {
    let class = |puzzle| (!searcher.budget().is_cancelled()).then(|| Key::of(puzzle));
    puzzles.iter().copied().map(class)
}

struct Canon;

impl Job for Canon {
    type Found = Class;

    const COLUMNS: &[&str] = &["canonical"];

    fn is_drawn(&self) -> bool {
        true
    }

    fn accepts(&self, status: Status) -> bool {
        status == Status::Ok
    }

    fn together(&self, searcher: &Searcher, puzzles: &[&Plain]) -> Vec<Option<Class>> {
        classes(searcher, puzzles).collect()
    }

    fn report(&self, task: Task, class: &Class, out: &mut Report) -> Result<(), Cancelled> {
        match class {
            Err(refusal) => out.refuse(task.record, &refusal.to_string()),
            Ok(key) => {
                let form = Plain::new(key.grid());
                let (status, brief) = (Status::Ok, &[Value::Puzzle(&form)]);
                out.answer(task.record, Answer { status, brief, columns: brief, reason: None });
            }
        }
        Ok(())
    }

    /// A batch leaves a puzzle over only when the run is cancelled.
    fn alone(&self, _: &Searcher, _: Task, _: &mut Stream) -> Result<(), Cancelled> {
        Err(Cancelled)
    }
}
