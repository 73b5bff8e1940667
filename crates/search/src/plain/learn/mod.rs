//! Conflict-driven clause learning on sudoku's own groups, for puzzles too hard to backtrack.
//!
//! The scheme is that of Eén and Sörensson's "An Extensible SAT-solver", but the rules are never
//! written as clauses: [`groups`] propagates them, and a group serves as its own reason. Only what
//! is learned goes into [`clauses`].
//!
//! Every learned clause holds in every solution that no learner of the puzzle has returned yet.

mod analyze;
mod clauses;
mod encode;
mod exchange;
mod groups;
mod literal;
mod marginals;
mod order;
mod phases;
mod schedule;
mod trail;

use ninefold_grid::Grid;
use ninefold_run::{Meter, Stop};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use self::analyze::Analysis;
use self::clauses::Clauses;
use self::encode::Encoding;
pub(crate) use self::exchange::Exchange;
use self::exchange::SharedClause;
use self::groups::Groups;
use self::literal::Literal;
use self::order::Order;
use self::phases::Phases;
use self::schedule::{CONFIGS, Schedule};
use self::trail::{Conflict, OPEN, Span, TRUE, Trail};
use crate::plain::presolve::Presolved;

/// Ticks in a microsecond. A tick is a watch visited or a literal read.
const TICKS_PER_UNIT: u64 = 150;
const TICKS_PER_ASSIGNMENT: u64 = 5;

/// Clauses of no more glue than this are offered to other learners.
const SHARED_GLUE: u32 = 4;

/// Why a learner stopped.
pub(crate) enum Progress {
    /// Its slice of work is done.
    Paused,
    /// It found a solution, which it will not find again.
    Solved(Grid),
    /// There is no solution but those that it and the learners that it shares with have returned.
    Exhausted,
}

/// Proof that no solution is left.
struct Refuted;

pub(crate) struct Learner<'a> {
    root: &'a Presolved<'a>,
    trail: Trail,
    groups: Groups,
    clauses: Clauses,
    analysis: Analysis,
    order: Order,
    phases: Phases,
    /// Whether the trail is a solution that has been returned.
    solved: bool,
    exchange: Option<&'a Exchange>,
    to_export: Vec<SharedClause>,
    shared_seen: u64,
    schedule: Schedule,
    assignments: u64,
    /// Conflicts so far.
    pub(crate) conflicts: u64,
}

impl<'a> Learner<'a> {
    /// About the most bytes that a learner of this many candidates ever holds.
    pub(crate) fn footprint(candidates: usize) -> usize {
        300 * candidates + 12 * clauses::MOST_WORDS
    }

    /// Learners with different seeds search in different orders.
    pub(crate) fn new(root: &'a Presolved<'a>, seed: u64, meter: &Meter) -> Result<Self, Stop> {
        let encoding = Encoding::new(root, meter)?;
        let variables = encoding.variables;
        let groups = Groups::new(&encoding, meter)?;
        let config = CONFIGS[seed as usize % CONFIGS.len()];
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut weights = marginals::estimate(&encoding, meter)?;
        for weight in &mut weights {
            *weight = (config.weight)(*weight) * rng.random_range(1.0 - config.noise..1.0);
        }
        // At the largest sizes each of these takes tens of milliseconds.
        let checked = || meter.spend(variables as u64 / 128);
        let order = checked().map(|()| Order::new(weights, config.decay))?;
        let clauses = checked().map(|()| Clauses::new(encoding.words, variables))?;
        let mut trail = checked().map(|()| Trail::new(variables))?;
        trail.assign(encode::TRUTH, Span::default());
        Ok(Learner {
            root,
            trail,
            groups,
            clauses,
            analysis: Analysis::new(variables),
            order,
            phases: Phases::new(variables),
            solved: false,
            exchange: None,
            to_export: Vec::new(),
            shared_seen: 0,
            schedule: Schedule::new(config.restart_conflicts),
            assignments: 0,
            conflicts: 0,
        })
    }

    /// From now on, shares short clauses with the other learners of the same root.
    pub(crate) fn join(&mut self, exchange: &'a Exchange) {
        self.exchange = Some(exchange);
    }

    /// The work done so far.
    pub(crate) fn cost(&self) -> u64 {
        let assignments = self.assignments * TICKS_PER_ASSIGNMENT;
        (assignments + self.clauses.visits + self.analysis.reads) / TICKS_PER_UNIT
    }

    /// Searches for about `work` units. It must not be called again once it is exhausted.
    pub(crate) fn advance(&mut self, work: u64) -> Progress {
        self.search(self.cost() + work).unwrap_or(Progress::Exhausted)
    }

