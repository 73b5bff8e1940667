//! Weighted sums, and what it does for them that some of their cells differ.

use std::sync::Arc;

use ninefold_run::{Meter, Stop};

use super::diagram::{Diagram, Diagrams, Unrolling};
use super::peers::Peers;

/// The most edges in a diagram that keeps digits apart: for one group of cells, and for several. Past
/// that it is slower than the branches that it saves.
const MOST_EDGES_IN_CAGE: usize = 5000;
const MOST_EDGES_IN_GROUPS: usize = 1500;

/// A long sum may have this many for each of its cells.
const EDGES_PER_CELL: usize = 250;

/// The most edges in the diagram of a sum that lets digits repeat.
const MOST_EDGES: usize = 100_000;

/// The most sets of digits that are listed for a cage.
const MOST_SETS: usize = 600;

/// A diagram, and its cells in the order of its layers.
type OrderedDiagram = (Vec<usize>, Arc<Diagram>);

/// The cells' digits, each times its coefficient, add up to the total.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Sum {
    /// Each cell once, with a coefficient other than 0.
    pub terms: Vec<(usize, i64)>,
    pub total: i64,
}

/// Cells of a sum that all differ and have one coefficient.
pub(super) struct Group {
    pub coefficient: i64,
    pub cells: Vec<usize>,
}

impl Group {
    /// The least and the most that `count` of its cells can add to the sum.
    fn range(&self, count: usize, size: usize) -> [i64; 2] {
        let least = (count * (count + 1) / 2) as i64;
        let ends = [least, (count * (size + 1)) as i64 - least].map(|sum| sum * self.coefficient);
        if self.coefficient > 0 { ends } else { [ends[1], ends[0]] }
    }
}

impl Sum {
    /// Adds up the coefficients of a cell that is named twice, and makes the first one positive, so that
    /// equal sums compare as equal.
    pub fn new(mut named: Vec<(usize, i64)>, total: i64) -> Sum {
        named.sort_unstable();
        let merge = |same: &[(usize, i64)]| (same[0].0, same.iter().map(|term| term.1).sum());
        let mut terms: Vec<(usize, i64)> =
            named.chunk_by(|one, next| one.0 == next.0).map(merge).collect();
        terms.retain(|term| term.1 != 0);
        let sign = terms.first().map_or(1, |term| term.1.signum());
        terms.iter_mut().for_each(|term| term.1 *= sign);
        Sum { terms, total: total * sign }
    }

    /// Its cells in groups, the largest first as far as a greedy choice finds.
    pub fn groups(&self, peers: &Peers) -> Vec<Group> {
        let mut left = self.terms.clone();
        let mut groups = Vec::new();
        while !left.is_empty() {
            let grow = |start: [&(usize, i64); 2]| {
                let coefficient = start[0].1;
                let mut cells = Vec::new();
                for &(cell, _) in
                    start.into_iter().chain(&left).filter(|term| term.1 == coefficient)
                {
                    if cells.iter().all(|&other| peers.sees(cell, other)) {
                        cells.push(cell);
                    }
                }
                Group { coefficient, cells }
            };
            let mut largest = grow([&left[0]; 2]);
            // Two cells mostly settle which house a group lies in. A sum over much of the grid has too many pairs.
            let tried = &left[..if largest.cells.len() == left.len() {
                0
            } else {
                left.len().min(2000 / left.len())
            }];
            for (index, first) in tried.iter().enumerate() {
                for second in
                    tried[index + 1..].iter().filter(|second| peers.sees(first.0, second.0))
                {
                    largest = std::cmp::max_by_key(grow([first, second]), largest, |group| {
                        group.cells.len()
                    });
                }
            }
            left.retain(|term| !largest.cells.contains(&term.0));
            groups.push(largest);
        }
        groups
    }

    /// How far the total is from the nearer of the least and the most that the groups can make. If this is
    /// negative, there is no solution.
    pub fn slack(&self, groups: &[Group], size: usize) -> i64 {
        let [least, most] = range(groups, size);
        (self.total - least).min(most - self.total)
    }

