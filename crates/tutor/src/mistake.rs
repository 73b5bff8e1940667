//! Where a player's digits or pencil marks have left the solution.

use ninefold_grid::{Cell, Digit, Grid, Plain};
use serde::Serialize;

use crate::progress::{Marks, Progress};
use crate::prose::{Words, list};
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
    /// If a wrong digit has cost another cell its true candidate: all the marked cells that must
    /// have the wrong digit back. To name only the true one would give it away.
    pub restore: Vec<Cell>,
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

/// The mistakes in `progress`, plainest kind first and then in reading order. A mark that was lost
/// through a wrong digit is no mistake of its own, but part of that digit's.
pub fn find(puzzle: &Plain, progress: &Progress, solution: &Grid, words: Words) -> Vec<Mistake> {
    let wrong = solution.filled().filter(|&(cell, digit)| !progress.allowed(cell).contains(digit));
    let (lost, own): (Vec<_>, Vec<_>) =
        wrong.partition(|&(cell, correct)| is_lost(puzzle, progress, cell, correct));
    let mistake = |(cell, correct): (Cell, Digit)| {
        let (kind, mut sentence) = judge(puzzle, progress, cell, &words.digit(correct), words);
        let mut restore = Vec::new();
        if let Some(digit) = progress.digits.get(cell) {
            if puzzle.shape().peers(cell).any(|peer| lost.contains(&(peer, digit))) {
                restore = rubbed_out_by(puzzle, progress, solution, cell, digit);
                let cells = list(&restore, "and");
                let digit = words.digit(digit);
                sentence += &format!(" Then put {digit} back in the pencil marks of {cells}.");
            }
            if progress.meaning == Marks::Partial && progress.has_lone_marks_as_digits {
                sentence += " (A cell with one digit counts as filled, so leave a lone mark out.)";
            }
        }
        Mistake { kind, cell, correct, restore, sentence }
    };
    let mut mistakes: Vec<Mistake> = own.into_iter().map(mistake).collect();
    mistakes.sort_by_key(|mistake| mistake.kind);
    mistakes
}

/// Whether `cell` lacks its `correct` digit as a mark because a peer wrongly holds that digit.
fn is_lost(puzzle: &Plain, progress: &Progress, cell: Cell, correct: Digit) -> bool {
    let mut holders =
        puzzle.shape().peers(cell).filter(|&peer| progress.digits.get(peer) == Some(correct));
    match progress.digits.get(cell) {
        _ if puzzle.givens().get(cell).is_some() || progress.meaning == Marks::Partial => false,
        None => holders.next().is_some(),
        // The loss may have left one mark, which reads as a digit.
        Some(_) => {
            progress.is_like_lone_mark(cell) && holders.any(|it| !progress.is_like_lone_mark(it))
        }
    }
}

/// The marked peers of `cell` that lack its wrong `digit`, though no right digit rules it out.
fn rubbed_out_by(
    puzzle: &Plain,
    progress: &Progress,
    solution: &Grid,
    cell: Cell,
    digit: Digit,
) -> Vec<Cell> {
    let shape = puzzle.shape();
    let holds_rightly = |peer| {
        let written = puzzle.givens().get(peer).or(progress.digits.get(peer));
        written == Some(digit) && solution.get(peer) == written
    };
    let lacks_mark = |peer| match progress.marks(peer) {
        Some(marks) => !marks.contains(digit),
        None => progress.is_like_lone_mark(peer) && progress.digits.get(peer) != Some(digit),
    };
    let could_hold =
        |peer| puzzle.candidates(peer).contains(digit) && !shape.peers(peer).any(holds_rightly);
    let mut cells: Vec<Cell> =
        shape.peers(cell).filter(|&peer| lacks_mark(peer) && could_hold(peer)).collect();
    cells.sort_unstable();
    cells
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
