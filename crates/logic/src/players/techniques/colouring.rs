//! Simple colouring, multi-colouring and 3D Medusa.
//!
//! Of a digit's two places in a house, or of a cell's two candidates, exactly one is true. The
//! candidates that such pairs connect therefore take two colours, of which exactly one is true.

use ninefold_grid::DigitSet;

use crate::players::cells::Cells;
use crate::players::found::{Found, Searched};
use crate::players::links::{Graph, Kinds};
use crate::players::snapshot::{Snapshot, candidates};
use crate::{Candidate, ColourRule, Pattern};

/// Connected candidates, in their two colours.
struct Cluster<const W: usize> {
    colours: [Colour<W>; 2],
    links: Vec<[Candidate; 2]>,
}

struct Colour<const W: usize> {
    members: Vec<Candidate>,
    /// For each digit, the cells that lose it if this colour is true.
    denies: Vec<Cells<W>>,
}

pub(super) fn simple<const W: usize>(grid: &Snapshot<W>, found: &mut Found) -> Searched {
    let clusters = clusters(&Graph::new(grid, Kinds::X, found)?, false);
    // One pair alone shows no more than pointing or claiming.
    clusters.iter().filter(|it| it.links.len() > 1).try_for_each(|it| it.offer(grid, false, found))
}

pub(super) fn medusa<const W: usize>(grid: &Snapshot<W>, found: &mut Found) -> Searched {
    let clusters = clusters(&Graph::new(grid, Kinds::PLAIN, found)?, true);
    let has_two_digits =
        |it: &&Cluster<W>| it.links.iter().any(|[one, other]| one.digit != other.digit);
    clusters.iter().filter(has_two_digits).try_for_each(|it| it.offer(grid, true, found))
}

pub(super) fn multiple<const W: usize>(grid: &Snapshot<W>, found: &mut Found) -> Searched {
    let clusters = clusters(&Graph::new(grid, Kinds::X, found)?, false);
    for one in &clusters {
        found.spend(clusters.len())?;
        let is_mate = |it: &&Cluster<W>| {
            it.links != one.links && it.links[0][0].digit == one.links[0][0].digit
        };
        for other in clusters.iter().filter(is_mate) {
            for (own, theirs) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                let [a, b] = [own, 1 - own].map(|it| &one.colours[it]);
                let [c, d] = [theirs, 1 - theirs].map(|it| &other.colours[it]);
                let Some(bridge) = a.clash_with(c, grid) else { continue };
                let (rule, eliminations) = match a.clash_with(d, grid) {
                    Some(second) => (ColourRule::SeesBoth([bridge, second]), a.members.clone()),
                    None => (ColourRule::Bridge(bridge), b.denied_with(d, grid)),
                };
                let links = || [&one.links[..], &other.links[..]].concat();
                offer(&[a, b, c, d], links, rule, eliminations, found)?;
            }
        }
    }
    Ok(())
}

/// The clusters of `graph`. With `whole_cells`, a true candidate denies the rest of its cell too.
fn clusters<const W: usize>(graph: &Graph<W>, whole_cells: bool) -> Vec<Cluster<W>> {
    let grid = graph.grid;
    let candidate = |node: usize| {
        let node = &graph.nodes[node];
        candidates(node.digit, node.cells).next().expect("a node has a cell")
    };
    let mut is_coloured = vec![false; graph.nodes.len()];
    let mut clusters = Vec::new();
    for start in 0..graph.nodes.len() {
        if std::mem::replace(&mut is_coloured[start], true) {
            continue;
        }
        let blank = |_| Colour { members: vec![], denies: vec![Cells::EMPTY; grid.shape.size()] };
        let mut cluster = Cluster { colours: std::array::from_fn(blank), links: Vec::new() };
        let mut queue = std::collections::VecDeque::from([(start, 0)]);
        while let Some((node, side)) = queue.pop_front() {
            let member @ Candidate { cell, digit } = candidate(node);
            let colour = &mut cluster.colours[side];
            colour.members.push(member);
            colour.denies[digit.index()] |= graph.nodes[node].seeing;
            if whole_cells {
                for other in (grid.candidates(cell) - DigitSet::only(digit)).iter() {
                    colour.denies[other.index()] |= Cells::only(cell);
                }
            }
            for link in &graph.nodes[node].strong {
                if !std::mem::replace(&mut is_coloured[link.to], true) {
                    cluster.links.push([member, candidate(link.to)]);
                    queue.push_back((link.to, 1 - side));
                }
            }
        }
        clusters.push(cluster);
    }
    clusters
}

impl<const W: usize> Cluster<W> {
    fn offer(&self, grid: &Snapshot<W>, whole_cells: bool, found: &mut Found) -> Searched {
        let [one, other] = &self.colours;
        let links = || self.links.clone();
        let mut is_decided = false;
        for (colour, opposite) in [(one, other), (other, one)] {
            let is_emptied = |&cell: &_| {
                whole_cells
                    && grid
                        .candidates(cell)
                        .iter()
                        .all(|it| colour.denies[it.index()].contains(cell))
            };
            let rule = (colour.clash_with(colour, grid).map(ColourRule::Clash))
                .or_else(|| grid.open.iter().find(is_emptied).map(ColourRule::Empties));
            if let Some(rule) = rule {
                is_decided = true;
                offer(&[colour, opposite], links, rule, colour.members.clone(), found)?;
            }
        }
        let mut trapped = one.denied_with(other, grid);
        trapped
            .retain(|it| !is_decided || !one.members.contains(it) && !other.members.contains(it));
        offer(&[one, other], links, ColourRule::Trap, trapped, found)
    }
}

impl<const W: usize> Colour<W> {
    /// A member of this colour and one of the `other` that cannot both be true.
    fn clash_with(&self, other: &Self, grid: &Snapshot<W>) -> Option<[Candidate; 2]> {
        let theirs =
            *other.members.iter().find(|it| self.denies[it.digit.index()].contains(it.cell))?;
        let denies = |own: &&Candidate| match own.digit == theirs.digit {
            true => grid.peers(own.cell).contains(theirs.cell),
            false => own.cell == theirs.cell,
        };
        Some([*self.members.iter().find(denies)?, theirs])
    }

    /// The candidates that are false if either colour is true.
    fn denied_with(&self, other: &Self, grid: &Snapshot<W>) -> Vec<Candidate> {
        let both =
            |digit: ninefold_grid::Digit| self.denies[digit.index()] & other.denies[digit.index()];
        grid.shape.digits().flat_map(|digit| candidates(digit, both(digit))).collect()
    }
}

fn offer<const W: usize>(
    colours: &[&Colour<W>],
    links: impl FnOnce() -> Vec<[Candidate; 2]>,
    rule: ColourRule,
    eliminations: Vec<Candidate>,
    found: &mut Found,
) -> Searched {
    let size = colours.iter().map(|colour| colour.members.len()).sum();
    found.offer(size, eliminations, || {
        let mut colours: Vec<Vec<Candidate>> =
            colours.iter().map(|it| it.members.clone()).collect();
        colours.iter_mut().for_each(|members| members.sort_unstable());
        Pattern::Colouring { colours, links: links(), rule }
    })
}
