//! A puzzle as the engines see it: candidates, cells that differ, and propagators.

use std::sync::Arc;

use ninefold_grid::{Automaton, Constraint, Digit, Grid, Puzzle, Shape};
use ninefold_run::{Meter, Stop};

use super::diagram::{Diagram, Diagrams, Unrolling};
use super::implied::implied_sums;
use super::peers::Peers;
use super::propagator::{Condition, Propagator};
use super::sum::Sum;

/// The most edges in an automaton's diagram: one that also keeps its digits apart, and any.
const MOST_EDGES_APART: usize = 12_000;
const MOST_EDGES: usize = 200_000;

pub(super) struct Model<'a> {
    pub shape: Shape,
    pub size: usize,
    /// Each cell's candidates.
    pub root: Vec<u32>,
    /// The rows, the columns, and then every other set of cells that holds each digit once.
    pub houses: Vec<Vec<usize>>,
    /// The smaller sets of cells that all differ.
    pub distinct: Vec<Vec<usize>>,
    pub peers: Peers,
    /// One for each house, and then the others.
    pub propagators: Vec<Propagator>,
    /// By cell: the propagators that read it.
    pub watchers: Vec<Vec<u32>>,
    /// How many of the propagators the puzzle states. The rest follow from those.
    pub stated: usize,
    pub meter: &'a Meter<'a>,
    shared: &'a Diagrams,
}

/// A diagram, and the cells of its layers.
pub(super) struct Placed {
    pub cells: Vec<usize>,
    pub diagram: Arc<Diagram>,
}

