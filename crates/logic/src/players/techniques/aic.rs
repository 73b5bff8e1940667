//! Alternating inference chains: strong links joined by weak ones, so that one of the two ends is
//! true. X-chains, XY-chains and ALS chains are those with only some kinds of link.
//!
//! If the ends are weakly linked too, the chain is a loop. Then one end of every weak link is true.

use ninefold_grid::{Digit, DigitSet};

use crate::players::cells::Cells;
use crate::players::found::{Found, Searched};
use crate::players::links::{Graph, Kinds, Strong, Via};
use crate::players::sets::{self, Set};
use crate::players::snapshot::Snapshot;
use crate::{Candidate, Pattern};

/// The most strong links of a chain.
const LONGEST: usize = 12;

pub(super) fn chains<const W: usize>(
    grid: &Snapshot<W>,
    kinds: Kinds,
    found: &mut Found,
) -> Searched {
    let graph = Graph::new(grid, kinds, found)?;
    each_shortest(&graph, found, |tree, end, found| {
        let start = tree.start;
        let (first, last) = (&graph.nodes[start], &graph.nodes[end]);
        // Each chain is met from both of its ends.
        if end < start || !kinds.same_cell && first.digit != last.digit {
            return Ok(());
        }
        let placed = first.cell.filter(|_| start == end);
        let mut eliminations = Vec::new();
        match placed {
            Some(cell) => eliminations.extend(
                grid.among(first.cells, grid.candidates(cell) - DigitSet::only(first.digit)),
            ),
            None => graph.denied_by_both(start, end, &mut eliminations),
        }
        if eliminations.is_empty() {
            return Ok(());
        }
        let placement = placed.map(|cell| Candidate { cell, digit: first.digit });
        Chain { graph: &graph, kinds, links: tree.path(end), is_loop: false }.offer(
            placement,
            eliminations,
            found,
        )
    })
}

pub(super) fn loops<const W: usize>(
    grid: &Snapshot<W>,
    kinds: Kinds,
    found: &mut Found,
) -> Searched {
    let graph = Graph::new(grid, kinds, found)?;
    each_shortest(&graph, found, |tree, end, found| {
        if !tree.closes[end] {
            return Ok(());
        }
        let links = tree.path(end);
        let mut eliminations = Vec::new();
        for (link, next) in links.iter().zip(links.iter().cycle().skip(1)) {
            graph.denied_by_both(link.to, next.from, &mut eliminations);
            // The set lacks one of its two linked digits, and so it holds all its others.
            if let Via::Set(set) = link.via {
                let set = &graph.sets[set];
                let linked = [link.from, link.to].map(|node| graph.nodes[node].digit);
                eliminations.extend(set.seen_with(set, set.useful - linked.into_iter().collect()));
            }
        }
        Chain { graph: &graph, kinds, links, is_loop: true }.offer(None, eliminations, found)
    })
}

/// Chains of four or more almost locked sets. Shorter ones have names and searches of their own.
pub(super) fn set_chains<const W: usize>(grid: &Snapshot<W>, found: &mut Found) -> Searched {
    let graph = Graph::new(grid, Kinds::SETS, found)?;
    each_shortest(&graph, found, |tree, end, found| {
        let (first, last) = (&graph.nodes[tree.start], &graph.nodes[end]);
        if end <= tree.start || first.digit != last.digit || !first.seeing.meets(last.seeing) {
            return Ok(());
        }
        let chain =
            Chain { graph: &graph, kinds: Kinds::SETS, links: tree.path(end), is_loop: false };
        if chain.links.len() < 4 || !chain.is_of_its_kind() || chain.repeats_itself() {
            return Ok(());
        }
        let set_of = |link: &Strong| {
            let cells = match link.via {
                Via::Set(set) => graph.sets[set].cells,
                _ => graph.nodes[link.from].cells,
            };
            graph.sets.binary_search_by_key(&(cells.len(), cells), |it| (it.cells.len(), it.cells))
        };
        let sets: Vec<&Set<W>> =
            chain.links.iter().flat_map(set_of).map(|set| &graph.sets[set]).collect();
        let joints = chain.links[1..].iter().map(|link| graph.nodes[link.from].digit);
        sets::offer_chain(&sets, &joints.collect::<Vec<Digit>>(), found)
    })
}

/// What follows from the node `start` being false, each node by its shortest chain.
struct Tree {
    start: usize,
    /// For each node that is true, the link that makes it so.
    true_by: Vec<Option<Strong>>,
    /// For each node that is false, the true node that makes it so.
    false_by: Vec<Option<usize>>,
    /// Whether each node is weakly linked to the start.
    closes: Vec<bool>,
}