    fn search(&mut self, until: u64) -> Result<Progress, Refuted> {
        if std::mem::take(&mut self.solved) {
            self.block_solution()?;
        }
        while self.cost() < until {
            if let Err(conflict) = self.propagate() {
                self.learn(conflict)?;
            } else if self.schedule.is_restart_due(self.conflicts) || self.clauses.is_full() {
                self.restart()?;
            } else if let Some(decision) = self.choose() {
                self.trail.decide(decision);
            } else {
                self.solved = true;
                let is_true = |literal| self.trail.value(literal) == TRUE;
                return Ok(Progress::Solved(encode::decode(self.root, is_true)));
            }
        }
        Ok(Progress::Paused)
    }

    /// Groups go first: they are cheaper than clauses, and make shorter reasons.
    fn propagate(&mut self) -> Result<(), Conflict> {
        let before = self.trail.length;
        let mut result = Ok(true);
        while let Ok(true) = result {
            let by_groups = self.groups.propagate(&mut self.trail, self.clauses.words());
            result = by_groups.and_then(|()| self.clauses.propagate(&mut self.trail));
        }
        self.assignments += (self.trail.length - before) as u64 + 1;
        result.map(drop)
    }

    /// A decision is always that something is true, since that settles far more. It is the most
    /// active variable, unless the saved phases favour one of its rivals instead.
    fn choose(&mut self) -> Option<Literal> {
        let is_open = |literal| self.trail.value(literal) == OPEN;
        let best =
            Literal::positive(self.order.best(|variable| is_open(Literal::positive(variable)))?);
        if self.phases.favours(best) {
            return Some(best);
        }
        let rivals = self.groups.rivals_of(best, self.clauses.words());
        let favoured = rivals.filter(|&rival| self.phases.favours(rival) && is_open(rival));
        Some(favoured.max_by_key(|rival| self.order.rank(rival.variable())).unwrap_or(best))
    }

    fn learn(&mut self, conflict: Conflict) -> Result<(), Refuted> {
        if self.trail.level() == 0 {
            return Err(Refuted);
        }
        self.conflicts += 1;
        self.phases.save(&self.trail, self.trail.length_at(self.trail.level() - 1));
        let level = self.analysis.run(conflict, &self.trail, &mut self.clauses);
        self.analysis.involved.iter().for_each(|&variable| self.order.bump(variable as usize));
        self.order.decay();
        self.backtrack(level);
        let (literals, glue) = (&self.analysis.clause, self.analysis.glue);
        self.clauses.assert(literals, glue, &mut self.trail);
        if self.exchange.is_some() && glue <= SHARED_GLUE {
            self.to_export.push(SharedClause { literals: literals.clone(), glue });
        }
        Ok(())
    }

    /// The decisions imply the solution on the trail, so every other solution breaks one of them.
    fn block_solution(&mut self) -> Result<(), Refuted> {
        let differ: Vec<Literal> = self.trail.decisions().rev().map(|decision| !decision).collect();
        self.backtrack(self.trail.level().checked_sub(1).ok_or(Refuted)?);
        self.clauses.assert(&differ, clauses::PERMANENT, &mut self.trail);
        Ok(())
    }

    fn backtrack(&mut self, level: u32) {
        let length = self.trail.length_at(level);
        let opened = self.trail.backtrack(level);
        self.groups.backtrack(length, opened);
        self.clauses.backtrack(length);
        self.phases.backtrack(length);
        self.order.reopen(opened.iter().map(|entry| entry.literal.variable()));
    }

    /// Takes back every decision, then reduces the clause store if that is due, and exchanges
    /// clauses.
    fn restart(&mut self) -> Result<(), Refuted> {
        self.schedule.restart(self.conflicts);
        self.phases.restart();
        self.backtrack(0);
        if self.schedule.is_reduction_due(self.clauses.count) || self.clauses.is_full() {
            self.clauses.reduce(&self.trail);
        }
        let Some(exchange) = self.exchange else { return Ok(()) };
        let news = exchange.trade(&mut self.to_export, &mut self.shared_seen);
        news.into_iter().try_for_each(|shared| self.import(shared.literals, shared.glue))
    }

    /// Adds a clause that did not come from a conflict here. No decision may stand.
    fn import(&mut self, mut literals: Vec<Literal>, glue: u32) -> Result<(), Refuted> {
        if literals.iter().any(|&literal| self.trail.value(literal) == TRUE) {
            return Ok(());
        }
        literals.retain(|&literal| self.trail.value(literal) == OPEN);
        match literals[..] {
            [] => return Err(Refuted),
            [only] => self.trail.assign(only, Span::default()),
            _ => _ = self.clauses.add(&literals, glue),
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
