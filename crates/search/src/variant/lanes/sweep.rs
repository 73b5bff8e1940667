//! Deduction on planes. Plane `cell * size + digit` has a bit for each lane in which that is a candidate.
//!
//! Each function takes the grid's `size` as an argument and is inlined, so that at 9×9, where that is a
//! constant, its loops are unrolled.

use super::plan::{Overlap, Plan};
use crate::variant::masks::bits;
use crate::variant::model::Placed;
use crate::vector::{Plane, compiled};

/// What the houses cost a sweep, in edges for each candidate.
const EDGES_PER_CANDIDATE: usize = 10;

/// An implied sum rests between its turns if a turn narrows fewer lanes than this for each of its edges.
const LEAST_GAIN: f32 = 0.1;

/// The most sweeps that it rests for.
const LONGEST_REST: f32 = 15.0;

/// How an implied sum has fared.
#[derive(Clone, Copy)]
struct Record {
    /// The recent mean of the lanes that it has narrowed in a turn, for each edge.
    gain: f32,
    /// The sweeps until its next turn.
    rest: u32,
}

pub(super) struct Board<P> {
    /// About how many edges the sweeps have passed over.
    pub cost: usize,
    /// By diagram.
    records: Vec<Record>,
    pub planes: Vec<P>,
    /// The lanes that hold a node in which no conflict has been found.
    pub alive: P,
    /// By cell: how many lanes the constraints on it have refuted lately.
    pub weights: Vec<f32>,
    /// By cell: the lanes in which it has several candidates.
    open: Vec<P>,
    /// By candidate: the lanes in which it is a hidden single.
    hidden: Vec<P>,
    /// By state of a diagram: the lanes in which the root reaches it, and those in which it is on a whole path.
    states: Vec<[P; 2]>,
}

impl<P: Plane> Board<P> {
    pub fn new(plan: &Plan, planes: usize, weights: Vec<f32>) -> Board<P> {
        let states =
            plan.diagrams.iter().map(|(placed, _)| placed.diagram.states).max().unwrap_or(0);
        let none = P::zeroed();
        Board {
            cost: 0,
            records: vec![Record { gain: 2.0 * LEAST_GAIN, rest: 0 }; plan.diagrams.len()],
            planes: vec![none; planes],
            alive: none,
            open: vec![none; weights.len()],
            hidden: vec![none; planes],
            states: vec![[none; 2]; states],
            weights,
        }
    }

    /// Makes so many sweeps, and returns the lanes that had an open cell before the last.
    #[inline(always)]
    pub fn sweep(&mut self, plan: &Plan, sweeps: usize) -> P {
        match plan.model.size {
            9 => compiled!(P, self.sweep_at(9, plan, sweeps)),
            size => compiled!(P, self.sweep_at(size, plan, sweeps)),
        }
    }

    #[inline(always)]
    fn sweep_at(&mut self, size: usize, plan: &Plan, sweeps: usize) -> P {
        let mut was_open = P::none();
        for sweep in 0..=sweeps {
            let is_open = self.find_open(size);
            self.singles(size, plan);
            if sweep == sweeps || is_empty(self.alive) {
                break;
            }
            was_open = is_open;
            self.locked_candidates(size, plan);
            self.cost += EDGES_PER_CANDIDATE * size.pow(3);
            for (index, (placed, overlaps)) in plan.diagrams.iter().enumerate() {
                if self.records[index].rest > 0 {
                    self.records[index].rest -= 1;
                    continue;
                }
                let narrowed = self.diagram(size, placed, overlaps);
                let edges = placed.diagram.edges.len() + size * placed.cells.len();
                self.cost += edges;
                if index >= plan.stated {
                    let Record { gain, rest } = &mut self.records[index];
                    // Lanes are counted as if there were 256, so that every back end judges alike.
                    *gain = 0.8 * *gain
                        + 0.2 * (count(narrowed) * 256 / P::LANES) as f32 / edges as f32;
                    *rest = (LEAST_GAIN / *gain).powi(2).min(LONGEST_REST) as u32;
                }
            }
        }
        was_open
    }

