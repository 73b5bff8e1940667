//! Wings of four and five cells: the WXYZ-wing and the VWXYZ-wing.
//!
//! The body is an almost locked set: cells of one house with one digit more than there are cells.
//! The tip is a cell of two of those digits, x and z, that sees every x in the body. If the tip is x,
//! the body is locked and holds z. So z is in the tip or the body. If the tip sees every z too, the
//! wing is doubly linked, and holds each of its digits exactly once.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use ninefold_grid::Digit;
use ninefold_run::Stop;

use super::seeing_all;
use crate::board::Board;
use crate::effort::Effort;
use crate::geometry::Geometry;
use crate::mask::Mask;
use crate::patterns::subsets;
use crate::{Als, Candidate, Difficulty, Pattern, Step, Technique};

/// The easiest wing of `size` cells.
pub(crate) fn easiest<G: Geometry>(
    board: &Board<G>,
    size: usize,
    effort: &mut Effort,
) -> Result<Option<Step>, Stop> {
    let geometry = board.geometry;
    let tips: Vec<usize> = geometry.cells().filter(|&it| board.candidates(it).len() == 2).collect();
    let mut best: Option<(Rank, Step)> = None;
    for house in geometry.houses() {
        let digits_at = |place| board.candidates_at(house, place);
        let members = subsets::eligible(board.empty(house), size, digits_at);
        // A large grid's house has very many subsets, most of which are never visited.
        effort.spend(members.len().pow(size as u32 / 2))?;
        let visit = |places, digits: G::Mask| {
            let mut body: Vec<usize> = geometry.cells_at(house, places).collect();
            body.sort_unstable();
            for &tip in &tips {
                if board.candidates(tip).is_within(digits) && !body.contains(&tip) {
                    Wing { board, body: &body, digits, tip }.offer(&mut best);
                }
            }
            effort.spend(tips.len()).map_or_else(ControlFlow::Break, ControlFlow::Continue)
        };
        let search = subsets::each(members, size - 1, (G::Mask::EMPTY, size), digits_at, visit);
        search.break_value().map_or(Ok(()), Err)?;
    }
    Ok(best.map(|(_, step)| step))
}

/// The least is taken.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    rating: u8,
    eliminations: Reverse<usize>,
    needs_both_links: Reverse<bool>,
    /// The most candidates in one cell of the body.
    widest: Reverse<usize>,
    body_candidates: Reverse<usize>,
    body: Vec<usize>,
    tip: usize,
}

struct Wing<'a, G: Geometry> {
    board: &'a Board<G>,
    body: &'a [usize],
    digits: G::Mask,
    tip: usize,
}

impl<G: Geometry> Wing<'_, G> {
    fn offer(&self, best: &mut Option<(Rank, Step)>) {
        let geometry = self.board.geometry;
        let tip_digits = self.board.candidates(self.tip);
        let links =
            tip_digits.filter(|it| self.body_with(it).all(|at| geometry.sees(self.tip, at)));
        let held = match links.len() {
            0 => return,
            1 => tip_digits & !links,
            _ => self.digits,
        };
        let eliminations: Vec<Candidate> = held.iter().flat_map(|it| self.victims(it)).collect();
        let Some(first) = eliminations.first().map(|it| it.digit) else { return };
        let widths = self.body.iter().map(|&cell| self.board.candidates(cell).len());
        let widest = widths.clone().max().unwrap_or_default();
        let (technique, rating) = grade(self.digits.len(), widest);
        let needs_both_links =
            !tip_digits.has(first.index()) || eliminations.iter().any(|it| it.digit != first);
        let rank = Rank {
            rating,
            eliminations: Reverse(eliminations.len()),
            needs_both_links: Reverse(needs_both_links),
            widest: Reverse(widest),
            body_candidates: Reverse(widths.sum()),
            body: self.body.to_vec(),
            tip: self.tip,
        };
        if best.as_ref().is_none_or(|(best, _)| rank < *best) {
            let sets = vec![
                Als { cells: geometry.named([self.tip]), digits: tip_digits.to_digits() },
                Als { cells: geometry.named(rank.body.clone()), digits: self.digits.to_digits() },
            ];
            let links = links.iter().map(Digit::from_index).collect();
            let pattern = Pattern::AlsChain { sets, links };
            let step = Step::eliminating((technique, Difficulty(rating)), pattern, eliminations);
            *best = Some((rank, step));
        }
    }

    fn body_with(&self, digit: usize) -> impl Iterator<Item = usize> + Clone {
        self.body.iter().copied().filter(move |&cell| self.board.candidates(cell).has(digit))
    }

    /// The candidates that go if the wing holds `digit`.
    fn victims(&self, digit: usize) -> impl Iterator<Item = Candidate> {
        let tip = self.board.candidates(self.tip).has(digit).then_some(self.tip);
        let victims = seeing_all(self.board, self.body_with(digit).chain(tip), digit);
        victims.map(move |cell| self.board.geometry.candidate(cell, digit))
    }
}

/// SukakuExplainer holds that a wing is hardest to see when its `widest` cell has three candidates.
fn grade(size: usize, widest: usize) -> (Technique, u8) {
    let relief = widest.abs_diff(3) as u8;
    match size {
        4 => (Technique::WxyzWing, 56 - relief),
        _ => (Technique::AlsXz, 64 - relief),
    }
}
