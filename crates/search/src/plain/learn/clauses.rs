//! The clause store: the learned clauses, their watches, and which of them to forget.
//!
//! ```text
//! | every literal | the groups' members | length, glue, last use, literals | length, ...
//!                                       ^ the first learned clause
//! ```
//!
//! With all of these in one vector, any reason is a [`Span`] of it. Glue is the number of decision
//! levels in a clause, after Audemard and Simon's "Predicting Learnt Clauses Quality in Modern SAT
//! Solvers". Last use is how many clauses had been learned when it was last part of a conflict.
//!
//! A clause's first two literals are watched: neither is false, unless the clause has a true
//! literal of no higher level or propagation has yet to visit it.

use super::literal::Literal;
use super::trail::{Conflict, Entry, FALSE, OPEN, Span, TRUE, Trail, ones};

/// How far before a clause's first literal these words of its header are.
const LENGTH: usize = 3;
const LAST_USE: usize = 1;

/// The glue of a clause that must never be forgotten.
pub(super) const PERMANENT: u32 = 0;

/// The learned clauses are reduced when they fill this many words, however few they are.
pub(super) const MOST_WORDS: usize = 1 << 20;

/// Added to the time that a clause has been idle, so that glue decides among recent ones.
const IDLE_GRACE: u64 = 1000;

#[derive(Clone, Copy)]
struct Watch {
    /// Where the clause's literals start.
    start: u32,
    /// Another of them: while that is true, the clause need not be read.
    blocker: Literal,
}

pub(super) struct Clauses {
    words: Vec<Literal>,
    /// Where the learned clauses start.
    base: usize,
    /// By literal: the clauses to visit when it becomes false.
    watches: Vec<Vec<Watch>>,
    /// How many entries of the trail have had their watches visited.
    head: usize,
    /// Clauses ever added.
    now: u32,
    /// Clauses held.
    pub(super) count: usize,
    /// Watches visited so far.
    pub(super) visits: u64,
}

impl Clauses {
    /// `words` holds every literal and the groups' members.
    pub(super) fn new(words: Vec<Literal>, variables: usize) -> Clauses {
        let watches = vec![Vec::new(); 2 * variables];
        Clauses { base: words.len(), words, watches, head: 0, now: 0, count: 0, visits: 0 }
    }

    #[inline]
    pub(super) fn words(&self) -> &[Literal] {
        &self.words
    }

    /// The literals of a reason that is part of a conflict.
    #[inline]
    pub(super) fn consult(&mut self, reason: Span) -> &[Literal] {
        if reason.start as usize >= self.base {
            self.words[reason.start as usize - LAST_USE] = Literal(self.now);
        }
        reason.within(&self.words)
    }

    pub(super) fn is_full(&self) -> bool {
        self.words.len() - self.base >= MOST_WORDS
    }

    /// Stores a clause of two or more literals.
    pub(super) fn add(&mut self, literals: &[Literal], glue: u32) -> Span {
        self.now = self.now.wrapping_add(1);
        self.store(literals, glue, self.now)
    }

    /// Stores a clause whose other literals are false, latest first, and makes its first true.
    pub(super) fn assert(&mut self, literals: &[Literal], glue: u32, trail: &mut Trail) {
        let reason = if literals.len() > 1 { self.add(literals, glue) } else { Span::default() };
        trail.assign(literals[0], reason);
    }

    fn store(&mut self, literals: &[Literal], glue: u32, last_use: u32) -> Span {
        let length = literals.len() as u32;
        self.words.extend([length, glue, last_use].map(Literal));
        let start = self.words.len() as u32;
        self.words.extend_from_slice(literals);
        self.watches[literals[0].index()].push(Watch { start, blocker: literals[1] });
        self.watches[literals[1].index()].push(Watch { start, blocker: literals[0] });
        self.count += 1;
        Span { start, length }
    }

