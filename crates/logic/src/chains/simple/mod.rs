//! Forcing chains and cycles: one path of alternating weak and strong links.

mod graph;
mod sieve;

use std::ops::ControlFlow::Continue;

use ninefold_run::Stop;

use super::Argument;
use super::links::Links;
use super::literal::Literal;
use super::rank::{Entry, Style};
use super::shortlist::{Keep, Shortlist};
use crate::board::Board;
use crate::effort::Effort;
use crate::geometry::Geometry;
use crate::mask::Mask;
use crate::{Cause, Chain, Difficulty, Pattern, Proof, Step, Technique};
use graph::{Graph, Hop, Tree};
use sieve::Sieve;

/// No chain or cycle has fewer nodes.
const FEWEST_NODES: usize = 4;

/// A kind of simple chain.
#[derive(Clone, Copy)]
struct Variety {
    technique: Technique,
    links: Links,
    style: Style,
}

const FORCING: [Variety; 2] = [
    Variety { technique: Technique::XChain, links: Links::X, style: Style::X },
    Variety { technique: Technique::ForcingChain, links: Links::All, style: Style::Mixed },
];

const CYCLES: [Variety; 3] = [
    Variety { technique: Technique::XCycle, links: Links::X, style: Style::X },
    Variety { technique: Technique::YCycle, links: Links::Y, style: Style::Y },
    Variety { technique: Technique::Cycle, links: Links::All, style: Style::Mixed },
];

impl Variety {
    fn entry(self, turn: usize) -> Entry {
        Entry { floor: self.technique.least_difficulty().0, style: self.style, turn }
    }
}

/// Ties go by search order. For each source that is: cycles, then assuming it true, then false.
const TURNS: usize = 3;

type Paths = Shortlist<(Variety, Vec<Literal>)>;

#[derive(Default)]
pub(super) struct Search {
    /// One for each choice of [`Links`].
    graphs: [Graph; 3],
    is_built: [bool; 3],
    tree: Tree,
    path: Vec<Literal>,
    sieve: Sieve,
}

impl Search {
    pub fn run<G: Geometry>(
        &mut self,
        board: &Board<G>,
        keep: Keep,
        effort: &mut Effort,
    ) -> Result<Vec<Argument>, Stop> {
        let mut paths = Paths::new(board.geometry, keep);
        self.is_built = [false; 3];
        self.tree.reset(board.geometry);
        self.sieve.reset(board.geometry);
        for variety in FORCING {
            if paths.most_room(variety.entry(0)) >= FEWEST_NODES {
                self.prepare(board, variety.links, effort)?;
                self.forcing_chains(board, variety, &mut paths, effort)?;
            }
        }
        // Whatever a cycle removes, a forcing chain along part of it removes too. So a cycle only
        // ever displaces a forcing chain, which bounds its length.
        for variety in CYCLES {
            if paths.room_to_displace(variety.entry(0)) >= FEWEST_NODES {
                self.prepare(board, variety.links, effort)?;
                self.cycles(board, variety, &mut paths, effort)?;
            }
        }
        paths.finish(board, |difficulty, _, (variety, path)| {
            Ok(spell(board, variety, difficulty, &path))
        })
    }

    fn prepare<G: Geometry>(
        &mut self,
        board: &Board<G>,
        links: Links,
        effort: &mut Effort,
    ) -> Result<(), Stop> {
        match std::mem::replace(&mut self.is_built[links as usize], true) {
            true => Ok(()),
            false => self.graphs[links as usize].build(board, links, effort),
        }
    }

    fn forcing_chains<G: Geometry>(
        &mut self,
        board: &Board<G>,
        variety: Variety,
        paths: &mut Paths,
        effort: &mut Effort,
    ) -> Result<(), Stop> {
        let Search { graphs, sieve, tree, path, .. } = self;
        let graph = &graphs[variety.links as usize];
        for block in graph.sources.chunks(sieve::WIDTH) {
            sieve.start(graph, block);
            sieve.watch_denials(board, variety.links, block);
            let (mut nodes, mut walked, mut is_spreading) = (FEWEST_NODES, 0, true);
            while is_spreading && nodes <= paths.most_room(variety.entry(TURNS * block[0].order()))
            {
                let refuted: u64;
                (refuted, is_spreading) = sieve.advance(graph);
                effort.spend(graph.arrows.len() / 4)?;
                for index in u128::from(refuted & !walked).iter() {
                    let source = block[index];
                    let entry = variety.entry(TURNS * source.order() + 1);
                    // The denial is one more node, past the end of the walk.
                    let most_nodes = paths.room(entry, !source).saturating_sub(1);
                    if tree.reach(graph, source, most_nodes, |to| sieve.denies(to, index), path) {
                        path.push(!source);
                        paths.offer(entry, path.len(), !source, || (variety, path.clone()));
                    }
                    // A chain that proves a candidate true starts with a strong link, and from
                    // there it refutes the candidate at the link's other end.
                    for &Hop { to: partner, .. } in graph.hops(!source) {
                        let entry = variety.entry(TURNS * partner.order() + 2);
                        let most_nodes = paths.room(entry, partner);
                        if tree.reach(graph, !partner, most_nodes, |to| to == partner, path) {
                            paths.offer(entry, path.len(), partner, || (variety, path.clone()));
                        }
                    }
                    effort.spend(graph.arrows.len() / 2)?;
                }
                (nodes, walked) = (nodes + 2, refuted);
            }
        }
        Ok(())
    }