impl Tree {
    /// The strong links from the start to the true node `end`.
    fn path(&self, end: usize) -> Vec<Strong> {
        let earlier = |link: &Strong| match link.from == self.start {
            true => None,
            false => self.true_by[self.false_by[link.from]?],
        };
        let mut links: Vec<Strong> = std::iter::successors(self.true_by[end], earlier).collect();
        links.reverse();
        links
    }
}

/// Searches breadth first from each node, and visits each end that takes two or more strong links.
fn each_shortest<const W: usize>(
    graph: &Graph<W>,
    found: &mut Found,
    mut visit: impl FnMut(&Tree, usize, &mut Found) -> Searched,
) -> Searched {
    let count = graph.nodes.len();
    let mut tree = Tree {
        start: 0,
        true_by: vec![None; count],
        false_by: vec![None; count],
        closes: vec![false; count],
    };
    // The false nodes in the order reached, each with the number of strong links that lead to it.
    let mut queue = Vec::new();
    for start in 0..count {
        tree.start = start;
        tree.true_by.fill(None);
        tree.false_by.fill(None);
        tree.closes.fill(false);
        graph.nodes[start].weak.iter().for_each(|&node| tree.closes[node] = true);
        tree.false_by[start] = Some(start);
        queue.clear();
        queue.push((start, 0));
        let mut next = 0;
        while let Some(&(node, length)) = queue.get(next).filter(|entry| entry.1 < LONGEST) {
            next += 1;
            let mut looks = graph.nodes[node].strong.len();
            for &link in &graph.nodes[node].strong {
                if tree.true_by[link.to].is_some() {
                    continue;
                }
                tree.true_by[link.to] = Some(link);
                if length > 0 {
                    visit(&tree, link.to, found)?;
                }
                looks += graph.nodes[link.to].weak.len();
                for &denied in &graph.nodes[link.to].weak {
                    if tree.false_by[denied].is_none() {
                        tree.false_by[denied] = Some(link.to);
                        queue.push((denied, length + 1));
                    }
                }
            }
            found.spend(1 + looks / 4)?;
        }
    }
    Ok(())
}

struct Chain<'a, const W: usize> {
    graph: &'a Graph<'a, W>,
    kinds: Kinds,
    links: Vec<Strong>,
    is_loop: bool,
}

impl<const W: usize> Chain<'_, W> {
    fn offer(
        &self,
        placement: Option<Candidate>,
        eliminations: Vec<Candidate>,
        found: &mut Found,
    ) -> Searched {
        // A chain that removes only candidates of its own has a shorter chain inside it.
        let is_own = |it: &Candidate| {
            let mut nodes = self.nodes().map(|node| &self.graph.nodes[node]);
            nodes.any(|node| node.digit == it.digit && node.cell == Some(it.cell))
        };
        let is_roundabout = placement.is_none() && eliminations.iter().all(is_own);
        if is_roundabout || !self.is_of_its_kind() || self.repeats_itself() {
            return found.spend(8 * self.links.len());
        }
        let size = self.links.iter().map(|link| self.cells(link).len()).sum();
        found.offer_effect(size, (placement, eliminations), || Pattern::Aic {
            links: self.links.iter().map(|&link| self.graph.strong_link(link)).collect(),
            is_loop: self.is_loop,
        })
    }

    fn nodes(&self) -> impl Iterator<Item = usize> {
        self.links.iter().flat_map(|link| [link.from, link.to])
    }

    fn cells(&self, link: &Strong) -> Cells<W> {
        match link.via {
            Via::Set(set) => self.graph.sets[set].cells,
            _ => self.graph.nodes[link.from].cells | self.graph.nodes[link.to].cells,
        }
    }

    /// Whether it has the set or the group that its technique is named after.
    fn is_of_its_kind(&self) -> bool {
        if self.kinds.sets {
            return self.links.iter().any(|link| matches!(link.via, Via::Set(_)));
        }
        !self.kinds.grouped || self.nodes().any(|node| self.graph.nodes[node].cell.is_none())
    }

    /// Whether a node comes twice, other than as both ends.
    fn repeats_itself(&self) -> bool {
        let start = self.links[0].from;
        let count = 2 * self.links.len() - usize::from(self.nodes().last() == Some(start));
        let mut nodes = self.nodes().take(count).enumerate();
        nodes.any(|(index, node)| self.nodes().take(index).any(|earlier| earlier == node))
    }
}