    /// Follows the trail until a clause lengthens it, and says whether one did.
    #[inline(never)]
    pub(super) fn propagate(&mut self, trail: &mut Trail) -> Result<bool, Conflict> {
        let length = trail.length;
        while self.head < length && trail.length == length {
            // Most literals have no watch. A mask finds the others with no branch for each.
            let batch = &trail.entries[self.head..length.min(self.head + 64)];
            let watched = batch.iter().rev().fold(0_u64, |mask, entry| {
                mask << 1 | u64::from(!self.watches[(!entry.literal).index()].is_empty())
            });
            let first = self.head;
            self.head += batch.len();
            for bit in ones(watched) {
                let falsified = !trail.entries[first + bit].literal;
                let mut watches = std::mem::take(&mut self.watches[falsified.index()]);
                let result = self.visit(falsified, &mut watches, trail);
                self.watches[falsified.index()] = watches;
                result?;
            }
        }
        Ok(trail.length > length)
    }

    #[inline]
    fn visit(
        &mut self,
        falsified: Literal,
        watches: &mut Vec<Watch>,
        trail: &mut Trail,
    ) -> Result<(), Conflict> {
        self.visits += watches.len() as u64;
        let mut position = 0;
        while let Some(watch) = watches.get_mut(position) {
            position += 1;
            if trail.value(watch.blocker) == TRUE {
                continue;
            }
            let start = watch.start;
            let span = Span { start, length: self.words[start as usize - LENGTH].0 };
            let [first, second, rest @ ..] = &mut self.words[span.range()] else { continue };
            let other = Literal(first.0 ^ second.0 ^ falsified.0);
            if trail.value(other) == TRUE {
                watch.blocker = other;
                continue;
            }
            match rest.iter_mut().find(|literal| trail.value(**literal) != FALSE) {
                Some(&mut satisfied) if trail.value(satisfied) == TRUE => watch.blocker = satisfied,
                Some(open) => {
                    (*first, *second) = (other, std::mem::replace(open, falsified));
                    self.watches[second.index()].push(Watch { start, blocker: other });
                    position -= 1;
                    watches.swap_remove(position);
                }
                None if trail.value(other) == FALSE => {
                    return Err(Conflict(Entry { literal: other, reason: span }));
                }
                None => {
                    watch.blocker = other;
                    trail.assign(other, span);
                }
            }
        }
        Ok(())
    }

    /// Forgets all but the first `length` entries of the trail.
    pub(super) fn backtrack(&mut self, length: usize) {
        self.head = self.head.min(length);
    }

    /// Forgets the less useful half of the clauses, and more if the rest would fill half the store.
    /// No decision may stand, and propagation must be complete.
    pub(super) fn reduce(&mut self, trail: &Trail) {
        debug_assert_eq!(trail.level(), 0);
        let old = self.words.split_off(self.base);
        let mut ranked = Vec::with_capacity(self.count);
        for (glue, last_use, literals) in parse(&old) {
            // Fresh lists, or each would keep the most room that it ever needed.
            literals[..2].iter().for_each(|watched| self.watches[watched.index()] = Vec::new());
            if literals.iter().all(|&literal| trail.value(literal) != TRUE) {
                let idle = u64::from(self.now.wrapping_sub(last_use));
                let rank = u64::from(glue).pow(2).saturating_mul(idle + IDLE_GRACE);
                ranked.push((rank, glue, last_use, literals));
            }
        }
        ranked.sort_by_key(|&(rank, ..)| rank);
        let most = std::mem::take(&mut self.count) / 2;
        let mut open = Vec::new();
        for (_, glue, last_use, literals) in ranked {
            let has_room = self.count < most && self.words.len() - self.base < MOST_WORDS / 2;
            if has_room || glue == PERMANENT {
                open.clear();
                open.extend(literals.iter().filter(|&&literal| trail.value(literal) == OPEN));
                self.store(&open, glue, last_use);
            }
        }
    }

    #[cfg(test)]
    pub(super) fn learned(&self) -> impl Iterator<Item = &[Literal]> {
        parse(&self.words[self.base..]).map(|(.., literals)| literals)
    }
}

/// The glue, last use and literals of each clause in `words`.
fn parse(mut words: &[Literal]) -> impl Iterator<Item = (u32, u32, &[Literal])> {
    std::iter::from_fn(move || {
        let ([length, glue, last_use], rest) = words.split_first_chunk()?;
        let literals;
        (literals, words) = rest.split_at(length.index());
        Some((glue.0, last_use.0, literals))
    })
}
