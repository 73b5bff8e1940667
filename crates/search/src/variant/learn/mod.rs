//! Conflict-driven clause learning, with a variable for each candidate.
//!
//! Cells, houses and pairs are clauses from the start. Every other constraint stays a propagator, and says why
//! it removed a candidate only when a conflict needs to know ([`explain`]). That is the lazy clause generation of
//! Ohrimenko, Stuckey and Codish, "Propagation via Lazy Clause Generation".

mod analyze;
mod clauses;
mod explain;
mod trail;

use std::collections::VecDeque;

use ninefold_run::Stop;

use super::findings::Findings;
use super::masks::{bits, is_open};
use super::model::{Model, Placed};
use super::propagator::{Condition, Conflict, Node, Propagator, narrow_diagram};
use analyze::Analysis;
use clauses::Clauses;
use trail::{Literal, Reason, Trail};

/// Conflicts between restarts, times a term of Luby's sequence.
const RESTART_UNIT: u64 = 64;

/// What is looked at in a microsecond: watches, peers and edges.
const COST_PER_WORK: usize = 150;

/// How a turn of the learner ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Progress {
    /// It can go on.
    Paused,
    /// Every solution has been found.
    Exhausted,
    /// There are too many solutions for it to be of use.
    Retired,
}

/// A constraint that has no clauses.
enum Lazy<'a> {
    Diagram(Placed),
    Other(&'a Propagator),
}

impl Lazy<'_> {
    fn cells(&self) -> &[usize] {
        match self {
            Lazy::Diagram(placed) => &placed.cells,
            Lazy::Other(propagator) => &propagator.cells,
        }
    }
}

pub(super) struct Learner<'a> {
    model: &'a Model<'a>,
    trail: Trail,
    clauses: Clauses,
    analysis: Analysis,
    lazy: Vec<Lazy<'a>>,
    /// By cell: the lazy constraints that read it.
    watchers: Vec<Vec<u32>>,
    queue: VecDeque<u32>,
    is_queued: Vec<bool>,
    marks: Vec<u8>,
    pub conflicts: u64,
    restarts: u64,
    next_restart: u64,
    cost: usize,
    is_refuted: bool,
}

