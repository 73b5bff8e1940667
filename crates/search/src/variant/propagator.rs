//! Removing the candidates that one constraint rules out, in one node.
//!
//! A propagator may leave impossible candidates, but once its cells are all filled it must fail unless the
//! constraint holds. It may count on peers that are filled with the same digit being refused elsewhere.

use std::sync::Arc;

use ninefold_grid::Automaton;

use super::diagram::Diagram;
use super::masks::{bits, is_open};
use super::peers::Peers;
use super::sum::Sum;

/// The most states that are followed at once through an automaton that has no diagram.
const MOST_STATES: usize = 256;

pub(super) struct Propagator {
    pub cells: Vec<usize>,
    pub condition: Condition,
}

pub(super) enum Condition {
    /// Each digit is in one of the cells.
    House,
    /// A sum of cells that all differ, with the sets of digits that make it.
    Cage(Sum, Vec<u32>),
    Sum(Sum),
    /// For each digit of the first cell, those that the second may hold.
    Pair(Arc<[u32]>),
    Diagram(Arc<Diagram>),
    /// An automaton whose diagram would be too large.
    Automaton(Automaton),
    AnyOf(Vec<Vec<Propagator>>),
    /// These two stand only inside an `AnyOf`. Elsewhere they are part of the model itself.
    Allowed(u32),
    Distinct,
}

/// The node has no solution.
pub(super) struct Conflict;

/// A node that is being narrowed.
pub(super) struct Node<'a> {
    pub digits: &'a mut [u32],
    /// The cells that have lost a candidate.
    pub changed: &'a mut Vec<usize>,
    /// With none, a propagator narrows only its own cells.
    pub peers: Option<&'a Peers>,
    pub size: usize,
    /// Room for the states of a diagram.
    pub marks: &'a mut Vec<u8>,
}

impl Node<'_> {
    /// Leaves `cell` only those of its candidates that are in `digits`.
    #[inline(always)]
    pub fn keep(&mut self, cell: usize, digits: u32) -> Result<(), Conflict> {
        let before = self.digits[cell];
        if before & !digits != 0 {
            self.digits[cell] = before & digits;
            self.changed.push(cell);
        }
        if before & digits == 0 { Err(Conflict) } else { Ok(()) }
    }

    /// The digits of the filled cells, those that any cell may hold, and those that two or more may.
    #[inline(always)]
    fn survey(&self, cells: &[usize]) -> [u32; 3] {
        cells.iter().fold([0; 3], |[filled, once, twice], &cell| {
            let digits = self.digits[cell];
            [
                filled | if is_open(digits) { 0 } else { digits },
                once | digits,
                twice | once & digits,
            ]
        })
    }

    /// Each of the `hidden` digits has one place among the cells, and goes there.
    #[inline(always)]
    fn place(&mut self, cells: &[usize], hidden: u32) -> Result<(), Conflict> {
        for &cell in cells.iter().take_while(|_| hidden != 0) {
            match self.digits[cell] & hidden {
                0 => {}
                digits if is_open(digits) => return Err(Conflict),
                digit => self.keep(cell, digit)?,
            }
        }
        Ok(())
    }

    /// Each of the `required` digits is in one of the cells, so a cell that sees all its places lacks it.
    fn claim(&mut self, cells: &[usize], required: u32) -> Result<(), Conflict> {
        let Some(peers) = self.peers else { return Ok(()) };
        for digit in bits(required) {
            let has_digit =
                |(place, &cell): (usize, &usize)| (self.digits[cell] >> digit & 1) << place;
            let places: u32 = cells.iter().enumerate().map(has_digit).sum();
            peers.for_each_common(bits(places).map(|place| cells[place]), |peer| {
                self.keep(peer, !(1 << digit))
            })?;
        }
        Ok(())
    }
}

impl Propagator {
    pub fn sum(&self) -> Option<&Sum> {
        match &self.condition {
            Condition::Cage(sum, _) | Condition::Sum(sum) => Some(sum),
            _ => None,
        }
    }

    /// About how many cells or edges one run looks at.
    pub fn cost(&self) -> usize {
        match &self.condition {
            Condition::Diagram(diagram) => diagram.edges.len() / 2,
            Condition::Automaton(_) => MOST_STATES * self.cells.len(),
            Condition::AnyOf(lists) => {
                100 + lists.iter().flatten().map(Propagator::cost).sum::<usize>()
            }
            Condition::Cage(_, sets) => 4 * self.cells.len() + sets.len(),
            Condition::Sum(_) => 16 * self.cells.len(),
            _ => 4 * self.cells.len(),
        }
    }