    /// Ends the lanes that are not in `kept`, and adds them to the weights of the cells at fault.
    #[inline(always)]
    fn keep(&mut self, kept: P, cells: &[usize]) {
        let ended = self.alive - kept;
        if !is_empty(ended) {
            let share = count(ended) as f32 / cells.len() as f32;
            cells.iter().for_each(|&cell| self.weights[cell] += share);
            self.alive = self.alive & kept;
        }
    }

    /// Also ends the lanes in which a cell has no candidate. Returns those with any open cell.
    #[inline(always)]
    fn find_open(&mut self, size: usize) -> P {
        let mut any_open = P::none();
        for cell in 0..size * size {
            let mut once = P::none();
            let mut twice = P::none();
            for &plane in &self.planes[cell * size..][..size] {
                twice = twice | once & plane;
                once = once | plane;
            }
            self.open[cell] = twice;
            any_open = any_open | twice;
            self.keep(once, &[cell]);
        }
        any_open
    }

    /// Takes the digit of each filled cell from the others. Returns the lanes in which no two have the same.
    #[inline(always)]
    fn naked_singles(&mut self, size: usize, cells: &[usize], digit: usize) -> P {
        let mut placed = P::none();
        let mut clashes = P::none();
        for &cell in cells {
            let here = self.planes[cell * size + digit] - self.open[cell];
            clashes = clashes | placed & here;
            placed = placed | here;
        }
        for &cell in cells {
            let plane = &mut self.planes[cell * size + digit];
            *plane = *plane - (placed & self.open[cell]);
        }
        !clashes
    }

    #[inline(always)]
    fn singles(&mut self, size: usize, plan: &Plan) {
        for cells in &plan.distinct {
            let mut kept = P::all();
            for digit in 0..size {
                kept = kept & self.naked_singles(size, cells, digit);
            }
            self.keep(kept, cells);
        }
        for house in &plan.model.houses {
            let house = &house[..size];
            let mut kept = P::all();
            for digit in 0..size {
                kept = kept & self.naked_singles(size, house, digit);
                let mut once = P::none();
                let mut twice = P::none();
                for &cell in house {
                    twice = twice | once & self.planes[cell * size + digit];
                    once = once | self.planes[cell * size + digit];
                }
                kept = kept & once;
                for &cell in house {
                    let hidden = &mut self.hidden[cell * size + digit];
                    *hidden = *hidden | (self.planes[cell * size + digit] - twice);
                }
            }
            self.keep(kept, house);
        }
        for (planes, hidden) in
            self.planes.chunks_exact_mut(size).zip(self.hidden.chunks_exact_mut(size))
        {
            let mut once = P::none();
            let mut twice = P::none();
            for &plane in &*hidden {
                twice = twice | once & plane;
                once = once | plane;
            }
            for (plane, hidden) in planes.iter_mut().zip(hidden) {
                *plane = *plane - (once - *hidden) - twice;
                *hidden = P::none();
            }
        }
    }

    /// The lanes in which any of the cells may hold `digit`.
    #[inline(always)]
    fn anywhere(&self, size: usize, cells: &[usize], digit: usize) -> P {
        let mut lanes = P::none();
        for &cell in cells {
            lanes = lanes | self.planes[cell * size + digit];
        }
        lanes
    }

    /// Leaves `digit` in the cells only in these lanes.
    #[inline(always)]
    fn restrict(&mut self, size: usize, cells: &[usize], digit: usize, lanes: P) {
        for &cell in cells {
            self.planes[cell * size + digit] = self.planes[cell * size + digit] & lanes;
        }
    }

