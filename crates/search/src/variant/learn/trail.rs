//! The literals that are true, in the order in which they became so.

use std::ops::Not;

/// That a candidate is its cell's digit, or that it is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Literal(u32);

impl Literal {
    /// The variable of a candidate is `cell * size + digit`.
    pub fn holds(variable: usize) -> Literal {
        Literal(2 * variable as u32)
    }

    pub fn variable(self) -> usize {
        self.index() / 2
    }

    pub fn is_positive(self) -> bool {
        self.0 & 1 == 0
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Literal;

    fn not(self) -> Literal {
        Literal(self.0 ^ 1)
    }
}

/// Why a literal is true.
#[derive(Clone, Copy)]
pub(super) enum Reason {
    /// It is a decision, or is true before any.
    Decided,
    /// This true literal rules the candidate out: it is in the same cell, or is a peer's.
    Implied(Literal),
    Clause(u32),
    /// A lazy constraint removed the candidate from its cell at this place.
    Lazy {
        index: u32,
        place: u16,
    },
}

#[derive(Clone, Copy)]
struct Assignment {
    reason: Reason,
    level: u32,
    position: u32,
    /// The value that it has or last had.
    is_positive: bool,
}

pub(super) struct Trail {
    /// By cell: the candidates that are not false.
    pub digits: Vec<u32>,
    pub size: usize,
    literals: Vec<Literal>,
    /// By literal.
    is_true: Vec<bool>,
    /// By variable.
    assignments: Vec<Assignment>,
    /// The position of each decision.
    decisions: Vec<usize>,
    propagated: usize,
}

impl Trail {
    pub fn new(cells: usize, size: usize) -> Trail {
        let unassigned =
            Assignment { reason: Reason::Decided, level: 0, position: 0, is_positive: true };
        Trail {
            digits: vec![u32::MAX >> (32 - size); cells],
            size,
            literals: Vec::new(),
            is_true: vec![false; 2 * cells * size],
            assignments: vec![unassigned; cells * size],
            decisions: Vec::new(),
            propagated: 0,
        }
    }

    pub fn len(&self) -> usize {
        self.literals.len()
    }

    pub fn at(&self, position: usize) -> Literal {
        self.literals[position]
    }

    /// How many decisions are in force.
    pub fn level(&self) -> u32 {
        self.decisions.len() as u32
    }

    #[inline]
    pub fn is_true(&self, literal: Literal) -> bool {
        self.is_true[literal.index()]
    }

    /// Whether it was true when the trail had `length` literals.
    #[inline]
    pub fn was_true(&self, literal: Literal, length: usize) -> bool {
        self.is_true(literal) && self.position_of(literal) < length
    }

    pub fn level_of(&self, literal: Literal) -> u32 {
        self.assignments[literal.variable()].level
    }

    pub fn position_of(&self, literal: Literal) -> usize {
        self.assignments[literal.variable()].position as usize
    }

    pub fn reason_of(&self, literal: Literal) -> Reason {
        self.assignments[literal.variable()].reason
    }

    pub fn saved_phase(&self, variable: usize) -> Literal {
        if self.assignments[variable].is_positive {
            Literal::holds(variable)
        } else {
            !Literal::holds(variable)
        }
    }

    pub fn decisions(&self) -> impl Iterator<Item = Literal> {
        self.decisions.iter().map(|&position| self.literals[position])
    }

    pub fn decide(&mut self, literal: Literal) {
        self.decisions.push(self.len());
        self.assign(literal, Reason::Decided);
    }

    /// The literal must have no value yet.
    #[inline]
    pub fn assign(&mut self, literal: Literal, reason: Reason) {
        let variable = literal.variable();
        let is_positive = literal.is_positive();
        self.assignments[variable] =
            Assignment { reason, level: self.level(), position: self.len() as u32, is_positive };
        self.is_true[literal.index()] = true;
        self.literals.push(literal);
        if !is_positive {
            self.digits[variable / self.size] &= !(1 << (variable % self.size));
        }
    }

    /// Makes `literal` true because `cause` is. If it is false, the two make a conflict.
    #[inline]
    pub fn imply(&mut self, literal: Literal, cause: Literal) -> Result<(), Vec<Literal>> {
        if self.is_true(!literal) {
            return Err(vec![literal, !cause]);
        }
        if !self.is_true(literal) {
            self.assign(literal, Reason::Implied(cause));
        }
        Ok(())
    }

    pub fn next_to_propagate(&mut self) -> Option<Literal> {
        self.literals.get(self.propagated).copied().inspect(|_| self.propagated += 1)
    }

    /// Undoes every decision after the first `level`.
    pub fn backtrack(&mut self, level: u32) {
        let Some(&length) = self.decisions.get(level as usize) else { return };
        for literal in self.literals.drain(length..) {
            self.is_true[literal.index()] = false;
            self.digits[literal.variable() / self.size] |= 1 << (literal.variable() % self.size);
        }
        self.decisions.truncate(level as usize);
        self.propagated = length;
    }
}
