//! A lookahead solver, for long proofs on large grids.
//!
//! It searches depth first, and at each node tries every candidate to see what follows from it.
//! That makes the tree tens of times smaller than the number of conflicts that learning needs. Heule
//! and van Maaren's "Look-Ahead Based SAT Solvers" describes the family. Two things set this one
//! apart:
//!
//! - The candidates are probed 256 at a time, one in each bit of a vector ([`probe`]).
//! - What each one rules out is kept in a [`matrix`], which a node hands on to its children. So a
//!   probe goes on from where it last stopped, and gains from every other probe by contraposition.
//!
//! Every back end does the same work, and visits the same nodes.

mod branch;
mod groups;
mod locked;
mod matrix;
mod node;
mod probe;
#[cfg(test)]
mod tests;

use ninefold_grid::Grid;

use self::groups::MOST_CANDIDATES;
pub(crate) use self::node::Node;
use self::probe::Prober;
use super::presolve::Presolved;
use crate::depth_first::Settled;
use crate::vector::{Backend, Plane, PlaneKernel};

/// A node is divided once a round of probing rules out fewer candidates than this.
const FEWEST_FAILURES: usize = 15;

/// One probe takes a unit of work for this many open candidates, settling and branching included.
const CANDIDATES_PER_UNIT: usize = 22;

/// Only this many of the newest pending nodes keep their matrices, which bounds memory. An older
/// one has waited for a large subtree, beside which probing it afresh costs little.
const KEPT_MATRICES: usize = 8;

/// What a call of [`Lookahead::advance`] did.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Report {
    pub(crate) solution: Option<Grid>,
    pub(crate) work: u64,
    pub(crate) branches: u64,
    /// The share of the whole puzzle that it finished, if each branch is taken to halve its node.
    pub(crate) finished: f64,
}

/// A depth-first search of the nodes that it is given. It meets each of their solutions once.
pub(crate) struct Lookahead<'a> {
    root: &'a Presolved<'a>,
    backend: Backend,
    /// The nodes still to search, oldest first.
    pending: Vec<Node>,
    prober: Prober,
}

impl<'a> Lookahead<'a> {
    /// Whether `root` is small enough. Time and memory grow with the square of its candidates.
    pub(crate) fn fits(root: &Presolved) -> bool {
        root.open_candidates() <= MOST_CANDIDATES
    }

    /// A search with no node yet. `root` must fit.
    pub(crate) fn new(root: &'a Presolved<'a>, backend: Backend) -> Lookahead<'a> {
        Lookahead { root, backend, pending: Vec::new(), prober: Prober::new() }
    }

    /// Takes a node of the same root, from a search with the same back end.
    pub(crate) fn add(&mut self, node: Node) {
        self.pending.push(node);
    }

    /// Gives away the largest node still to search, unless it is the only one.
    pub(crate) fn split_off(&mut self) -> Option<Node> {
        (self.pending.len() > 1).then(|| self.pending.remove(0))
    }

    pub(crate) fn is_exhausted(&self) -> bool {
        self.pending.is_empty()
    }

    /// Searches for about `work` units, or until it finds a solution.
    pub(crate) fn advance(&mut self, work: u64) -> Report {
        struct Advance<'s, 'a>(&'s mut Lookahead<'a>, u64);

        impl PlaneKernel for Advance<'_, '_> {
            type Output = Report;

            fn run<P: Plane>(self) -> Report {
                let Advance(search, work) = self;
                let mut report = Report::default();
                while report.work < work
                    && report.solution.is_none()
                    && let Some(node) = search.pending.pop()
                {
                    search.step::<P>(node, &mut report);
                }
                report
            }
        }

        self.backend.run_planes(Advance(self, work))
    }

    /// Settles `node`, and then finishes it, divides it, or probes it once and puts it back.
    fn step<P: Plane>(&mut self, mut node: Node, report: &mut Report) {
        report.work += 1;
        match node.settle::<P>() {
            Settled::Dead => report.finished += node.share,
            Settled::Solved => {
                report.finished += node.share;
                report.solution = Some(node.solution(self.root));
            }
            Settled::Stalled if node.last_round().is_some_and(|it| it < FEWEST_FAILURES) => {
                report.branches += 1;
                self.pending.extend(node.divide::<P>());
                if let Some(old) = self.pending.iter_mut().nth_back(KEPT_MATRICES) {
                    old.drop_matrix();
                }
            }
            Settled::Stalled => {
                report.work += (node.open_count() / CANDIDATES_PER_UNIT) as u64;
                node.probe::<P>(&mut self.prober);
                self.pending.push(node);
            }
        }
    }
}
