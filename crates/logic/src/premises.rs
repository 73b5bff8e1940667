//! Which earlier eliminations a step needs, so that a path or a hint can leave the others out.

use ninefold_grid::{House, Shape};

use crate::{Candidate, Cause, ColourRule, Node, Pattern, Proof, Step, StrongLink, Within};

impl Step {
    /// Whether it might not hold if the candidate `gone` were still there.
    pub fn rests_on(&self, shape: Shape, gone: Candidate) -> bool {
        Absence { shape, gone }.supports(self, &self.pattern)
    }
}

/// That a candidate is gone. Where it is unclear whether that matters, it is taken to.
#[derive(Clone, Copy)]
struct Absence {
    shape: Shape,
    gone: Candidate,
}

impl Absence {
    fn supports(self, step: &Step, pattern: &Pattern) -> bool {
        let Candidate { cell, digit } = self.gone;
        let is_placed_digit = step.placement.is_some_and(|placed| placed.digit == digit);
        match pattern {
            Pattern::HiddenSingle { house } => is_placed_digit && self.is_in(*house),
            Pattern::NakedSingle => step.placement.is_some_and(|placed| placed.cell == cell),
            Pattern::Locked { digit: locked, base, .. } => *locked == digit && self.is_in(*base),
            Pattern::NakedSet { cells, .. } => cells.contains(&cell),
            Pattern::HiddenSet { house, digits, .. } => {
                digits.contains(digit) && self.is_in(*house)
            }
            Pattern::Direct { cause, house } => {
                self.supports(step, cause) || is_placed_digit && self.is_in(*house)
            }
            Pattern::Fish { digit: fished, bases, .. }
            | Pattern::FinnedFish { digit: fished, bases, .. } => {
                *fished == digit && bases.iter().any(|&base| self.is_in(base))
            }
            Pattern::Wing { pivot, pincers, .. } => *pivot == cell || pincers.contains(&cell),
            Pattern::UniqueLoop { cells, set, .. } => {
                cells.contains(&cell) || set.as_ref().is_some_and(|set| self.supports(step, set))
            }
            Pattern::Bug { .. } => true,
            Pattern::AlignedExclusion { cells, excluders } => {
                cells.contains(&cell) || excluders.contains(&cell)
            }
            Pattern::HiddenRectangle { cells, digit: confined, houses, .. } => {
                cells.contains(&cell)
                    || *confined == digit && houses.iter().any(|&it| self.is_in(it))
            }
            Pattern::Colouring { links, rule, .. } => {
                *rule == ColourRule::Empties(cell) || links.iter().any(|&link| self.pairs(link))
            }
            Pattern::Aic { links, .. } => links.iter().any(|link| self.strengthens(link)),
            Pattern::AlsChain { sets, .. } => sets.iter().any(|set| set.cells.contains(&cell)),
            Pattern::DeathBlossom { stem, petals, .. } => {
                *stem == cell || petals.iter().any(|(_, set)| set.cells.contains(&cell))
            }
            Pattern::SueDeCoq { core, sides } => {
                core.contains(&cell) || sides.iter().any(|side| side.cells.contains(&cell))
            }
            Pattern::Chains(proof) => {
                let completes_cases = match proof {
                    Proof::Cell { cell: split, .. } => *split == cell,
                    Proof::House { house, digit: split, .. } => {
                        *split == digit && self.is_in(*house)
                    }
                    _ => false,
                };
                let mut nodes = proof.chains().iter().flat_map(|chain| &chain.nodes);
                completes_cases || nodes.any(|node| self.leads_to(node))
            }
        }
    }

    /// Whether it helps to leave two candidates the only ones of their cell or of a house.
    fn pairs(self, [one, other]: [Candidate; 2]) -> bool {
        if one.cell == other.cell {
            return one.cell == self.gone.cell;
        }
        let is_shared = |house: House| self.shape.houses_of(other.cell).contains(&house);
        one.digit == self.gone.digit
            && self.shape.houses_of(one.cell).into_iter().any(|it| is_shared(it) && self.is_in(it))
    }

    fn strengthens(self, link: &StrongLink) -> bool {
        match &link.within {
            Within::Cell => link.from.cells.contains(&self.gone.cell),
            Within::House(house) => link.from.digit == self.gone.digit && self.is_in(*house),
            Within::Als(set) => set.cells.contains(&self.gone.cell),
        }
    }

    fn leads_to(self, node: &Node) -> bool {
        match &node.cause {
            Cause::Assumption => false,
            Cause::Cell => node.holds && node.candidate.cell == self.gone.cell,
            Cause::House(house) => {
                node.holds && node.candidate.digit == self.gone.digit && self.is_in(*house)
            }
            Cause::Step(inner) => self.supports(inner, &inner.pattern),
        }
    }

    fn is_in(self, house: House) -> bool {
        self.shape.houses_of(self.gone.cell).contains(&house)
    }
}
