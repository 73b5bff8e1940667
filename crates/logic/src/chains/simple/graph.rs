//! The links of a board, two at a time, and breadth-first walks along them.

use std::ops::ControlFlow;

use ninefold_run::Stop;

use crate::board::Board;
use crate::chains::links::Links;
use crate::chains::literal::{Literal, Table};
use crate::effort::Effort;
use crate::geometry::Geometry;
use crate::mask::Mask;

/// A weak link to the false `via`, then a strong one to the true `to`. Most weak links lead to no
/// strong one, and so are never walked.
#[derive(Clone, Copy)]
pub(super) struct Hop {
    pub via: Literal,
    pub to: Literal,
}

#[derive(Default)]
pub(super) struct Graph {
    /// The candidates of cells that have several, in reading order, as true statements.
    pub sources: Vec<Literal>,
    /// For a true statement its hops, and for a false one its strong links, as hops via itself.
    spans: Table<(u32, u32)>,
    hops: Vec<Hop>,
    /// The two ends of every hop from a true statement.
    pub arrows: Vec<(Literal, Literal)>,
}

impl Graph {
    pub fn build<G: Geometry>(
        &mut self,
        board: &Board<G>,
        links: Links,
        effort: &mut Effort,
    ) -> Result<(), Stop> {
        let geometry = board.geometry;
        let Graph { sources, spans, hops, arrows } = self;
        sources.clear();
        spans.reset(geometry);
        hops.clear();
        arrows.clear();
        for cell in geometry.cells() {
            let digits = board.candidates(cell);
            if digits.len() == 2 || digits.len() > 2 && links != Links::Y {
                sources.extend(digits.iter().map(|digit| Literal::new(geometry, cell, digit)));
            }
        }
        for via in sources.iter().map(|&source| !source) {
            let start = hops.len();
            links.strong(board, via, |to, _| {
                let is_open = !board.candidates(to.cell(geometry)).is_single();
                if is_open && hops[start..].iter().all(|hop| hop.to != to) {
                    hops.push(Hop { via, to });
                }
            });
            spans[via] = (start as u32, hops.len() as u32);
        }
        for &source in sources.iter() {
            let start = hops.len();
            links.weak(board, source, |via, _| {
                for at in spans[via].0..spans[via].1 {
                    let hop = hops[at as usize];
                    if hop.to != source {
                        hops.push(hop);
                        arrows.push((source, hop.to));
                    }
                }
            });
            spans[source] = (start as u32, hops.len() as u32);
            effort.spend(geometry.size() + hops.len() - start)?;
        }
        Ok(())
    }

    #[inline]
    pub fn hops(&self, from: Literal) -> &[Hop] {
        let (start, end) = self.spans[from];
        &self.hops[start as usize..end as usize]
    }
}

/// A statement that a walk has reached.
#[derive(Clone, Copy)]
struct Visit {
    hop: Hop,
    from: u32,
    /// The nodes from the assumption to here.
    nodes: u32,
}

/// The statements that follow from one assumption, each by its first shortest path.
#[derive(Default)]
pub(super) struct Tree {
    visits: Vec<Visit>,
    /// The number of the last walk that reached each statement.
    reached: Table<u32>,
    walks: u32,
}

impl Tree {
    pub fn reset(&mut self, geometry: impl Geometry) {
        self.reached.reset(geometry);
        self.walks = 0;
    }

    /// Shows `look` each hop from each statement reached, with that statement's place in the tree,
    /// while the path through the hop has at most `most_nodes`. Returns the work done.
    #[inline]
    pub fn walk(
        &mut self,
        graph: &Graph,
        assumption: Literal,
        most_nodes: usize,
        mut look: impl FnMut(&Tree, usize, Hop) -> ControlFlow<()>,
    ) -> usize {
        self.walks += 1;
        self.reached[assumption] = self.walks;
        self.visits.clear();
        self.visits.push(Visit { hop: Hop { via: assumption, to: assumption }, from: 0, nodes: 1 });
        let mut at = 0;
        'walk: while let Some(&Visit { hop: Hop { to: here, .. }, nodes, .. }) = self.visits.get(at)
        {
            let nodes = nodes + 1 + u32::from(here.holds());
            if nodes as usize > most_nodes {
                break;
            }
            for &hop in graph.hops(here) {
                if look(self, at, hop).is_break() {
                    break 'walk;
                }
                if std::mem::replace(&mut self.reached[hop.to], self.walks) != self.walks {
                    self.visits.push(Visit { hop, from: at as u32, nodes });
                }
            }
            at += 1;
        }
        2 * self.visits.len()
    }

    /// Sets `path` to the first shortest one to a goal, if there is one of at most `most_nodes`.
    pub fn reach(
        &mut self,
        graph: &Graph,
        assumption: Literal,
        most_nodes: usize,
        is_goal: impl Fn(Literal) -> bool,
        path: &mut Vec<Literal>,
    ) -> bool {
        path.clear();
        self.walk(graph, assumption, most_nodes, |tree, at, hop| {
            if !is_goal(hop.to) {
                return ControlFlow::Continue(());
            }
            tree.trace(at, hop, path);
            ControlFlow::Break(())
        });
        !path.is_empty()
    }

    /// The hops that lead to the statement at this place, last first.
    pub fn hops_back(&self, at: usize) -> impl Iterator<Item = Hop> {
        let places = std::iter::successors(Some(at), |&at| Some(self.visits[at].from as usize));
        places.take_while(|&at| at != 0).map(|at| self.visits[at].hop)
    }

    /// Sets `path` to the statements from the assumption, through this place, to the end of `hop`.
    pub fn trace(&self, at: usize, hop: Hop, path: &mut Vec<Literal>) {
        let assumption = self.visits[0].hop.to;
        path.clear();
        path.extend([hop].into_iter().chain(self.hops_back(at)).flat_map(|hop| [hop.to, hop.via]));
        if assumption.holds() {
            path.push(assumption);
        }
        path.reverse();
    }
}
