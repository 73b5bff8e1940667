//! The search of one puzzle, from the cheapest engine up.
//!
//! Every puzzle opens with a depth-first engine on the calling thread, and most end there. One that
//! does not goes to a [`hunt`] if it has few solutions or few are wanted, and to a [`Census`]
//! otherwise.

use ninefold_grid::{Plain, Shape};

use crate::Meter;
use crate::census::{self, Census};
use crate::depth_first::DepthFirst;
use crate::dive::{self, Dive};
use crate::hunt::{self, Terms, hunt};
use crate::propagate::Propagation;
use crate::single::Single;
use crate::sixteen::Sixteen;
use crate::tally::Tally;
use crate::{Goal, Outcome, Searcher, Visitor, Work};

/// Work that a count does alone before it asks for other cores.
const SOLO_WORK: u64 = 2000;

pub(crate) fn search(
    searcher: &Searcher,
    puzzle: &Plain,
    goal: Goal,
    meter: &Meter,
    visitor: Option<&mut Visitor>,
) -> Outcome {
    let tally = Tally { goal, outcome: Outcome::default(), visitor };
    match puzzle.shape() {
        Shape::CLASSIC => {
            escalate(searcher, puzzle, meter, tally, |part| Single::new(part, searcher.backend()))
        }
        shape if Sixteen::fits(shape) => {
            escalate(searcher, puzzle, meter, tally, |part| Sixteen::new(part, searcher.backend()))
        }
        shape if shape.size() <= u32::BITS as usize => {
            escalate(searcher, puzzle, meter, tally, Propagation::<u32>::new)
        }
        _ => escalate(searcher, puzzle, meter, tally, Propagation::<u128>::new),
    }
}

fn escalate<E: DepthFirst + Send>(
    searcher: &Searcher,
    puzzle: &Plain,
    meter: &Meter,
    mut tally: Tally,
    start: impl Fn(&Plain) -> E + Sync,
) -> Outcome {
    let mut dive = Dive::new(start(puzzle), dive::first_patience(puzzle.shape()));
    let finished = open(&mut dive, &mut tally, meter);
    if dive.branches > 0 {
        searcher.record(Work { branches: std::mem::take(&mut dive.branches), ..Work::default() });
    }
    if finished {
        return tally.outcome;
    }
    let wants_few = tally.goal.limit <= hunt::most_solutions(puzzle.shape());
    if wants_few && tally.visitor.is_none() && !census::favours_depth_first(puzzle) {
        return start_again(searcher, puzzle, meter, tally);
    }
    Census::run(searcher, meter, tally, &start, puzzle, dive)
}

/// Runs `dive` until it is lost or has proved slow. Returns true if the search ended first.
#[inline]
fn open(dive: &mut Dive<impl DepthFirst>, tally: &mut Tally, meter: &Meter) -> bool {
    let (mut cost, mut spent) = (0, 0);
    while tally.room() > 0 && !dive.engine.is_exhausted() {
        if let Err(stop) = meter.spend(cost) {
            tally.stop(stop);
            break;
        }
        if dive.is_lost() || spent >= SOLO_WORK && dive.solutions > 2 {
            return false;
        }
        let one_by_one = tally.wants_grids();
        let found;
        (found, cost) = dive.advance(if one_by_one { 1 } else { tally.room() });
        if one_by_one && found > 0 {
            tally.add(dive.engine.solution());
            cost += 1;
        } else {
            tally.add_unbuilt(found);
        }
        spent += cost;
    }
    true
}

/// Hunts in the whole puzzle: finding a few solutions twice costs less than learning part by part.
fn start_again(searcher: &Searcher, puzzle: &Plain, meter: &Meter, mut tally: Tally) -> Outcome {
    let terms = Terms {
        wanted: tally.goal.limit,
        workers: usize::MAX,
        work: u64::MAX,
        abandoned: &|| false,
    };
    let catch = hunt(searcher, puzzle, meter, terms);
    if catch.solutions.len() as u64 > tally.outcome.count {
        tally.outcome = Outcome::default();
        catch.solutions.into_iter().for_each(|solution| tally.add(solution));
    }
    Outcome { stop: catch.stop, ..tally.outcome }
}
