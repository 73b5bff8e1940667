//! Why a lazy constraint removed a candidate, or failed.

use super::Lazy;
use super::trail::{Literal, Trail};
use crate::variant::masks::bits;
use crate::variant::model::Placed;

/// Appends false literals that between them rule out the `target`, which is a place and a digit, or with none
/// make the constraint fail. Only the first `length` literals of the trail are used.
pub(super) fn explain(
    lazy: &Lazy,
    target: Option<(usize, usize)>,
    trail: &Trail,
    length: usize,
    marks: &mut Vec<u8>,
    out: &mut Vec<Literal>,
) {
    let past = Past { trail, length };
    match lazy {
        Lazy::Diagram(placed) => explain_diagram(placed, target, past, marks, out),
        // Nothing is known of how it reasons, so all that it could see is named.
        Lazy::Other(propagator) => propagator.cells.iter().for_each(|&cell| {
            past.name(cell, past.removed(cell), out);
        }),
    }
}

/// The trail as it was.
#[derive(Clone, Copy)]
struct Past<'a> {
    trail: &'a Trail,
    length: usize,
}

impl Past<'_> {
    fn candidate(self, cell: usize, digit: usize) -> Literal {
        Literal::holds(cell * self.trail.size + digit)
    }

    /// The digits that `cell` had lost.
    fn removed(self, cell: usize) -> u32 {
        let lost = bits(!self.trail.digits[cell] & u32::MAX >> (32 - self.trail.size));
        let lost =
            lost.filter(|&digit| self.trail.was_true(!self.candidate(cell, digit), self.length));
        lost.fold(0, |digits, digit| digits | 1 << digit)
    }

    /// Appends that `cell` had lost these digits, and returns the digits that this rules out. If it was filled,
    /// saying so is shorter, and rules out all the others.
    fn name(self, cell: usize, digits: u32, out: &mut Vec<Literal>) -> u32 {
        let lost = bits(digits).map(|digit| self.candidate(cell, digit));
        let lost = lost.filter(|&literal| self.trail.level_of(literal) > 0);
        let filled = bits(self.trail.digits[cell])
            .find(|&digit| self.trail.was_true(self.candidate(cell, digit), self.length));
        match filled {
            Some(digit) if lost.clone().nth(1).is_some() => {
                out.push(!self.candidate(cell, digit));
                !(1 << digit)
            }
            _ => {
                out.extend(lost);
                digits
            }
        }
    }
}

/// Finds the states that could still reach an end. Then, from the root, it lets back in every removed digit
/// that leads to none of those, and names the rest. After Gange, Stuckey and Szymanek, "MDD Propagators with
/// Explanation".
fn explain_diagram(
    Placed { cells, diagram }: &Placed,
    target: Option<(usize, usize)>,
    past: Past,
    marks: &mut Vec<u8>,
    out: &mut Vec<Literal>,
) {
    const REACHES_END: u8 = 1;
    const REACHED: u8 = 2;
    let layers = || diagram.runs.chunk_by(|one, next| one.place == next.place);
    let target_at =
        |place: usize| target.filter(|target| target.0 == place).map(|target| 1u32 << target.1);
    marks.clear();
    marks.resize(diagram.states, 0);
    diagram.ends.iter().for_each(|&(end, _)| marks[usize::from(end)] = REACHES_END);
    for layer in layers().rev() {
        let place = layer[0].place;
        let allowed = target_at(place).unwrap_or_else(|| !past.removed(cells[place]));
        for run in layer.iter().filter(|run| allowed >> run.digit & 1 != 0) {
            for &[from, to] in &diagram.edges[run.edges.clone()] {
                marks[usize::from(from)] |= marks[usize::from(to)];
            }
        }
    }
    marks[0] |= REACHED;
    for layer in layers() {
        let place = layer[0].place;
        let allowed = target_at(place).unwrap_or_else(|| {
            let completes_path = |&[from, to]: &[u16; 2]| {
                marks[usize::from(from)] & REACHED != 0 && marks[usize::from(to)] & REACHES_END != 0
            };
            let removed = past.removed(cells[place]);
            let runs = layer.iter().filter(|run| removed >> run.digit & 1 != 0);
            let needed =
                runs.filter(|run| diagram.edges[run.edges.clone()].iter().any(completes_path));
            let never = bits(removed)
                .filter(|&digit| past.trail.level_of(past.candidate(cells[place], digit)) == 0);
            let digits = needed
                .map(|run| run.digit)
                .chain(never)
                .fold(0, |digits, digit| digits | 1 << digit);
            !past.name(cells[place], digits, out)
        });
        for run in layer.iter().filter(|run| allowed >> run.digit & 1 != 0) {
            for &[from, to] in &diagram.edges[run.edges.clone()] {
                marks[usize::from(to)] |= marks[usize::from(from)] & REACHED;
            }
        }
    }
}