impl<'a> Model<'a> {
    /// The puzzle may have at most 32 digits.
    pub fn new(
        puzzle: &Puzzle,
        shared: &'a Diagrams,
        meter: &'a Meter<'a>,
    ) -> Result<Model<'a>, Stop> {
        let shape = puzzle.shape();
        let mut model = Model {
            shape,
            size: shape.size(),
            root: shape.cells().map(|cell| puzzle.candidates(cell).bits() as u32).collect(),
            houses: Vec::new(),
            distinct: Vec::new(),
            peers: Peers::new(shape.cell_count()),
            propagators: Vec::new(),
            watchers: vec![Vec::new(); shape.cell_count()],
            stated: 0,
            meter,
            shared,
        };
        for house in shape.houses().take(if shape.has_boxes() { 3 } else { 2 } * shape.size()) {
            model.add_distinct(shape.cells_of(house).map(|cell| shape.index_of(cell)).collect());
        }
        // The other constraints are stronger for knowing which cells differ, so those come first.
        let mut others = Vec::new();
        for rule in puzzle.rules().constraints(shape) {
            meter.spend(1)?;
            for constraint in rule {
                match constraint {
                    Constraint::Allowed(cell, digits) => {
                        model.root[shape.index_of(cell)] &= digits.bits() as u32
                    }
                    Constraint::Distinct(cells) => {
                        model.add_distinct(cells.iter().map(|&it| shape.index_of(it)).collect())
                    }
                    other => others.push(other),
                }
            }
        }
        for cells in model.houses.clone() {
            model.add(Propagator { cells, condition: Condition::House });
        }
        for constraint in others {
            let propagator = model.compile(constraint)?;
            model.add(propagator);
        }
        model.stated = model.propagators.len();
        Ok(model)
    }

    /// Adds the sums that follow from the rule of 45, and returns whether there are any. They take longer to
    /// find than an easy puzzle takes to solve, so they wait until it has stalled.
    pub fn add_implied_sums(&mut self) -> Result<bool, Stop> {
        let sums: Vec<Sum> = self.propagators.iter().filter_map(|it| it.sum().cloned()).collect();
        self.meter.spend((sums.len() * self.size / 4) as u64)?;
        let implied = implied_sums(&sums, &self.houses, &self.peers, self.size);
        let has_any = !implied.is_empty();
        implied.into_iter().for_each(|sum| self.add(self.compile_sum(sum)));
        Ok(has_any)
    }

    /// A propagator's diagram, unless it has none or that would be too large.
    pub fn diagram_of(&self, propagator: &Propagator) -> Result<Option<Placed>, Stop> {
        let placed = |diagram| Placed { cells: propagator.cells.clone(), diagram };
        Ok(match &propagator.condition {
            Condition::Diagram(diagram) => Some(placed(Arc::clone(diagram))),
            Condition::Cage(sum, _) | Condition::Sum(sum) => {
                let diagram = sum.diagram(&self.peers, self.size, self.shared, self.meter)?;
                diagram.map(|(cells, diagram)| Placed { cells, diagram })
            }
            Condition::Pair(table) => {
                let step = |place, first: u128, digit: i32| match place {
                    0 => Some(digit as u128),
                    _ => (table[first as usize - 1] >> (digit - 1) & 1 != 0).then_some(0),
                };
                let unrolling = Unrolling {
                    cells: 2,
                    size: self.size,
                    most_edges: MOST_EDGES,
                    step,
                    end: |_| Some(0),
                };
                let key = ("pair", table.iter().map(|&digits| digits as i32).collect());
                self.shared.get(key, || unrolling.run(self.meter))?.map(placed)
            }
            _ => None,
        })
    }

    /// The grid of a node in which each cell has one candidate.
    pub fn grid(&self, digits: &[u32]) -> Grid {
        let digit =
            |cell| Digit::from_index(digits[self.shape.index_of(cell)].trailing_zeros() as usize);
        Grid::from_fn(self.shape, |cell| Some(digit(cell)))
    }

    fn add_distinct(&mut self, mut cells: Vec<usize>) {
        cells.sort_unstable();
        if cells.len() > self.size || cells.windows(2).any(|pair| pair[0] == pair[1]) {
            // These cannot all differ, so there is no solution.
            self.root[cells[0]] = 0;
        } else if cells.len() == self.size && !self.houses.contains(&cells) {
            self.peers.join(&cells);
            self.houses.push(cells);
        } else if !self.peers.all_see(&cells) {
            self.peers.join(&cells);
            self.distinct.push(cells);
        }
    }

    fn add(&mut self, propagator: Propagator) {
        for &cell in &propagator.cells {
            self.watchers[cell].push(self.propagators.len() as u32);
        }
        self.propagators.push(propagator);
    }

    fn compile(&self, constraint: Constraint) -> Result<Propagator, Stop> {
        let index = |cell: &ninefold_grid::Cell| self.shape.index_of(*cell);
        let (cells, condition) = match constraint {
            Constraint::Allowed(cell, digits) => {
                (vec![index(&cell)], Condition::Allowed(digits.bits() as u32))
            }
            Constraint::Distinct(cells) => (cells.iter().map(index).collect(), Condition::Distinct),
            Constraint::Pair(cells, table) => {
                (cells.iter().map(index).collect(), Condition::Pair(table))
            }
            Constraint::Sum(terms, total) => {
                let terms =
                    terms.iter().map(|(cell, coefficient)| (index(cell), i64::from(*coefficient)));
                return Ok(self.compile_sum(Sum::new(terms.collect(), total.into())));
            }
            Constraint::Automaton(cells, automaton) => {
                let cells: Vec<usize> = cells.iter().map(index).collect();
                let diagram = self.unroll(&cells, &automaton)?;
                (cells, diagram.map_or(Condition::Automaton(automaton), Condition::Diagram))
            }
            Constraint::AnyOf(lists) => {
                let compile_all =
                    |list: Vec<Constraint>| list.into_iter().map(|it| self.compile(it)).collect();
                let lists: Vec<Vec<Propagator>> =
                    lists.into_iter().map(compile_all).collect::<Result<_, _>>()?;
                let mut cells: Vec<usize> =
                    lists.iter().flatten().flat_map(|it| it.cells.clone()).collect();
                cells.sort_unstable();
                cells.dedup();
                (cells, Condition::AnyOf(lists))
            }
        };
        Ok(Propagator { cells, condition })
    }

    fn compile_sum(&self, sum: Sum) -> Propagator {
        let cells = sum.terms.iter().map(|term| term.0).collect();
        let condition = match sum.digit_sets(&self.peers, self.size) {
            Some(sets) => Condition::Cage(sum, sets),
            None => Condition::Sum(sum),
        };
        Propagator { cells, condition }
    }

    /// Where the cells all differ, a diagram that knows it removes far more candidates, so that is tried
    /// first. Its state has the automaton's in its low half, and the digits so far in its high half.
    fn unroll(&self, cells: &[usize], automaton: &Automaton) -> Result<Option<Arc<Diagram>>, Stop> {
        let size = self.size;
        let all_differ = size <= 9 && self.peers.all_see(cells);
        let unroll = |is_apart: bool| {
            let step = |place, state: u128, digit: i32| {
                let seen = u128::from(is_apart) << (63 + digit);
                let next =
                    automaton.step(place, state as u64, digit).filter(|_| state & seen == 0)?;
                Some(state >> 64 << 64 | seen | u128::from(next))
            };
            let end = |state: u128| automaton.accepts(state as u64).then_some((state >> 64) as u32);
            let most_edges = if is_apart { MOST_EDGES_APART } else { MOST_EDGES };
            Unrolling { cells: cells.len(), size, most_edges, step, end }.run(self.meter)
        };
        let mut key = automaton.key.clone();
        key.1.extend([size as i32, cells.len() as i32, all_differ.into()]);
        self.shared.get(key, || match if all_differ { unroll(true)? } else { None } {
            None => unroll(false),
            apart => Ok(apart),
        })
    }
}
