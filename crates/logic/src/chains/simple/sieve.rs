//! Finds which starting candidates (sources) can give a chain, by following 64 at once, one in each
//! bit of a word. It finds what each reaches but not the path, which a walk then finds for the few.

use super::graph::Graph;
use crate::board::Board;
use crate::chains::links::Links;
use crate::chains::literal::{Literal, Table};
use crate::geometry::Geometry;

/// How many sources are followed at once.
pub(super) const WIDTH: usize = u64::BITS as usize;

/// Sources, as bits, for one true statement.
#[derive(Clone, Copy, Default)]
struct Sources {
    /// Those that lead to it, itself included.
    reaching: u64,
    /// Those that have hopped to it.
    arrived: u64,
    /// Those that it denies.
    denied: u64,
}

#[derive(Default)]
pub(super) struct Sieve(Table<Sources>);

impl Sieve {
    pub fn reset(&mut self, geometry: impl Geometry) {
        self.0.reset(geometry);
    }

    pub fn start(&mut self, graph: &Graph, block: &[Literal]) {
        graph.sources.iter().for_each(|&source| self.0[source] = Sources::default());
        for (index, &source) in block.iter().enumerate() {
            self.0[source].reaching = 1 << index;
        }
    }

    /// Makes [`Sieve::advance`] report the sources of `block` that imply their own denial.
    pub fn watch_denials<G: Geometry>(
        &mut self,
        board: &Board<G>,
        links: Links,
        block: &[Literal],
    ) {
        for (index, &source) in block.iter().enumerate() {
            links.weak(board, source, |rival, _| self.0[!rival].denied |= 1 << index);
        }
    }

    /// Takes one more hop from everywhere. Returns the sources that have led to their own denial,
    /// and whether another hop could lead anywhere new.
    pub fn advance(&mut self, graph: &Graph) -> (u64, bool) {
        for &(from, to) in &graph.arrows {
            self.0[to].arrived |= self.0[from].reaching;
        }
        let (mut refuted, mut new) = (0, 0);
        for &statement in &graph.sources {
            let sources = &mut self.0[statement];
            new |= sources.arrived & !sources.reaching;
            sources.reaching |= sources.arrived;
            refuted |= sources.arrived & sources.denied;
        }
        (refuted, new != 0)
    }

    /// Whether `statement` denies the source at `index` of the block.
    #[inline]
    pub fn denies(&self, statement: Literal, index: usize) -> bool {
        self.0[statement].denied >> index & 1 != 0
    }

    /// Whether `source`, at `index` of the block, has led back to itself.
    pub fn has_returned(&self, source: Literal, index: usize) -> bool {
        self.0[source].arrived >> index & 1 != 0
    }
}