    fn cycles<G: Geometry>(
        &mut self,
        board: &Board<G>,
        variety: Variety,
        paths: &mut Paths,
        effort: &mut Effort,
    ) -> Result<(), Stop> {
        let Search { graphs, sieve, tree, path, .. } = self;
        let graph = &graphs[variety.links as usize];
        let linked = graph.sources.iter().copied().filter(|&it| !graph.hops(!it).is_empty());
        for block in linked.collect::<Vec<_>>().chunks(sieve::WIDTH) {
            let room = paths.room_to_displace(variety.entry(TURNS * block[0].order()));
            sieve.start(graph, block);
            let hops = (0..room / 2).take_while(|_| sieve.advance(graph).1).count();
            effort.spend((hops + 1) * graph.arrows.len() / 4)?;
            for (index, &source) in block.iter().enumerate() {
                if !sieve.has_returned(source, index) {
                    continue;
                }
                let entry = variety.entry(TURNS * source.order());
                // The walk counts the source a second time, where it closes the loop.
                let most_nodes = paths.room_to_displace(entry).saturating_add(1);
                effort.spend(tree.walk(graph, source, most_nodes, |tree, at, hop| {
                    if hop.to == source && tree.hops_back(at).all(|earlier| earlier.via != hop.via)
                    {
                        tree.trace(at, hop, path);
                        for victim in cycle_victims(board, path) {
                            paths.offer(entry, path.len() - 1, !victim, || (variety, path.clone()));
                        }
                    }
                    Continue(())
                }))?;
            }
        }
        Ok(())
    }
}

/// Either the true nodes of a cycle all hold, or its false ones all do. So a candidate elsewhere
/// is false if it sees one of each. Some come twice.
fn cycle_victims<G: Geometry>(board: &Board<G>, path: &[Literal]) -> impl Iterator<Item = Literal> {
    let geometry = board.geometry;
    path.iter().skip(1).step_by(2).flat_map(move |denied| {
        let digit = denied.digit(geometry);
        let is_victim = move |&cell: &usize| {
            let mut affirmed = path.iter().step_by(2).filter(|node| node.digit(geometry) == digit);
            affirmed.any(|node| geometry.sees(cell, node.cell(geometry)))
                && path.iter().all(|node| node.cell(geometry) != cell)
        };
        let victims = board.peers_with(denied.cell(geometry), digit).filter(is_victim);
        victims.map(move |cell| Literal::new(geometry, cell, digit))
    })
}

fn spell<G: Geometry>(
    board: &Board<G>,
    Variety { technique, links, .. }: Variety,
    difficulty: Difficulty,
    path: &[Literal],
) -> Step {
    let (geometry, first, last) = (board.geometry, path[0], path[path.len() - 1]);
    let mut nodes = vec![first.node(geometry, Cause::Assumption, Vec::new())];
    for (parent, pair) in path.windows(2).enumerate() {
        let group = links.between(board, pair[0], pair[1]).expect("a path is made of links");
        nodes.push(pair[1].node(geometry, group.cause(geometry), vec![parent]));
    }
    if first == last {
        let mut victims: Vec<_> =
            cycle_victims(board, path).map(|it| it.candidate(geometry)).collect();
        victims.sort_unstable();
        victims.dedup();
        let pattern = Pattern::Chains(Proof::Cycle(Chain { nodes }));
        return Step::eliminating((technique, difficulty), pattern, victims);
    }
    let (placement, eliminations) = last.effect(board);
    let pattern = Pattern::Chains(Proof::Forcing(Chain { nodes }));
    Step { technique, difficulty, pattern, placement, eliminations }
}
