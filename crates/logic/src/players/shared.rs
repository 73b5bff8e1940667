//! The techniques that the players' ladder shares with the rating's, whose searches it reuses.

use std::ops::ControlFlow;

use ninefold_run::Stop;

use super::Player;
use super::found::Choice;
use crate::Technique::{self, *};
use crate::board::Board;
use crate::chains::Family;
use crate::finding::{Eliminator, candidates};
use crate::geometry::{Geometry, Kind};
use crate::mask::Mask;
use crate::patterns::unique::{Edition, bug, loops};
use crate::patterns::{fish, locked, sets, wings};
use crate::{Difficulty, Pattern, Step};

/// The families of nested forcing chains, the simplest first.
const NESTED: &[Family] = &[
    Family::NESTING_SIMPLE,
    Family::NESTING_MULTIPLE,
    Family::Aided(&[Family::Dynamic]),
    Family::Aided(&[Family::PLUS]),
    Family::Aided(&[Family::NESTING_SIMPLE]),
    Family::Aided(&[Family::NESTING_MULTIPLE]),
];

impl Player<'_, '_> {
    /// The steps of `technique`, or `None` if it has a search of its own.
    pub(super) fn shared_choices<G: Geometry>(
        &mut self,
        board: &Board<G>,
        technique: Technique,
    ) -> Result<Option<Vec<Choice>>, Stop> {
        let mut steps = Vec::new();
        let mut keep = |step| {
            steps.push(step);
            ControlFlow::<()>::Continue(())
        };
        let size = match technique {
            NakedTriplet | HiddenTriplet | Swordfish | XyzWing => 3,
            NakedQuad | HiddenQuad | Jellyfish => 4,
            _ => 2,
        };
        let _ = match technique {
            LastCell | HiddenSingle | NakedSingle => singles(board, technique).try_for_each(keep),
            Pointing => locked::each(board, locked::POINTING, |it| keep(it.step(board))),
            Claiming => locked::each(board, locked::CLAIMING, |it| keep(it.step(board))),
            NakedPair | NakedTriplet | NakedQuad => {
                sets::each_naked(board, size, |it| keep(in_every_house(board, it.step(board))))
            }
            HiddenPair | HiddenTriplet | HiddenQuad => {
                sets::each_hidden(board, size, |it| keep(it.step(board)))
            }
            XWing | Swordfish | Jellyfish => fish::each(board, size, |it| keep(it.step(board))),
            XyWing | XyzWing => {
                wings::all(board, size).iter().map(|it| it.step(board)).try_for_each(keep)
            }
            Bug => bug::first(board, Edition::Original).into_iter().try_for_each(keep),
            UniqueLoop => {
                let step = loops::easiest(board, Edition::Original, self.effort)?;
                step.filter(|it| it.technique == UniqueLoop).into_iter().try_for_each(keep)
            }
            _ if technique.is_forcing() => {
                self.forcing(board, technique)?.into_iter().try_for_each(keep)
            }
            _ => return Ok(None),
        };
        let size_of = |step: &Step| match &step.pattern {
            Pattern::Chains(proof) => proof.chains().iter().map(|chain| chain.nodes.len()).sum(),
            Pattern::Fish { cells, .. } | Pattern::UniqueLoop { cells, .. } => cells.len(),
            _ => size,
        };
        Ok(Some(steps.into_iter().map(|step| Choice { size: size_of(&step), step }).collect()))
    }

    fn forcing<G: Geometry>(
        &mut self,
        board: &Board<G>,
        technique: Technique,
    ) -> Result<Vec<Step>, Stop> {
        let families = match technique {
            ForcingChain => &[Family::Simple],
            Nishio => &[Family::Nishio],
            DynamicForcingChains => &[Family::Dynamic],
            DynamicPlusForcingChains => &[Family::PLUS],
            NestedForcingChains => NESTED,
            _ => {
                let mut steps =
                    self.chains.for_each_conclusion(board, Family::Multiple, self.effort)?;
                steps.retain(|step| step.technique == technique);
                return Ok(steps);
            }
        };
        for &family in families {
            if let Some(step) = self.chains.simplest(board, family, self.effort)? {
                // The scale has five names for simple chains. Here those mean other patterns.
                let difficulty = step.difficulty.max(technique.least_difficulty());
                return Ok(vec![Step { technique, difficulty, ..step }]);
            }
        }
        Ok(Vec::new())
    }
}

/// The singles of one kind. Hidden ones come in boxes first, where they are easiest to see.
pub(super) fn singles<G: Geometry>(
    board: &Board<G>,
    technique: Technique,
) -> impl Iterator<Item = Step> {
    let geometry = board.geometry;
    let step = move |difficulty, pattern, cell, digit| {
        let placement = Some(geometry.candidate(cell, digit));
        Step { technique, difficulty, pattern, placement, eliminations: Vec::new() }
    };
    let cells = geometry.cells().take_while(move |_| technique == NakedSingle);
    let naked = cells.filter(|&cell| board.candidates(cell).is_single()).map(move |cell| {
        step(
            technique.least_difficulty(),
            Pattern::NakedSingle,
            cell,
            board.candidates(cell).first(),
        )
    });
    let houses = geometry.houses().filter(move |&house| match technique {
        LastCell => board.empty(house).is_single(),
        _ => technique == HiddenSingle,
    });
    let hidden = houses.flat_map(move |house| {
        let is_line = technique == HiddenSingle && house >= geometry.houses_of_kind(Kind::Box).end;
        let difficulty = if is_line { Difficulty(15) } else { technique.least_difficulty() };
        let digits =
            (0..geometry.size()).filter(move |&digit| board.places(house, digit).is_single());
        digits.map(move |digit| {
            let cell = geometry.cell_at(house, board.places(house, digit).first());
            step(difficulty, Pattern::HiddenSingle { house: geometry.house(house) }, cell, digit)
        })
    });
    naked.chain(hidden)
}

/// Adds what a naked set removes from a second house, if its cells share a line and a box.
fn in_every_house<G: Geometry>(board: &Board<G>, mut step: Step) -> Step {
    let Pattern::NakedSet { cells, digits, .. } = &step.pattern else { return step };
    let (geometry, shape) = (board.geometry, board.geometry.shape());
    let peers = shape.peers(cells[0]).map(|peer| shape.index_of(peer));
    let victims =
        peers.filter(|&peer| cells.iter().all(|&it| geometry.sees(peer, shape.index_of(it))));
    let lost =
        |cell| candidates(geometry, cell, board.candidates(cell) & G::Mask::from_digits(*digits));
    step.eliminations = victims.flat_map(lost).collect();
    step.eliminations.sort_unstable();
    step
}
