//! A step in compact form. Rating needs only a step's difficulty and effect, so the common patterns
//! are a few integers each, and are turned into a [`Step`] only when it will be shown.

use crate::board::Board;
use crate::geometry::Geometry;
use crate::mask::Mask;
use crate::patterns::{Fish, HiddenSet, Locked, NakedSet, Wing};
use crate::{Candidate, Difficulty, Pattern, Step, Technique};

/// A pattern that removes candidates. `board` is always the one on which it was found.
pub(crate) trait Eliminator<G: Geometry>: Copy {
    fn grade(self) -> (Technique, Difficulty);

    fn pattern(self, board: &Board<G>) -> Pattern;

    /// Calls `remove` with each cell that loses candidates, and the digits that it loses.
    fn eliminations(self, board: &Board<G>, remove: impl FnMut(usize, G::Mask));

    fn step(self, board: &Board<G>) -> Step {
        let mut eliminations = Vec::new();
        self.eliminations(board, |cell, digits| {
            eliminations.extend(candidates(board.geometry, cell, digits));
        });
        Step::eliminating(self.grade(), self.pattern(board), eliminations)
    }
}

/// The `digits` in `cell`, as steps name them.
pub(crate) fn candidates<G: Geometry>(
    geometry: G,
    cell: usize,
    digits: G::Mask,
) -> impl Iterator<Item = Candidate> {
    digits.iter().map(move |digit| geometry.candidate(cell, digit))
}

impl Step {
    /// The step that places nothing.
    pub(crate) fn eliminating(
        (technique, difficulty): (Technique, Difficulty),
        pattern: Pattern,
        mut eliminations: Vec<Candidate>,
    ) -> Step {
        eliminations.sort_unstable();
        Step { technique, difficulty, pattern, placement: None, eliminations }
    }
}

/// A digit to place.
#[derive(Clone, Copy)]
pub(crate) struct Placement<M> {
    pub grade: (Technique, Difficulty),
    pub cell: usize,
    pub digit: usize,
    pub reason: Reason<M>,
}

/// Why a digit is placed. The number is the house in which it has no other place.
#[derive(Clone, Copy)]
pub(crate) enum Reason<M> {
    Naked,
    Hidden(usize),
    AfterLocked(Locked, usize),
    AfterHiddenSet(HiddenSet<M>),
}

/// What a rung of the ladder found.
pub(crate) enum Finding<M> {
    Placement(Placement<M>),
    Locked(Locked),
    NakedSet(NakedSet<M>),
    HiddenSet(HiddenSet<M>),
    Fish(Fish<M>),
    Wing(Wing),
    Step(Box<Step>),
}

/// A `match` on a finding, with one arm for all the eliminators.
macro_rules! match_finding {
    ($finding:expr, $placement:pat => $a:expr, $eliminator:pat => $b:expr, $step:pat => $c:expr $(,)?) => {
        match $finding {
            Finding::Placement($placement) => $a,
            Finding::Locked($eliminator) => $b,
            Finding::NakedSet($eliminator) => $b,
            Finding::HiddenSet($eliminator) => $b,
            Finding::Fish($eliminator) => $b,
            Finding::Wing($eliminator) => $b,
            Finding::Step($step) => $c,
        }
    };
}

impl<M: Mask> Finding<M> {
    pub fn grade<G: Geometry<Mask = M>>(&self) -> (Technique, Difficulty) {
        match_finding!(self,
            placement => placement.grade,
            eliminator => Eliminator::<G>::grade(*eliminator),
            step => (step.technique, step.difficulty),
        )
    }

    pub fn places(&self) -> bool {
        match_finding!(self, _ => true, _ => false, step => step.placement.is_some())
    }

    pub fn apply<G: Geometry<Mask = M>>(&self, board: &mut Board<G>) {
        match_finding!(self,
            placement => board.place(placement.cell, placement.digit),
            eliminator => eliminator.eliminations(&board.clone(), |cell, digits| {
                digits.iter().for_each(|digit| board.remove(cell, digit));
            }),
            step => board.apply(step),
        )
    }

    pub fn into_step<G: Geometry<Mask = M>>(self, board: &Board<G>) -> Step {
        match_finding!(self,
            placement => placement.step(board),
            eliminator => eliminator.step(board),
            step => *step,
        )
    }
}

impl<M> From<Step> for Finding<M> {
    fn from(step: Step) -> Finding<M> {
        Finding::Step(Box::new(step))
    }
}

impl<M: Mask> Placement<M> {
    fn step<G: Geometry<Mask = M>>(self, board: &Board<G>) -> Step {
        let geometry = board.geometry;
        let direct =
            |cause, house| Pattern::Direct { cause: Box::new(cause), house: geometry.house(house) };
        let pattern = match self.reason {
            Reason::Naked => Pattern::NakedSingle,
            Reason::Hidden(house) => Pattern::HiddenSingle { house: geometry.house(house) },
            Reason::AfterLocked(locked, house) => direct(locked.pattern(board), house),
            Reason::AfterHiddenSet(set) => direct(set.pattern(board), set.house),
        };
        let (technique, difficulty) = self.grade;
        let placement = Some(geometry.candidate(self.cell, self.digit));
        Step { technique, difficulty, pattern, placement, eliminations: Vec::new() }
    }
}
