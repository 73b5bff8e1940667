//! One lookahead search, shared between the workers of a portfolio.
//!
//! A *cube* is a part of the puzzle that one worker searches. The cubes always partition what is
//! left to search. A worker with none asks for one, and a busy worker that sees the request gives
//! away the largest node that it has waiting. Nobody blocks: the asker learns clauses meanwhile.

use std::sync::Mutex;

use ninefold_run::sync::unpoisoned;

use crate::plain::lookahead::{Lookahead, Node, Report};
use crate::plain::presolve::Presolved;

#[derive(Default)]
pub(crate) struct Cubes(Mutex<State>);

#[derive(Default)]
struct State {
    is_started: bool,
    /// The cube that has been given away, and not yet taken.
    waiting: Option<Node>,
    is_wanted: bool,
    /// How many workers have a cube.
    busy: usize,
    /// The sums of all the workers' reports.
    work: u64,
    finished: f64,
}

impl Cubes {
    /// A cube of `root` for a worker that has none. If none is waiting, this asks for one.
    pub(crate) fn take(&self, root: &Presolved) -> Option<Node> {
        let mut state = unpoisoned(self.0.lock());
        let is_first = !std::mem::replace(&mut state.is_started, true);
        let cube = if is_first { Some(Node::root(root)) } else { state.waiting.take() };
        state.busy += usize::from(cube.is_some());
        state.is_wanted |= cube.is_none();
        cube
    }

    /// Takes the `report` of a worker's turn, and a cube from its `search` if one is wanted.
    /// Returns whether the whole puzzle has been searched.
    pub(crate) fn end_turn(&self, search: &mut Lookahead, report: &Report) -> bool {
        let mut state = unpoisoned(self.0.lock());
        state.work += report.work;
        state.finished += report.finished;
        state.busy -= usize::from(search.is_exhausted());
        if state.is_wanted && state.waiting.is_none() {
            state.waiting = search.split_off();
            state.is_wanted = state.waiting.is_none();
        }
        state.busy == 0 && state.waiting.is_none()
    }

    /// The work that the whole search would take at its pace so far. It is a rough guess, and
    /// infinite until some node is finished.
    pub(crate) fn estimated_work(&self) -> f64 {
        let state = unpoisoned(self.0.lock());
        (state.work + 1) as f64 / state.finished
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use ninefold_grid::Shape;
    use ninefold_testkit::{Maker, plain};

    use super::*;
    use crate::Backend;
    use crate::plain::tests::with_root;

    #[test]
    fn the_search_is_complete_only_when_every_worker_has_finished_its_cubes() {
        let puzzle = Maker::new(Shape::CLASSIC, 1).sampled(38);
        let expected = plain::solutions(&puzzle, usize::MAX);
        let check = |root: &Presolved| {
            let cubes = Cubes::default();
            let mut workers = [(); 3].map(|()| Lookahead::new(root, Backend::best()));
            let mut found = Vec::new();
            for worker in (0..workers.len()).cycle() {
                let search = &mut workers[worker];
                if search.is_exhausted() {
                    let Some(cube) = cubes.take(root) else { continue };
                    search.add(cube);
                }
                let report = search.advance(1);
                found.extend(report.solution.clone().map(|solution| (worker, solution)));
                if cubes.end_turn(search, &report) {
                    break;
                }
            }
            found
        };
        let (finders, found): (HashSet<_>, Vec<_>) =
            with_root(&puzzle, check).unwrap().into_iter().unzip();
        assert_eq!(finders.len(), 3);
        assert!(found.len() == expected.len() && expected.iter().all(|it| found.contains(it)));
    }
}
