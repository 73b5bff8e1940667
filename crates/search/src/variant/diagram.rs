//! Decision diagrams: automata unrolled over their cells.
//!
//! A diagram has a layer of edges for each cell, and each edge has a digit. The paths from the root to an
//! end are exactly the ways to fill the cells. So a candidate is possible only if it is on an edge that the
//! root reaches and that reaches an end, which one pass forwards and one backwards find out.
//!
//! ```text
//!            1 ┌───┐ 4
//!           ┌─►│   ├──┐          Two cells that add up to 5. If the second has
//!   root ───┤  └───┘  ├──► end   lost its 4, no path uses the first one's 1.
//!           └─►│ … ├──┘
//!            2 └───┘ 3
//! ```

use std::ops::Range;
use std::sync::{Arc, Mutex};

use ninefold_run::sync::unpoisoned;
use ninefold_run::{Meter, Stop};
use rustc_hash::FxHashMap;

/// The edges that the shared diagrams of one run may have between them. Past that they are forgotten.
const MOST_SHARED_EDGES: usize = 4 << 20;

/// A move that the automaton refuses, or one to a state from which it can never accept.
const NOWHERE: u32 = u32::MAX;

/// State 0 is the root.
#[derive(Debug, Default)]
pub(super) struct Diagram {
    pub states: usize,
    /// In the order of their places.
    pub runs: Vec<Run>,
    /// Each edge's state before, and after.
    pub edges: Vec<[u16; 2]>,
    /// The states in which a path may end. In the diagram of cells that all differ, each has the set of digits
    /// on its paths; in any other there is one end, with the empty set.
    pub ends: Vec<(u16, u32)>,
}

/// The edges of one layer that have one digit.
#[derive(Debug)]
pub(super) struct Run {
    /// Which of the diagram's cells it is about.
    pub place: usize,
    /// From 0.
    pub digit: usize,
    pub edges: Range<usize>,
}

/// What to unroll.
pub(super) struct Unrolling<S, E> {
    pub cells: usize,
    pub size: usize,
    /// Gives up once there are more edges than this, counted before equal states are merged.
    pub most_edges: usize,
    /// From a place, a state and a digit counted from 1, to the next state. The first state is 0.
    pub step: S,
    /// Whether a state is an end and, if so, its set of digits.
    pub end: E,
}

impl<S: Fn(usize, u128, i32) -> Option<u128>, E: Fn(u128) -> Option<u32>> Unrolling<S, E> {
    /// The smallest diagram with these paths, unless it would be too large.
    pub fn run(self, meter: &Meter) -> Result<Option<Diagram>, Stop> {
        let mut states = vec![0];
        // For each layer: where each state goes on each digit.
        let mut layers: Vec<Vec<u32>> = Vec::with_capacity(self.cells);
        let mut numbers = FxHashMap::default();
        let mut edges = 0;
        for place in 0..self.cells {
            meter.spend((states.len() * self.size / 32) as u64)?;
            let mut next_states = Vec::new();
            let mut moves = Vec::with_capacity(states.len() * self.size);
            numbers.clear();
            for &state in &states {
                moves.extend((1..=self.size as i32).map(|digit| {
                    let Some(next) = (self.step)(place, state, digit) else { return NOWHERE };
                    edges += 1;
                    *numbers.entry(next).or_insert_with(|| {
                        next_states.push(next);
                        next_states.len() as u32 - 1
                    })
                }));
                if edges > self.most_edges {
                    return Ok(None);
                }
            }
            layers.push(moves);
            states = next_states;
        }
        let ends: Vec<Option<u32>> = states.into_iter().map(self.end).collect();
        Ok(reduce(layers, &ends, self.size))
    }
}

/// From the last layer to the first: drops the states that reach no end, and merges those whose moves are
/// the same. `None` if more states are left than an edge can name.
fn reduce(mut layers: Vec<Vec<u32>>, ends: &[Option<u32>], size: usize) -> Option<Diagram> {
    let mut sets: Vec<u32> = ends.iter().flatten().copied().collect();
    sets.sort_unstable();
    sets.dedup();
    let number = |end: &Option<u32>| end.and_then(|set| sets.binary_search(&set).ok());
    let mut renumbered: Vec<u32> =
        ends.iter().map(|end| number(end).map_or(NOWHERE, |it| it as u32)).collect();
    for moves in layers.iter_mut().rev() {
        for target in moves.iter_mut().filter(|target| **target != NOWHERE) {
            *target = renumbered[*target as usize];
        }
        let mut numbers: FxHashMap<&[u32], u32> = FxHashMap::default();
        let mut kept = Vec::new();
        let renumber = |row| {
            let is_live = <[u32]>::iter(row).any(|&target| target != NOWHERE);
            let keep = || {
                kept.extend_from_slice(row);
                (kept.len() / size - 1) as u32
            };
            if is_live { *numbers.entry(row).or_insert_with(keep) } else { NOWHERE }
        };
        renumbered = moves.chunks(size).map(renumber).collect();
        *moves = kept;
    }

    let mut diagram = Diagram::default();
    for (place, moves) in layers.iter().enumerate() {
        let first = diagram.states;
        let next = first + moves.len() / size;
        for digit in 0..size {
            let start = diagram.edges.len();
            let targets = moves.iter().skip(digit).step_by(size).enumerate();
            let live = targets.filter(|&(_, &target)| target != NOWHERE);
            diagram.edges.extend(
                live.map(|(from, &to)| [(first + from) as u16, (next + to as usize) as u16]),
            );
            if diagram.edges.len() > start {
                diagram.runs.push(Run { place, digit, edges: start..diagram.edges.len() });
            }
        }
        diagram.states = next;
    }
    diagram.ends =
        sets.iter().zip(diagram.states..).map(|(&set, state)| (state as u16, set)).collect();
    // Even a diagram with no path has its root.
    diagram.states = (diagram.states + sets.len()).max(1);
    (diagram.states <= usize::from(u16::MAX)).then_some(diagram)
}

impl Diagram {
    /// Whether its ends have the sets of digits on their paths.
    pub fn has_sets(&self) -> bool {
        self.ends.first().is_some_and(|&(_, set)| set != 0)
    }
}

/// What a diagram is of: a name, and all the numbers that it depends on.
pub(super) type Key = (&'static str, Vec<i32>);

/// The diagrams of one run. Most puzzles of a collection have the same kinds of clue, so each is built once.
#[derive(Default)]
pub(crate) struct Diagrams(Mutex<Shared>);

#[derive(Default)]
struct Shared {
    /// `None` records that one is too large.
    by_key: FxHashMap<Key, Option<Arc<Diagram>>>,
    edges: usize,
}

impl Diagrams {
    /// The diagram with this key, from `build` if it is new.
    pub(super) fn get(
        &self,
        key: Key,
        build: impl FnOnce() -> Result<Option<Diagram>, Stop>,
    ) -> Result<Option<Arc<Diagram>>, Stop> {
        if let Some(known) = unpoisoned(self.0.lock()).by_key.get(&key) {
            return Ok(known.clone());
        }
        let diagram = build()?.map(Arc::new);
        let mut shared = unpoisoned(self.0.lock());
        if shared.edges > MOST_SHARED_EDGES {
            *shared = Shared::default();
        }
        shared.edges += key.1.len() + diagram.as_ref().map_or(0, |it| it.edges.len());
        shared.by_key.insert(key, diagram.clone());
        Ok(diagram)
    }
}
