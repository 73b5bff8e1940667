//! Everything that follows from an assumption, with the reason for each statement.
//!
//! The trails of one search lie end to end in one list of facts. A fact's parents come before it.

use std::ops::Range;

use ninefold_run::Stop;

use super::lemma::{self, Lemma, Premises};
use super::links::{Group, Links};
use super::literal::{Literal, Table};
use super::{Chains, Family};
use crate::board::Board;
use crate::effort::Effort;
use crate::geometry::Geometry;
use crate::mask::Mask;
use crate::{Cause, Chain};

/// Past this many facts, which only a large grid reaches, trails are dropped and followed anew.
const MOST_FACTS: usize = 1 << 21;

#[derive(Clone, Copy)]
enum Reason {
    Assumed,
    Link(Group),
    Lemma(u32),
}

pub(super) struct Fact {
    pub literal: Literal,
    /// The nodes on its longest path from the assumption: the fewest that its chain can have.
    pub depth: u32,
    reason: Reason,
    parents: Range<u32>,
}

/// The consequences of one assumption.
#[derive(Clone)]
pub(super) struct Trail {
    pub facts: Range<usize>,
    /// The facts that one candidate is true and that it is false, if it came to that.
    pub clash: Option<[usize; 2]>,
}

#[derive(Default)]
pub(super) struct Trails {
    pub facts: Vec<Fact>,
    parents: Vec<u32>,
    lemmas: Vec<Lemma>,
    trails: Vec<Trail>,
    /// Each assumption's place among the trails, from 1.
    trail_of: Table<u32>,
    /// Each statement's latest place among the facts, from 1.
    fact_of: Table<u32>,
    inner: Chains,
    /// For each fact, the last walk over ancestors that visited it, so that it is counted once.
    counted: Vec<u32>,
    counts: u32,
    ancestors: Vec<u32>,
}

impl Trails {
    pub fn reset(&mut self, geometry: impl Geometry) {
        self.facts.clear();
        self.parents.clear();
        self.lemmas.clear();
        self.trails.clear();
        self.counted.clear();
        self.counts = 0;
        self.trail_of.reset(geometry);
        self.fact_of.reset(geometry);
    }

    /// Drops the stored trails if they use too much memory, which invalidates any that are held.
    pub fn make_room(&mut self, geometry: impl Geometry) {
        if self.facts.len() > MOST_FACTS {
            self.reset(geometry);
        }
    }

    /// The trail of `assumption`. It may end early where all that is left to find would have more
    /// than `room` nodes.
    pub fn follow<G: Geometry>(
        &mut self,
        board: &Board<G>,
        family: Family,
        assumption: Literal,
        room: usize,
        effort: &mut Effort,
    ) -> Result<Trail, Stop> {
        if let Some(known) = self.trail_of[assumption].checked_sub(1) {
            return Ok(self.trails[known as usize].clone());
        }
        let start = self.facts.len();
        let mut spread = Spread { before: board, now: board.clone(), family, start, clash: None };
        self.add(assumption, Reason::Assumed, 0..0);
        let mut next = start;
        loop {
            spread.run(self, next);
            effort.spend(2 * (self.facts.len() - next) + board.geometry.size())?;
            next = self.facts.len();
            let (Family::Aided(inner), None) = (family, spread.clash) else { break };
            for lemma in lemma::find(&spread.now, inner, &mut self.inner, effort)? {
                spread.adopt(self, lemma);
            }
            // Whatever follows now rests on one of the new facts.
            if (next..self.facts.len()).all(|fact| room < usize::MAX && self.count(&[fact]) > room)
            {
                break;
            }
        }
        // The fact that completed a contradiction is left out of the trail's consequences.
        let end = spread.clash.map_or(self.facts.len(), |[one, other]| one.max(other));
        let trail = Trail { facts: start..end, clash: spread.clash };
        self.trails.push(trail.clone());
        self.trail_of[assumption] = self.trails.len() as u32;
        Ok(trail)
    }

    #[inline]
    fn add(&mut self, literal: Literal, reason: Reason, parents: Range<u32>) {
        let depths = parents.clone().map(|at| self.facts[self.parents[at as usize] as usize].depth);
        let depth = depths.max().unwrap_or(0) + 1;
        self.facts.push(Fact { literal, depth, reason, parents });
        self.fact_of[literal] = self.facts.len() as u32;
    }

    /// Where `trail` states `literal`, which it must.
    pub fn find(&self, trail: &Trail, literal: Literal) -> usize {
        let mut facts = trail.facts.clone();
        facts.find(|&fact| self.facts[fact].literal == literal).expect("the trail states it")
    }

    /// Sets `ancestors` to `end` and all that it rests on.
    fn gather(&mut self, end: usize) {
        self.counted.resize(self.facts.len(), 0);
        self.counts += 1;
        self.ancestors.clear();
        self.ancestors.push(end as u32);
        let mut next = 0;
        while let Some(&fact) = self.ancestors.get(next) {
            for at in self.facts[fact as usize].parents.clone() {
                let parent = self.parents[at as usize];
                if std::mem::replace(&mut self.counted[parent as usize], self.counts) != self.counts
                {
                    self.ancestors.push(parent);
                }
            }
            next += 1;
        }
    }

