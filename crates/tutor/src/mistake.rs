//! Where a player's digits or pencil marks have left the solution.

use ninefold_grid::{Cell, Digit, Grid, Plain};
use serde::Serialize;

use crate::progress::Progress;
use crate::prose::Words;
use crate::sheet::shared_house;

/// One cell that cannot be completed as it stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "crate::json::FlatMistake")]
pub struct Mistake {
    /// What went wrong.
    pub kind: MistakeKind,
    /// Where.
    pub cell: Cell,
    /// The solution's digit.
    pub correct: Digit,
    /// What is wrong, and how to mend it.
    pub sentence: String,
}

/// What went wrong, from the plainest to see to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum MistakeKind {
    /// A given has been written over.
    ChangedGiven,
    /// A wrong digit is in a house twice.
    Clash,
    /// A wrong digit clashes with no other digit.
    WrongDigit,
    /// The solution's digit is not among a cell's pencil marks.
    MissingCandidate,
}

impl MistakeKind {
    /// Its name. Scripts rely on these.
    pub const fn name(self) -> &'static str {
        match self {
            MistakeKind::ChangedGiven => "changed-given",
            MistakeKind::Clash => "clash",
            MistakeKind::WrongDigit => "wrong-digit",
            MistakeKind::MissingCandidate => "missing-candidate",
        }
    }
}

impl Mistake {
    /// What is wrong, without the correct digit unless that is a given.
    pub(crate) fn outline(&self) -> String {
        let cell = self.cell;
        match self.kind {
            MistakeKind::ChangedGiven => self.sentence.clone(),
            MistakeKind::Clash | MistakeKind::WrongDigit => {
                format!("The digit in {cell} is wrong.")
            }
            MistakeKind::MissingCandidate => {
                format!("The right digit is missing from the pencil marks of {cell}.")
            }
        }
    }
}

/// The mistakes in `progress`, plainest kind first and then in reading order.
pub fn find(puzzle: &Plain, progress: &Progress, solution: &Grid, words: Words) -> Vec<Mistake> {
    let wrong = solution.filled().filter(|&(cell, digit)| !progress.allowed(cell).contains(digit));
    let mut mistakes: Vec<Mistake> = wrong
        .map(|(cell, correct)| {
            let (kind, sentence) = judge(puzzle, progress, cell, &words.digit(correct), words);
            Mistake { kind, cell, correct, sentence }
        })
        .collect();
    mistakes.sort_by_key(|mistake| mistake.kind);
    mistakes
}

fn judge(
    puzzle: &Plain,
    progress: &Progress,
    cell: Cell,
    correct: &str,
    words: Words,
) -> (MistakeKind, String) {
    if puzzle.givens().get(cell).is_some() {
        let found = words.any_digit(progress.allowed(cell));
        let sentence = format!("The puzzle gives {correct} in {cell}, but you have {found} there.");
        return (MistakeKind::ChangedGiven, sentence);
    }
    let Some(digit) = progress.digits.get(cell) else {
        let sentence =
            format!("{correct} is missing from the pencil marks of {cell}. Put it back.");
        return (MistakeKind::MissingCandidate, sentence);
    };
    let shape = puzzle.shape();
    let twin = [puzzle.givens(), progress.digits]
        .iter()
        .find_map(|grid| shape.peers(cell).find(|&peer| grid.get(peer) == Some(digit)));
    let wrong = format!("The {} in {cell} is wrong", words.digit(digit));
    match twin.and_then(|twin| Some((twin, shared_house(shape, cell, twin)?))) {
        Some((twin, house)) => (
            MistakeKind::Clash,
            format!("{wrong}: {house} has another in {twin}. It should be {correct}."),
        ),
        None if !puzzle.candidates(cell).contains(digit) => (
            MistakeKind::WrongDigit,
            format!("{wrong}: the puzzle's own pencil marks rule it out. It should be {correct}."),
        ),
        None => (
            MistakeKind::WrongDigit,
            format!("{wrong}, though it clashes with nothing yet. It should be {correct}."),
        ),
    }
}
