//! Steps inside a chain: the patterns and inner chains that its eliminations have brought about.

use std::ops::ControlFlow::{self, Continue};

use ninefold_grid::{Cell, Digit, DigitSet, House};
use ninefold_run::Stop;

use super::literal::Literal;
use super::shortlist::Keep;
use super::{Argument, Chains, Family};
use crate::board::Board;
use crate::effort::Effort;
use crate::finding::Eliminator;
use crate::geometry::Geometry;
use crate::mask::Mask;
use crate::patterns::locked::{CLAIMING, POINTING};
use crate::patterns::{fish, locked, sets};
use crate::{Cause, Chain, Pattern, Proof, Step};

/// A step that holds under a chain's assumption.
pub(super) struct Lemma {
    pub step: Step,
    /// The nodes that it adds to the chain's. A pattern adds none.
    pub complexity: usize,
}

impl Lemma {
    /// Whether both are the same inner chain, which then counts once.
    pub fn repeats(&self, other: &Lemma) -> bool {
        fn statements(step: &Step) -> impl Iterator<Item = (crate::Candidate, bool)> {
            let nodes = chains(&step.pattern).iter().flat_map(|chain| &chain.nodes);
            nodes.map(|node| (node.candidate, node.holds))
        }
        self.complexity == other.complexity && statements(&self.step).eq(statements(&other.step))
    }
}

fn chains(pattern: &Pattern) -> &[Chain] {
    match pattern {
        Pattern::Chains(proof) => proof.chains(),
        _ => &[],
    }
}

/// Every step of the first kind that has any: four kinds of pattern, then the `inner` families.
pub(super) fn find<G: Geometry>(
    board: &Board<G>,
    inner: &[Family],
    chains: &mut Chains,
    effort: &mut Effort,
) -> Result<Vec<Lemma>, Stop> {
    let mut lemmas = Vec::new();
    effort.spend(8 * board.geometry.cells().len())?;
    for crossings in [POINTING, CLAIMING] {
        _ = locked::each(board, crossings, |found| add(&mut lemmas, found.step(board)));
    }
    if lemmas.is_empty() {
        _ = sets::each_hidden(board, 2, |found| add(&mut lemmas, found.step(board)));
    }
    if lemmas.is_empty() {
        _ = sets::each_naked(board, 2, |found| add(&mut lemmas, found.step(board)));
    }
    if lemmas.is_empty() {
        _ = fish::each(board, 2, |found| add(&mut lemmas, found.step(board)));
    }
    for &family in inner {
        if lemmas.is_empty() {
            let found = chains.search(board, family, Keep::EachConclusion, effort)?.into_iter();
            lemmas.extend(found.map(|Argument { step, complexity }| Lemma { step, complexity }));
        }
    }
    Ok(lemmas)
}

fn add(lemmas: &mut Vec<Lemma>, step: Step) -> ControlFlow<()> {
    lemmas.push(Lemma { step, complexity: 0 });
    Continue(())
}

/// The eliminations between two boards that a step on the later one rests on.
pub(super) struct Premises<'a, G: Geometry> {
    before: &'a Board<G>,
    now: &'a Board<G>,
    found: Vec<Literal>,
}

impl<'a, G: Geometry> Premises<'a, G> {
    pub fn of(step: &Step, before: &'a Board<G>, now: &'a Board<G>) -> Vec<Literal> {
        let mut premises = Premises { before, now, found: Vec::new() };
        premises.pattern(&step.pattern);
        premises.found
    }

    fn pattern(&mut self, pattern: &Pattern) {
        let all = DigitSet::all(self.now.geometry.shape());
        match pattern {
            Pattern::Locked { digit, base, cover, .. } => self.house(*base, *digit, &[*cover]),
            Pattern::Fish { digit, bases, covers, .. } => {
                bases.iter().for_each(|&base| self.house(base, *digit, covers));
            }
            Pattern::NakedSet { cells, digits, .. } => {
                cells.iter().for_each(|&cell| self.cell(cell, all - *digits));
            }
            Pattern::HiddenSet { house, digits, .. } => {
                digits.iter().for_each(|digit| self.house(*house, digit, &[]));
            }
            Pattern::Chains(proof) => self.proof(proof, all),
            _ => unreachable!("no other pattern is looked for inside a chain"),
        }
    }

    fn proof(&mut self, proof: &Proof, all: DigitSet) {
        match *proof {
            Proof::Cell { cell, .. } => self.cell(cell, all),
            Proof::House { house, digit, .. } => self.house(house, digit, &[]),
            _ => {}
        }
        // A cycle is read both ways, so on this scale the groups of all its links count as premises.
        let is_cycle = matches!(proof, Proof::Cycle(_));
        for node in proof.chains().iter().flat_map(|chain| &chain.nodes) {
            match node.cause {
                Cause::Step(ref step) => self.pattern(&step.pattern),
                Cause::Cell if node.holds || is_cycle => self.cell(node.candidate.cell, all),
                Cause::House(house) if node.holds || is_cycle => {
                    self.house(house, node.candidate.digit, &[]);
                }
                _ => {}
            }
        }
    }

    /// Notes those of `digits` that `cell` has lost.
    fn cell(&mut self, cell: Cell, digits: DigitSet) {
        let cell = self.now.geometry.shape().index_of(cell);
        let lost = self.before.candidates(cell) & !self.now.candidates(cell);
        (lost & G::Mask::from_digits(digits)).iter().for_each(|digit| self.note(cell, digit));
    }

    /// Notes the places that `digit` has lost in `house`, outside the `covers`.
    fn house(&mut self, house: House, digit: Digit, covers: &[House]) {
        let (geometry, digit) = (self.now.geometry, digit.index());
        let house = geometry.house_index(house);
        let lost = self.before.places(house, digit) & !self.now.places(house, digit);
        for cell in geometry.cells_at(house, lost) {
            if geometry.slots(cell).iter().all(|slot| !covers.contains(&geometry.house(slot.house)))
            {
                self.note(cell, digit);
            }
        }
    }

    fn note(&mut self, cell: usize, digit: usize) {
        let premise = !Literal::new(self.now.geometry, cell, digit);
        if !self.found.contains(&premise) {
            self.found.push(premise);
        }
    }
}