    #[inline]
    pub fn narrow(&self, node: &mut Node) -> Result<(), Conflict> {
        let cells = &self.cells[..];
        match &self.condition {
            Condition::House => {
                let [filled, once, twice] = node.survey(cells);
                if once != u32::MAX >> (32 - node.size) {
                    return Err(Conflict);
                }
                node.place(cells, once & !twice & !filled)
            }
            Condition::Cage(_, sets) => narrow_cage(cells, sets, node),
            Condition::Sum(sum) => narrow_sum(sum, node),
            Condition::Pair(table) => {
                let seconds = node.digits[cells[1]];
                let fits = |&digit: &usize| table[digit] & seconds != 0;
                let add = |[firsts, seconds]: [u32; 2], digit: usize| {
                    [firsts | 1 << digit, seconds | table[digit]]
                };
                let [firsts, seconds] = bits(node.digits[cells[0]]).filter(fits).fold([0; 2], add);
                node.keep(cells[0], firsts)?;
                node.keep(cells[1], seconds)
            }
            Condition::Diagram(diagram) => {
                let required = narrow_diagram(cells, diagram, node, |node, place, digits| {
                    node.keep(cells[place], digits)
                })?;
                node.claim(cells, if required == 0 { 0 } else { required & !node.survey(cells)[0] })
            }
            Condition::Automaton(automaton) => follow(cells, automaton, node),
            Condition::AnyOf(lists) => narrow_any_of(cells, lists, node),
            &Condition::Allowed(digits) => node.keep(cells[0], digits),
            Condition::Distinct => {
                for (place, &cell) in cells.iter().enumerate() {
                    let digits = node.digits[cell];
                    let others = cells
                        .iter()
                        .enumerate()
                        .filter(|other| other.0 != place && !is_open(digits));
                    others.into_iter().try_for_each(|(_, &other)| node.keep(other, !digits))?;
                }
                Ok(())
            }
        }
    }
}

fn narrow_cage(cells: &[usize], sets: &[u32], node: &mut Node) -> Result<(), Conflict> {
    let [filled, once, twice] = node.survey(cells);
    let mut open = cells.iter().copied().filter(|&cell| is_open(node.digits[cell]));
    // With two cells left, each digit of one needs its partner in the other.
    let last_two = match [open.next(), open.next(), open.next()] {
        [Some(one), Some(other), None] => Some([one, other]),
        _ => None,
    };
    let mut possible = 0;
    let mut required = u32::MAX;
    let mut partnered = [0; 2];
    for &set in sets.iter().filter(|&&set| set & !once == 0 && set & filled == filled) {
        let fits = match last_two.map(|two| two.map(|cell| node.digits[cell])) {
            None => cells.iter().all(|&cell| node.digits[cell] & set != 0),
            Some([one, other]) => {
                let rest = set & !filled;
                let low = rest & rest.wrapping_neg();
                let ways = [low, rest ^ low]
                    .into_iter()
                    .filter(|&digit| one & digit != 0 && other & (rest ^ digit) != 0);
                ways.map(|digit| partnered = [partnered[0] | digit, partnered[1] | rest ^ digit])
                    .count()
                    > 0
            }
        };
        if fits {
            possible |= set;
            required &= set;
        }
    }
    if required & !possible != 0 {
        return Err(Conflict);
    }
    match last_two {
        Some(two) => {
            two.into_iter().zip(partnered).try_for_each(|(cell, digits)| node.keep(cell, digits))?
        }
        None => cells.iter().try_for_each(|&cell| node.keep(cell, possible))?,
    }
    node.place(cells, required & !twice & !filled)?;
    node.claim(cells, required & twice & !filled)
}

/// Each digit adds some excess over the least that its term can add, and the excesses must make up the
/// slack. A small slack is shared out exactly, with a bit for each amount; a large one only by its bounds.
fn narrow_sum(sum: &Sum, node: &mut Node) -> Result<(), Conflict> {
    let ends = |node: &Node, &(cell, coefficient): &(usize, i64)| {
        let digits = node.digits[cell];
        let ends = [digits.trailing_zeros() + 1, 32 - digits.leading_zeros()]
            .map(|digit| i64::from(digit) * coefficient);
        [ends[0].min(ends[1]), ends[0].max(ends[1])]
    };
    let [least, most] = sum
        .terms
        .iter()
        .map(|term| ends(node, term))
        .fold([0, 0], |all, own| [all[0] + own[0], all[1] + own[1]]);
    if !(least..=most).contains(&sum.total) {
        return Err(Conflict);
    }
    let slack = sum.total - least;
    let excesses = |node: &Node, term: &(usize, i64)| {
        let [own_least, _] = ends(node, term);
        let coefficient = term.1;
        let all = bits(node.digits[term.0])
            .map(move |digit| (digit, (digit as i64 + 1) * coefficient - own_least));
        all.filter(move |&(_, excess)| excess <= slack)
    };
    const MOST_TERMS: usize = 32;
    if slack >= 128 || sum.terms.len() > MOST_TERMS {
        for term in &sum.terms {
            let [own_least, own_most] = ends(node, term);
            let needed = excesses(node, term)
                .filter(|&(_, excess)| own_most - own_least - excess <= most - sum.total);
            node.keep(term.0, needed.fold(0, |digits, (digit, _)| digits | 1 << digit))?;
        }
        return Ok(());
    }
    let mut before = [0u128; MOST_TERMS];
    let mut reached = 1;
    for (term, before) in sum.terms.iter().zip(&mut before) {
        *before = reached;
        reached = excesses(node, term).fold(0, |all, (_, excess)| all | *before << excess);
    }
    let mut wanted = 1u128 << slack;
    for (term, before) in sum.terms.iter().zip(before).rev() {
        let useful = excesses(node, term).filter(|&(_, excess)| wanted >> excess & before != 0);
        let (digits, earlier) = useful.fold((0, 0), |(digits, earlier), (digit, excess)| {
            (digits | 1 << digit, earlier | wanted >> excess)
        });
        node.keep(term.0, digits)?;
        wanted = earlier;
    }
    Ok(())
}

