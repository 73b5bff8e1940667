//! Short learned clauses, passed between the learners of one puzzle.

use std::collections::VecDeque;
use std::sync::Mutex;

use super::literal::Literal;
use ninefold_run::sync::unpoisoned;

/// How many clauses are kept. A learner that falls further behind misses some, which is harmless.
const CAPACITY: usize = 4096;

/// The latest clauses that learners of the same presolved puzzle have offered.
#[derive(Default)]
pub(crate) struct Exchange(Mutex<Log>);

#[derive(Default)]
struct Log {
    latest: VecDeque<SharedClause>,
    /// How many clauses were ever offered.
    total: u64,
}

#[derive(Clone)]
pub(super) struct SharedClause {
    pub(super) literals: Vec<Literal>,
    pub(super) glue: u32,
}

impl Exchange {
    /// Takes the clauses in `offered`, and returns those offered by others since the call that set
    /// `seen`.
    pub(super) fn trade(
        &self,
        offered: &mut Vec<SharedClause>,
        seen: &mut u64,
    ) -> Vec<SharedClause> {
        let mut log = unpoisoned(self.0.lock());
        let unseen = (log.total - *seen).min(log.latest.len() as u64) as usize;
        let news = log.latest.range(log.latest.len() - unseen..).cloned().collect();
        log.total += offered.len() as u64;
        log.latest.extend(offered.drain(..));
        let excess = log.latest.len().saturating_sub(CAPACITY);
        log.latest.drain(..excess);
        *seen = log.total;
        news
    }
}
