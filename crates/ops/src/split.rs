//! Dividing a puzzle into parts that separate machines can search.

use ninefold_grid::Puzzle;
use ninefold_search::Searcher;
use serde::Serialize;

use crate::{Answer, Emit, Found, Operation, Spelled, Status, Task};

/// Emits pencilmark puzzles, such that each solution of the puzzle solves exactly one.
#[derive(Clone, Copy, Debug)]
pub struct Split {
    /// The most parts to make.
    pub parts: usize,
}

/// What [`Split`] emits.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Part {
    /// The part. The answer at the end has none.
    pub part: Option<Spelled<Puzzle>>,
}

impl Operation for Split {
    type Output = Part;

    fn alone(&self, searcher: &Searcher, task: Task, emit: &mut Emit<Part>) -> Answer<Part> {
        let found = |part| Found { status: Status::Ok, output: Part { part } };
        let made = searcher.split_puzzle(task.puzzle, self.parts, &mut |part| {
            emit(found(Some(task.spelled(part))))
        })?;
        if made == 0 { Err(Status::None.into()) } else { Ok(found(None)) }
    }
}