    /// The complexity of the chains that lead to the facts at `ends`.
    pub fn count(&mut self, ends: &[usize]) -> usize {
        let (mut nodes, mut inner) = (0, Vec::<usize>::new());
        for &end in ends {
            self.gather(end);
            nodes += self.ancestors.len();
            for &fact in if self.lemmas.is_empty() { &[][..] } else { &self.ancestors } {
                let Reason::Lemma(index) = self.facts[fact as usize].reason else { continue };
                let lemma = &self.lemmas[index as usize];
                if lemma.complexity > 0 && !inner.iter().any(|&it| self.lemmas[it].repeats(lemma)) {
                    inner.push(index as usize);
                    nodes += lemma.complexity;
                }
            }
        }
        nodes
    }

    /// The chain that leads to the fact at `end`.
    pub fn chain(&mut self, geometry: impl Geometry, end: usize) -> Chain {
        self.gather(end);
        self.ancestors.sort_unstable();
        let node = |&fact: &u32| {
            let Fact { literal, reason, parents, .. } = &self.facts[fact as usize];
            let cause = match *reason {
                Reason::Assumed => Cause::Assumption,
                Reason::Link(group) => group.cause(geometry),
                Reason::Lemma(at) => Cause::Step(Box::new(self.lemmas[at as usize].step.clone())),
            };
            let place = |at| self.ancestors.partition_point(|&it| it < self.parents[at as usize]);
            literal.node(geometry, cause, parents.clone().map(place).collect())
        };
        Chain { nodes: self.ancestors.iter().map(node).collect() }
    }
}

/// A trail being followed.
struct Spread<'a, G: Geometry> {
    before: &'a Board<G>,
    /// The board less the false facts that have been followed up, where the family is dynamic.
    now: Board<G>,
    family: Family,
    start: usize,
    clash: Option<[usize; 2]>,
}

impl<G: Geometry> Spread<'_, G> {
    /// Follows up the facts from `next` on, until there are no more or two of them clash. True
    /// facts go before false ones.
    fn run(&mut self, trails: &mut Trails, mut next: usize) {
        let geometry = self.now.geometry;
        let links = if self.family == Family::Nishio { Links::X } else { Links::All };
        if trails.facts[next].literal.holds() {
            self.deny_rivals(trails, links, next);
        }
        while self.clash.is_none() && next < trails.facts.len() {
            let (from, first_new) = (trails.facts[next].literal, trails.facts.len());
            if !from.holds() {
                self.affirm_last_members(trails, links, next);
                if self.family != Family::Multiple {
                    self.now.remove(from.cell(geometry), from.digit(geometry));
                }
                for affirmed in first_new..trails.facts.len() {
                    self.deny_rivals(trails, links, affirmed);
                }
            }
            next += 1;
        }
    }

    #[inline]
    fn deny_rivals(&mut self, trails: &mut Trails, links: Links, fact: usize) {
        let parents = trails.parents.len() as u32..trails.parents.len() as u32 + 1;
        trails.parents.push(fact as u32);
        links.weak(&self.now, trails.facts[fact].literal, |rival, group| {
            if trails.fact_of[rival] as usize <= self.start && self.clash.is_none() {
                trails.add(rival, Reason::Link(group), parents.clone());
                self.clash = clash(trails, self.start, rival);
            }
        });
    }

    #[inline]
    fn affirm_last_members(&mut self, trails: &mut Trails, links: Links, fact: usize) {
        let from = trails.facts[fact].literal;
        links.strong(&self.now, from, |last, group| {
            if trails.fact_of[last] as usize <= self.start && self.clash.is_none() {
                let first_parent = trails.parents.len() as u32;
                trails.parents.push(fact as u32);
                let gone = group.members(self.before, from) & !group.members(&self.now, from);
                for member in gone.iter().map(|index| group.member(self.now.geometry, from, index))
                {
                    trails.parents.push(trails.fact_of[!member] - 1);
                }
                trails.add(last, Reason::Link(group), first_parent..trails.parents.len() as u32);
                self.clash = clash(trails, self.start, last);
            }
        });
    }

    /// Adds the eliminations of `lemma`, unless it holds without the assumption.
    fn adopt(&self, trails: &mut Trails, lemma: Lemma) {
        let premises = Premises::of(&lemma.step, self.before, &self.now);
        if premises.is_empty() {
            return;
        }
        let first_parent = trails.parents.len() as u32;
        trails.parents.extend(premises.into_iter().map(|premise| trails.fact_of[premise] - 1));
        let parents = first_parent..trails.parents.len() as u32;
        for &candidate in &lemma.step.eliminations {
            let denied = !Literal::of(self.now.geometry, candidate);
            if trails.fact_of[denied] as usize <= self.start {
                trails.add(denied, Reason::Lemma(trails.lemmas.len() as u32), parents.clone());
            }
        }
        trails.lemmas.push(lemma);
    }
}

/// The true and the false fact, if the trail from `start` also denies its `latest` statement.
#[inline]
fn clash(trails: &Trails, start: usize, latest: Literal) -> Option<[usize; 2]> {
    let affirmed = if latest.holds() { latest } else { !latest };
    (trails.fact_of[!latest] as usize > start)
        .then(|| [affirmed, !affirmed].map(|literal| trails.fact_of[literal] as usize - 1))
}