    /// The rests of two houses that overlap hold the same digits. In a jigsaw that is the law of leftovers.
    #[inline(always)]
    fn locked_candidates(&mut self, size: usize, plan: &Plan) {
        for [one, other] in &plan.overlaps {
            for digit in 0..size {
                let in_one = self.anywhere(size, one, digit);
                let in_other = self.anywhere(size, other, digit);
                self.restrict(size, one, digit, in_other);
                self.restrict(size, other, digit, in_one);
            }
        }
    }

    /// Keeps exactly the candidates that are on a whole path. A cage also talks to the houses that it crosses:
    /// it must hold a digit that a house has no other place for, and a house loses a digit that the cage must
    /// hold within it. Returns the lanes in which its own cells lost a candidate.
    #[inline(always)]
    fn diagram(
        &mut self,
        size: usize,
        Placed { cells, diagram }: &Placed,
        overlaps: &[Overlap],
    ) -> P {
        const REACHED: usize = 0;
        const ON_PATH: usize = 1;
        let all_digits = u32::MAX >> (32 - size);
        // By digit: the lanes in which the cage may do without it.
        let mut spare = [P::all(); 32];
        for overlap in overlaps {
            for (digit, spare) in spare[..size].iter_mut().enumerate() {
                *spare = *spare & self.anywhere(size, &overlap.rest_of_house, digit);
            }
        }

        let states = &mut self.states[..diagram.states];
        states.fill([P::none(); 2]);
        states[0][REACHED] = self.alive;
        for run in &diagram.runs {
            let lanes = self.planes[cells[run.place] * size + run.digit] & self.alive;
            // The nodes of a round are close kin, so they often all lack a candidate.
            if !is_empty(lanes) {
                for &[from, to] in &diagram.edges[run.edges.clone()] {
                    let reached = states[usize::from(from)][REACHED] & lanes;
                    states[usize::from(to)][REACHED] = states[usize::from(to)][REACHED] | reached;
                }
            }
        }
        let mut lacking = [P::none(); 32];
        for &(end, set) in &diagram.ends {
            let mut lanes = states[usize::from(end)][REACHED];
            if !overlaps.is_empty() {
                bits(all_digits & !set).for_each(
                    #[inline(always)]
                    |digit| lanes = lanes & spare[digit],
                );
                bits(all_digits & !set).for_each(
                    #[inline(always)]
                    |digit| lacking[digit] = lacking[digit] | lanes,
                );
            }
            states[usize::from(end)][ON_PATH] = lanes;
        }
        // A digit with no edge at a place is on no path.
        let mut narrowed = P::none();
        let mut runs = diagram.runs.iter().rev().peekable();
        for (place, &cell) in cells.iter().enumerate().rev() {
            for digit in (0..size).rev() {
                let plane = &mut self.planes[cell * size + digit];
                let lanes = *plane & self.alive;
                let mut supported = P::none();
                if let Some(run) = runs.next_if(|run| (run.place, run.digit) == (place, digit))
                    && !is_empty(lanes)
                {
                    for &[from, to] in &diagram.edges[run.edges.clone()] {
                        let on_path = states[usize::from(to)][ON_PATH]
                            & states[usize::from(from)][REACHED]
                            & lanes;
                        states[usize::from(from)][ON_PATH] =
                            states[usize::from(from)][ON_PATH] | on_path;
                        supported = supported | on_path;
                    }
                }
                narrowed = narrowed | (lanes - supported);
                *plane = supported;
            }
        }
        let kept = states[0][ON_PATH];
        self.keep(kept, cells);
        for overlap in overlaps {
            for (digit, &lacking) in lacking[..size].iter().enumerate() {
                let elsewhere = lacking | self.anywhere(size, &overlap.rest_of_cage, digit);
                self.restrict(size, &overlap.rest_of_house, digit, elsewhere);
            }
        }
        narrowed
    }
}

#[inline(always)]
fn count<P: Plane>(plane: P) -> usize {
    plane.words().iter().map(|word| word.count_ones() as usize).sum()
}

#[inline(always)]
fn is_empty<P: Plane>(plane: P) -> bool {
    plane.words().iter().fold(0, |any, word| any | word) == 0
}