/// Tells `keep` the digits that are on some path at each place, from the last to the first. Returns those that
/// are on every path, if the diagram has sets.
pub(super) fn narrow_diagram(
    cells: &[usize],
    diagram: &Diagram,
    node: &mut Node,
    mut keep: impl FnMut(&mut Node, usize, u32) -> Result<(), Conflict>,
) -> Result<u32, Conflict> {
    const REACHED: u8 = 1;
    const ON_PATH: u8 = 2;
    node.marks.clear();
    node.marks.resize(diagram.states, 0);
    node.marks[0] = REACHED;
    for run in diagram.runs.iter().filter(|run| node.digits[cells[run.place]] >> run.digit & 1 != 0)
    {
        for &[from, to] in &diagram.edges[run.edges.clone()] {
            node.marks[usize::from(to)] |= node.marks[usize::from(from)];
        }
    }
    let mut required = None;
    for &(end, set) in &diagram.ends {
        if node.marks[usize::from(end)] == REACHED {
            node.marks[usize::from(end)] |= ON_PATH;
            required = Some(required.unwrap_or(set) & set);
        }
    }
    let required = required.ok_or(Conflict)?;
    for layer in diagram.runs.chunk_by(|one, next| one.place == next.place).rev() {
        let place = layer[0].place;
        let mut supported = 0;
        for run in layer.iter().filter(|run| node.digits[cells[place]] >> run.digit & 1 != 0) {
            let mut is_used = 0;
            for &[from, to] in &diagram.edges[run.edges.clone()] {
                let on_path =
                    node.marks[usize::from(to)] & node.marks[usize::from(from)] << 1 & ON_PATH;
                node.marks[usize::from(from)] |= on_path;
                is_used |= on_path;
            }
            supported |= u32::from(is_used != 0) << run.digit;
        }
        keep(node, place, supported)?;
    }
    Ok(required)
}

/// Follows the automaton over the candidates while they lead to few states, which they do as the cells fill.
fn follow(cells: &[usize], automaton: &Automaton, node: &mut Node) -> Result<(), Conflict> {
    let mut states = vec![0];
    for (place, &cell) in cells.iter().enumerate() {
        let mut next = Vec::new();
        let mut supported = 0;
        for digit in bits(node.digits[cell]) {
            let count = next.len();
            let moves =
                states.iter().filter_map(|&state| automaton.step(place, state, digit as i32 + 1));
            next.extend(moves.filter(|&state| place + 1 < cells.len() || automaton.accepts(state)));
            supported |= u32::from(next.len() > count) << digit;
        }
        node.keep(cell, supported)?;
        next.sort_unstable();
        next.dedup();
        if next.len() > MOST_STATES {
            break;
        }
        states = next;
    }
    Ok(())
}

/// Tries each list on a copy of the node, and keeps the candidates that any of them leaves.
fn narrow_any_of(
    cells: &[usize],
    lists: &[Vec<Propagator>],
    node: &mut Node,
) -> Result<(), Conflict> {
    let mut left = None;
    for list in lists {
        let mut digits = node.digits.to_vec();
        let mut copy = Node {
            digits: &mut digits,
            changed: &mut Vec::new(),
            peers: None,
            size: node.size,
            marks: node.marks,
        };
        if list.iter().all(|propagator| propagator.narrow(&mut copy).is_ok()) {
            let left = left.get_or_insert_with(|| vec![0; cells.len()]);
            left.iter_mut().zip(cells).for_each(|(left, &cell)| *left |= digits[cell]);
        }
    }
    cells.iter().zip(left.ok_or(Conflict)?).try_for_each(|(&cell, digits)| node.keep(cell, digits))
}
