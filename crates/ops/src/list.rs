//! Listing every solution, each as it is found.

use ninefold_grid::Grid;
use ninefold_search::{Goal, Outcome, Searcher, Visitor};

use crate::answer::demand_solution;
use crate::strategy::Engine;
use crate::{Answer, Emit, Found, Operation, Spelled, Status, Task};

/// Emits each solution, in no fixed order.
#[derive(Debug)]
pub struct List {
    /// Stop at this many.
    pub limit: u64,
    /// What searches.
    pub engine: Engine,
}

/// What [`List`] emits, and what it answers at the end.
#[derive(Clone, Debug)]
pub struct Listed {
    /// A solution. The answer has one only if it came from a batch, and so was never emitted.
    pub solution: Option<Spelled<Grid>>,
    /// How many solutions there have been, this one included.
    pub count: u64,
}

fn conclude(task: Task, outcome: Outcome, limit: u64) -> Answer<Listed> {
    demand_solution(&outcome, limit)?;
    let solution = outcome.first.map(|grid| task.spelled(grid));
    Ok(Found { status: Status::Solved, output: Listed { solution, count: outcome.count } })
}

impl Operation for List {
    type Output = Listed;

    fn alone(&self, searcher: &Searcher, task: Task, emit: &mut Emit<Listed>) -> Answer<Listed> {
        let mut count = 0;
        let visitor: &mut Visitor = &mut |grid| {
            count += 1;
            let solution = Some(task.spelled(grid.clone()));
            emit(Found { status: Status::Solved, output: Listed { solution, count } })
        };
        let outcome = self.engine.search(searcher, task, Goal::count(self.limit), Some(visitor))?;
        conclude(task, outcome, self.limit)
    }

    /// A verdict is the whole list for a puzzle with fewer than two solutions.
    fn together(
        &self,
        searcher: &Searcher,
        tasks: &[Task],
    ) -> impl Iterator<Item = Option<Answer<Listed>>> {
        self.engine.together(searcher, tasks, Goal::VERDICT).map(|found| {
            let (task, outcome) = found.filter(|(_, outcome)| outcome.count < 2)?;
            Some(conclude(task, outcome, self.limit))
        })
    }

    fn work(&self) -> Vec<(&'static str, u64)> {
        self.engine.work()
    }
}