impl<'a> Learner<'a> {
    pub fn new(model: &'a Model<'a>) -> Result<Learner<'a>, Stop> {
        let size = model.size;
        let cells = model.root.len();
        let mut learner = Learner {
            model,
            trail: Trail::new(cells, size),
            clauses: Clauses::new(cells * size),
            analysis: Analysis::new(cells * size),
            lazy: Vec::new(),
            watchers: vec![Vec::new(); cells],
            queue: VecDeque::new(),
            is_queued: Vec::new(),
            marks: Vec::new(),
            conflicts: 0,
            restarts: 0,
            next_restart: RESTART_UNIT,
            cost: 0,
            is_refuted: false,
        };
        let has = |cell: usize, digit: usize| Literal::holds(cell * size + digit);
        for (cell, &digits) in model.root.iter().enumerate() {
            (0..size)
                .filter(|digit| digits >> digit & 1 == 0)
                .for_each(|digit| learner.require(vec![!has(cell, digit)]));
            learner.require(bits(digits).map(|digit| has(cell, digit)).collect());
        }
        for propagator in &model.propagators {
            model.meter.spend(2)?;
            match (&propagator.condition, &propagator.cells[..]) {
                (Condition::House, house) => {
                    (0..size).for_each(|digit| {
                        learner.require(house.iter().map(|&cell| has(cell, digit)).collect())
                    });
                }
                (Condition::Pair(table), &[first, second]) => {
                    for digit in 0..size {
                        let seconds = bits(table[digit]).map(|partner| has(second, partner));
                        learner.require(seconds.chain([!has(first, digit)]).collect());
                        let firsts = (0..size).filter(|&partner| table[partner] >> digit & 1 != 0);
                        learner.require(
                            firsts
                                .map(|partner| has(first, partner))
                                .chain([!has(second, digit)])
                                .collect(),
                        );
                    }
                }
                _ => learner.add_lazy(
                    model.diagram_of(propagator)?.map_or(Lazy::Other(propagator), Lazy::Diagram),
                ),
            }
        }
        Ok(learner)
    }

    /// Searches for about `work` microseconds, and books them.
    pub fn advance(&mut self, work: u64, findings: &Findings) -> Result<Progress, Stop> {
        let mut spent = 0;
        while !self.is_refuted {
            if self.cost > 100 * COST_PER_WORK {
                let booked = (std::mem::take(&mut self.cost) / COST_PER_WORK) as u64;
                self.model.meter.spend(booked)?;
                spent += booked;
            }
            if spent >= work || findings.is_full() {
                return Ok(Progress::Paused);
            }
            if let Err(conflict) = self.propagate() {
                self.learn(conflict);
            } else if self.conflicts >= self.next_restart {
                self.restart();
            } else if let Some(decision) = self.choose() {
                self.trail.decide(decision);
            } else if findings.add_if_remembered(self.model.grid(&self.trail.digits)) {
                // The decisions lead to this solution and no other, so one of them must go.
                let blocking = self.trail.decisions().map(|decision| !decision).collect();
                self.trail.backtrack(0);
                self.require(blocking);
            } else {
                return Ok(Progress::Retired);
            }
        }
        Ok(Progress::Exhausted)
    }

    /// Adds a clause that is never forgotten. No decision may be in force.
    fn require(&mut self, mut clause: Vec<Literal>) {
        clause.sort_unstable();
        clause.dedup();
        if clause.iter().any(|&it| self.trail.is_true(it))
            || clause.windows(2).any(|pair| pair[0] == !pair[1])
        {
            return;
        }
        clause.retain(|&literal| !self.trail.is_true(!literal));
        match clause[..] {
            [] => self.is_refuted = true,
            [only] => self.trail.assign(only, Reason::Decided),
            _ => drop(self.clauses.add(&clause, 0)),
        }
    }

    fn add_lazy(&mut self, lazy: Lazy<'a>) {
        let index = self.lazy.len() as u32;
        lazy.cells().iter().for_each(|&cell| self.watchers[cell].push(index));
        self.lazy.push(lazy);
        self.queue.push_back(index);
        self.is_queued.push(true);
    }

    /// A conflict is a clause whose literals are all false.
    fn propagate(&mut self) -> Result<(), Vec<Literal>> {
        let size = self.model.size;
        loop {
            while let Some(literal) = self.trail.next_to_propagate() {
                let cell = literal.variable() / size;
                let digit = literal.variable() % size;
                if literal.is_positive() {
                    self.cost += 4 * size;
                    let others = self.trail.digits[cell] & !(1 << digit);
                    let mut exclude =
                        |variable| self.trail.imply(!Literal::holds(variable), literal);
                    bits(others).try_for_each(|other| exclude(cell * size + other))?;
                    self.model
                        .peers
                        .for_each_common([cell].into_iter(), |peer| exclude(peer * size + digit))?;
                } else {
                    for &index in &self.watchers[cell] {
                        if !std::mem::replace(&mut self.is_queued[index as usize], true) {
                            self.queue.push_back(index);
                        }
                    }
                }
                self.clauses.propagate(literal, &mut self.trail, &mut self.cost)?;
            }
            let Some(index) = self.queue.pop_front() else { return Ok(()) };
            self.is_queued[index as usize] = false;
            self.run_lazy(index)?;
        }
    }

    /// Runs a lazy constraint on a copy of the candidates, and assigns what it removes.
    fn run_lazy(&mut self, index: u32) -> Result<(), Vec<Literal>> {
        let size = self.model.size;
        let lazy = &self.lazy[index as usize];
        let mut digits = self.trail.digits.clone();
        let mut node = Node {
            digits: &mut digits,
            changed: &mut Vec::new(),
            peers: None,
            size,
            marks: &mut self.marks,
        };
        let mut kept = Vec::new();
        let narrowed = match lazy {
            Lazy::Diagram(Placed { cells, diagram }) => {
                self.cost += 20 + diagram.edges.len() / 2;
                let keep = |node: &mut Node, place: usize, digits: u32| {
                    if node.digits[cells[place]] != digits {
                        kept.push((place, digits));
                    }
                    Ok(())
                };
                narrow_diagram(cells, diagram, &mut node, keep).map(drop)
            }
            Lazy::Other(propagator) => {
                self.cost += propagator.cost();
                let narrowed = propagator.narrow(&mut node);
                kept.extend(propagator.cells.iter().map(|&cell| digits[cell]).enumerate());
                narrowed
            }
        };
        let mut clause = Vec::new();
        if let Err(Conflict) = narrowed {
            explain::explain(
                lazy,
                None,
                &self.trail,
                self.trail.len(),
                &mut self.marks,
                &mut clause,
            );
            return Err(clause);
        }
        for (place, digits) in kept {
            let cell = lazy.cells()[place];
            for digit in bits(self.trail.digits[cell] & !digits) {
                let removal = !Literal::holds(cell * size + digit);
                // Only a cell that the constraint names twice can lose the digit that it is filled with.
                if self.trail.is_true(!removal) {
                    clause.push(removal);
                    explain::explain(
                        lazy,
                        Some((place, digit)),
                        &self.trail,
                        self.trail.len(),
                        &mut self.marks,
                        &mut clause,
                    );
                    return Err(clause);
                }
                self.trail.assign(removal, Reason::Lazy { index, place: place as u16 });
            }
        }
        Ok(())
    }

    fn learn(&mut self, conflict: Vec<Literal>) {
        self.conflicts += 1;
        let level = conflict.iter().map(|&literal| self.trail.level_of(literal)).max().unwrap_or(0);
        if level == 0 {
            self.is_refuted = true;
            return;
        }
        // A lazy constraint's explanation may need nothing from the latest decisions.
        self.trail.backtrack(level);
        let Learner { analysis, trail, clauses, lazy, marks, cost, model, .. } = self;
        let learned = analysis.learn(conflict, trail, |literal, is_cheap_only, out| {
            match trail.reason_of(literal) {
                Reason::Implied(cause) => {
                    out.push(!cause);
                    true
                }
                Reason::Clause(clause) => {
                    out.extend(clauses.use_as_reason(clause));
                    true
                }
                Reason::Lazy { index, place } if !is_cheap_only => {
                    let lazy = &lazy[index as usize];
                    *cost += if let Lazy::Diagram(placed) = lazy {
                        placed.diagram.edges.len()
                    } else {
                        20
                    };
                    let target = (usize::from(place), literal.variable() % model.size);
                    explain::explain(
                        lazy,
                        Some(target),
                        trail,
                        trail.position_of(literal),
                        marks,
                        out,
                    );
                    true
                }
                _ => false,
            }
        });
        self.cost += 200 + 20 * learned.literals.len();
        self.trail.backtrack(learned.level);
        let reason = match learned.literals.len() {
            1 => Reason::Decided,
            _ => Reason::Clause(self.clauses.add(&learned.literals, learned.glue)),
        };
        self.trail.assign(learned.literals[0], reason);
    }

    fn restart(&mut self) {
        self.trail.backtrack(0);
        self.restarts += 1;
        self.next_restart = self.conflicts + RESTART_UNIT * luby(self.restarts);
        self.clauses.reduce_if_full();
    }

    /// The most active open candidate, with the value that it last had.
    fn choose(&mut self) -> Option<Literal> {
        let size = self.model.size;
        self.cost += self.trail.digits.len();
        let open = self.trail.digits.iter().enumerate().filter(|&(_, &digits)| is_open(digits));
        let variables =
            open.flat_map(|(cell, &digits)| bits(digits).map(move |digit| cell * size + digit));
        let activity = &self.analysis.activity;
        let best = variables
            .reduce(|best, next| if activity[next] > activity[best] { next } else { best })?;
        Some(self.trail.saved_phase(best))
    }
}

/// 1, 1, 2, 1, 1, 2, 4, …, from index 1.
fn luby(index: u64) -> u64 {
    let power = (index + 1).next_power_of_two();
    if index + 1 == power { power / 2 } else { luby(index - (power / 2 - 1)) }
}
