//! A presolved puzzle as variables and groups.
//!
//! Variable 0 is always false. The candidates of the open cells come next, in reading order. Then a
//! segment with several candidates for a digit gets a variable, "the digit is in this segment",
//! which stands for them in the groups of its line and its box. So propagation finds locked
//! candidates, and clauses can speak of whole segments, which about halves the conflicts. The idea
//! is from tdoku, by Tom Dillon.

use ninefold_grid::Grid;
use ninefold_run::{Meter, Stop};

use super::literal::Literal;
use super::trail::Span;
use crate::plain::houses::Chute;
use crate::plain::presolve::Presolved;

/// A literal that is always true.
pub(super) const TRUTH: Literal = Literal(1);

pub(super) const FIRST_CANDIDATE: usize = 1;

/// Groups of two or more literals, of which exactly one is true.
pub(super) struct Encoding {
    pub(super) variables: usize,
    /// The first variable that is not a candidate.
    pub(super) first_segment: usize,
    /// Every literal in order, then the members of each group: how the clause store opens.
    pub(super) words: Vec<Literal>,
    pub(super) groups: Vec<Span>,
}

impl Encoding {
    pub(super) fn new(root: &Presolved, meter: &Meter) -> Result<Encoding, Stop> {
        let candidates = root.open_candidates();
        let first_segment = FIRST_CANDIDATE + candidates;
        // A candidate is in two segments, and a segment with a variable has at least two.
        let most_literals = 2 * (first_segment + candidates) as u32;
        let words = (0..most_literals).map(Literal).collect();
        let mut encoding =
            Encoding { variables: first_segment, first_segment, words, groups: vec![] };
        // For each open cell: its number, its digits, and the variable of the next of them.
        let mut open = Vec::new();
        let mut first = FIRST_CANDIDATE;
        for (cell, digits) in root.open_cells() {
            let length = digits.len();
            encoding.add_group((first..first + length).map(Literal::positive));
            open.push((cell, digits, first));
            first += length;
        }
        let (mut places, mut segments) = (vec![None; root.candidates.len()], Vec::new());
        for digit in root.houses.shape.digits() {
            meter.spend(places.len() as u64 / 64)?;
            for (cell, digits, next) in &mut open {
                places[*cell] = digits.contains(digit).then(|| Literal::positive(*next));
                *next += usize::from(digits.contains(digit));
            }
            for chute in root.houses.chutes() {
                encoding.add_chute(&chute, &places, &mut segments);
            }
        }
        Ok(encoding)
    }

    /// Adds a digit's groups in `chute`, given its candidates by cell. `segments` is scratch.
    fn add_chute(
        &mut self,
        chute: &Chute,
        places: &[Option<Literal>],
        segments: &mut Vec<Option<Literal>>,
    ) {
        segments.clear();
        let has_digit =
            |cells: &[u16]| cells.iter().filter_map(|&cell| places[cell as usize]).next();
        segments.extend(chute.segments().map(has_digit));
        for (index, cells) in chute.segments().enumerate() {
            let members = cells.iter().filter_map(|&cell| places[usize::from(cell)]);
            if segments[index].is_none() || members.clone().nth(1).is_none() {
                continue;
            }
            if chute.line(index / chute.lines).filter_map(|other| segments[other]).count() == 1 {
                // The digit is locked in this segment, whose box has no other place for it either.
                self.add_group(members);
                segments[index] = None;
            } else {
                let segment = Literal::positive(self.variables);
                self.variables += 1;
                self.add_group(members.chain([!segment]));
                segments[index] = Some(segment);
            }
        }
        for index in 0..chute.lines {
            self.add_group(chute.line(index).filter_map(|segment| segments[segment]));
            self.add_group(chute.in_box(index).filter_map(|segment| segments[segment]));
        }
    }

    /// Adds a group, unless it is empty because its digit is placed.
    fn add_group(&mut self, members: impl Iterator<Item = Literal>) {
        let start = self.words.len() as u32;
        self.words.extend(members);
        let length = self.words.len() as u32 - start;
        debug_assert_ne!(length, 1, "presolving leaves no single");
        self.groups.extend((length > 0).then_some(Span { start, length }));
    }
}

/// Charges the work of a set-up loop that has reached item `index`, now and then.
#[inline]
pub(super) fn charge_set_up(index: usize, meter: &Meter) -> Result<(), Stop> {
    if (index + 1).is_multiple_of(1024) { meter.spend(20) } else { Ok(()) }
}

/// The grid in which the candidates that satisfy `is_true` are placed.
pub(super) fn decode(root: &Presolved, is_true: impl Fn(Literal) -> bool) -> Grid {
    let mut next = FIRST_CANDIDATE;
    Grid::from_fn(root.houses.shape, |cell| {
        let digits = root.at(cell);
        digits.single().or_else(|| {
            let variables = next..next + digits.len();
            next = variables.end;
            let mut candidates = digits.iter().zip(variables.map(Literal::positive));
            candidates.find(|&(_, literal)| is_true(literal)).map(|(digit, _)| digit)
        })
    })
}