    /// If it is a cage, whose cells all differ and count once: the sets of digits that make its total, unless
    /// they are too many.
    pub fn digit_sets(&self, peers: &Peers, size: usize) -> Option<Vec<u32>> {
        let sees_earlier = |index: usize| {
            self.terms[..index].iter().all(|it| peers.sees(it.0, self.terms[index].0))
        };
        let is_cage =
            (0..self.terms.len()).all(|index| self.terms[index].1 == 1 && sees_earlier(index));
        let mut sets = Vec::new();
        if is_cage {
            add_sets(self.terms.len() as i64, self.total, size as i64, 0, &mut sets);
        }
        (is_cage && sets.len() <= MOST_SETS).then_some(sets)
    }

    /// Its diagram, with the cells in the order of the layers. Cells of one group are kept apart in it
    /// unless that takes too many edges.
    pub fn diagram(
        &self,
        peers: &Peers,
        size: usize,
        shared: &Diagrams,
        meter: &Meter,
    ) -> Result<Option<OrderedDiagram>, Stop> {
        let groups = self.groups(peers);
        let numbers = groups.iter().flat_map(|group| [group.coefficient, group.cells.len() as i64]);
        let numbers = numbers.chain([self.total, size as i64]).map(i32::try_from);
        let Ok(numbers) = numbers.collect() else { return Ok(None) };
        let diagram = shared.get(("sum", numbers), || {
            let most = if groups.len() == 1 {
                MOST_EDGES_IN_CAGE
            } else {
                MOST_EDGES_IN_GROUPS.max(EDGES_PER_CELL * self.terms.len())
            };
            match unroll(&groups, self.total, size, Some(4 * most), meter)? {
                Some(diagram) if diagram.edges.len() <= most => Ok(Some(diagram)),
                _ => unroll(&groups, self.total, size, None, meter),
            }
        })?;
        Ok(diagram
            .map(|diagram| (groups.into_iter().flat_map(|group| group.cells).collect(), diagram)))
    }
}

fn range(groups: &[Group], size: usize) -> [i64; 2] {
    let ranges = groups.iter().map(|group| group.range(group.cells.len(), size));
    ranges.fold([0, 0], |sums, range| [sums[0] + range[0], sums[1] + range[1]])
}

/// Lists the ways to add `count` different digits, none above `largest`, to those `chosen`.
fn add_sets(count: i64, total: i64, largest: i64, chosen: u32, sets: &mut Vec<u32>) {
    let least = count * (count + 1) / 2;
    if count > largest
        || !(least..=count * (largest + 1) - least).contains(&total)
        || sets.len() > MOST_SETS
    {
        return;
    }
    if count == 0 {
        return sets.push(chosen);
    }
    add_sets(count - 1, total - largest, largest - 1, chosen | 1 << (largest - 1), sets);
    add_sets(count, total, largest - 1, chosen, sets);
}

/// With a limit `apart` on its edges, the diagram keeps the cells of a group apart.
///
/// A state has the sum so far in its high half and, in its low half, the digits so far of the current group.
fn unroll(
    groups: &[Group],
    total: i64,
    size: usize,
    apart: Option<usize>,
    meter: &Meter,
) -> Result<Option<Diagram>, Stop> {
    struct Layer {
        coefficient: i64,
        /// The least and the most that the later cells can add.
        rest: [i64; 2],
        keeps_digits: bool,
    }
    let mut layers = Vec::new();
    for (index, group) in groups.iter().enumerate() {
        let later = range(&groups[index + 1..], size);
        for left in (0..group.cells.len()).rev() {
            let own = group.range(left, size);
            let keeps_digits = apart.is_some() && (left > 0 || groups.len() == 1);
            layers.push(Layer {
                coefficient: group.coefficient,
                rest: [own[0] + later[0], own[1] + later[1]],
                keeps_digits,
            });
        }
    }
    let step = |place: usize, state: u128, digit: i32| {
        let Layer { coefficient, rest, keeps_digits } = layers[place];
        let seen = state as u32;
        let sum = (state >> 64) as i64 + coefficient * i64::from(digit);
        let is_open = seen >> (digit - 1) & 1 == 0 && (rest[0]..=rest[1]).contains(&(total - sum));
        let seen = if keeps_digits { seen | 1 << (digit - 1) } else { 0 };
        is_open.then_some(u128::from(sum as u64) << 64 | u128::from(seen))
    };
    let end = |state: u128| ((state >> 64) as i64 == total).then_some(state as u32);
    Unrolling { cells: layers.len(), size, most_edges: apart.unwrap_or(MOST_EDGES), step, end }
        .run(meter)
}
