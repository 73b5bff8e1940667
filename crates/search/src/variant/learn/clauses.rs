//! The clauses, each watched by its first two literals.

use super::trail::{Literal, Reason, Trail};

/// How many learned clauses are kept at first, and how many more after each reduction.
const FIRST_LIMIT: usize = 3000;
const LIMIT_GROWTH: usize = 300;

/// A learned clause whose literals span no more decision levels than this is never forgotten.
const LASTING_GLUE: u32 = 2;

struct Clause {
    start: u32,
    length: u32,
    /// How many decision levels its literals spanned when it was learned; 0 if it is one of the puzzle's own.
    glue: u32,
    /// Whether it has been part of a conflict since the last reduction.
    is_used: bool,
}

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// Another of its literals. While that is true, the clause need not be read.
    blocker: Literal,
}

pub(super) struct Clauses {
    clauses: Vec<Clause>,
    literals: Vec<Literal>,
    /// By literal: the clauses to look at when it becomes false.
    watches: Vec<Vec<Watch>>,
    learned: usize,
    limit: usize,
}

impl Clauses {
    pub fn new(variables: usize) -> Clauses {
        Clauses {
            clauses: Vec::new(),
            literals: Vec::new(),
            watches: vec![Vec::new(); 2 * variables],
            learned: 0,
            limit: FIRST_LIMIT,
        }
    }

    /// It must have at least two literals, and the first two must be the last to have become false.
    pub fn add(&mut self, literals: &[Literal], glue: u32) -> u32 {
        let clause = self.clauses.len() as u32;
        self.clauses.push(Clause {
            start: self.literals.len() as u32,
            length: literals.len() as u32,
            glue,
            is_used: false,
        });
        self.literals.extend_from_slice(literals);
        self.watches[literals[0].index()].push(Watch { clause, blocker: literals[1] });
        self.watches[literals[1].index()].push(Watch { clause, blocker: literals[0] });
        self.learned += usize::from(glue > LASTING_GLUE);
        clause
    }

    /// The false literals of a clause that has made its first one true.
    pub fn use_as_reason(&mut self, clause: u32) -> &[Literal] {
        let clause = &mut self.clauses[clause as usize];
        clause.is_used = true;
        &self.literals[clause.start as usize..][1..clause.length as usize]
    }

    /// Looks at the clauses that watch the opposite of `literal`, which has become true.
    pub fn propagate(
        &mut self,
        literal: Literal,
        trail: &mut Trail,
        cost: &mut usize,
    ) -> Result<(), Vec<Literal>> {
        let falsified = !literal;
        let mut watches = std::mem::take(&mut self.watches[falsified.index()]);
        let mut conflict = None;
        *cost += 4 + 2 * watches.len();
        watches.retain_mut(|watch| {
            if trail.is_true(watch.blocker) || conflict.is_some() {
                return true;
            }
            let Clause { start, length, .. } = self.clauses[watch.clause as usize];
            let literals = &mut self.literals[start as usize..][..length as usize];
            if literals[0] == falsified {
                literals.swap(0, 1);
            }
            watch.blocker = literals[0];
            if trail.is_true(literals[0]) {
                return true;
            }
            if let Some(free) = literals[2..].iter().position(|&other| !trail.is_true(!other)) {
                literals.swap(1, 2 + free);
                self.watches[literals[1].index()].push(*watch);
                return false;
            }
            match trail.is_true(!literals[0]) {
                true => conflict = Some(literals.to_vec()),
                false => trail.assign(literals[0], Reason::Clause(watch.clause)),
            }
            true
        });
        self.watches[falsified.index()] = watches;
        conflict.map_or(Ok(()), Err)
    }

    /// Forgets the less useful half of the learned clauses, if there are many. This renumbers the rest, so no
    /// decision may be in force: the reasons of what is true before any are never asked for.
    pub fn reduce_if_full(&mut self) {
        if self.learned < self.limit {
            return;
        }
        let mut clauses = std::mem::take(&mut self.clauses);
        let literals = std::mem::take(&mut self.literals);
        clauses.sort_by_key(|clause| {
            (clause.glue > LASTING_GLUE, !clause.is_used, clause.glue, clause.length)
        });
        clauses.truncate(clauses.len() - self.learned / 2);
        self.watches.iter_mut().for_each(Vec::clear);
        self.learned = 0;
        self.limit += LIMIT_GROWTH;
        for Clause { start, length, glue, .. } in clauses {
            self.add(&literals[start as usize..][..length as usize], glue);
        }
    }
}
