//! Which engine searches when.
//!
//! 1. The puzzle is propagated. If that leaves it open, its implied sums are added.
//! 2. The depth-first engine searches for a millisecond or two, which ends most puzzles.
//! 3. The lanes start afresh, with the weights found so far, on every core that is spare.
//! 4. Between their rounds the learner, which searches the whole puzzle too, gets a share of the time.
//!
//! The search is over when either the lanes or the learner has been through all of it.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use ninefold_grid::Puzzle;
use ninefold_run::{Meter, Stop};

use super::depth_first::{DepthFirst, Propagation};
use super::findings::Findings;
use super::frontier::{Explorer, Frontier};
use super::lanes::{Lanes, Plan};
use super::learn::{Learner, Progress};
use super::masks::is_open;
use super::model::Model;
use crate::context::Context;
use crate::pool::Pool;
use crate::vector::{Plane, PlaneKernel};
use crate::{Goal, Outcome, Tally, Visitor, Work};

/// The work of the depth-first engine before the others are set up, which takes about as much.
const DEPTH_FIRST_WORK: u64 = 1500;

/// After so many rounds the lanes start again, since by then they know better where to branch.
const ROUNDS_BEFORE_RESTART: u64 = 40;

/// The least work that the learner is given at a time, so that it does not keep losing the cache.
const LEARNER_TURN: u64 = 2000;

pub(crate) fn search(
    context: &Context,
    puzzle: &Puzzle,
    goal: Goal,
    meter: &Meter,
    visitor: Option<&mut Visitor>,
) -> Outcome {
    let findings = Findings::new(Tally { goal, outcome: Outcome::default(), visitor });
    if goal.limit > 0
        && let Err(stop) = escalate(context, puzzle, meter, &findings)
    {
        findings.stop(stop);
    }
    findings.into_outcome()
}

/// The puzzle's model with its root propagated, unless that shows that it has no solution.
pub(super) fn prepare<'a>(
    context: &'a Context,
    puzzle: &Puzzle,
    meter: &'a Meter<'a>,
) -> Result<Option<Model<'a>>, Stop> {
    let settle = |model: &mut Model| {
        let mut root = model.root.clone();
        let mut propagation = Propagation::new(model);
        let is_live = propagation.settle(&mut root);
        meter.spend(propagation.take_work())?;
        model.root = root;
        Ok(is_live)
    };
    let mut model = Model::new(puzzle, &context.diagrams, meter)?;
    let mut is_live = settle(&mut model)?;
    if is_live && model.root.iter().copied().any(is_open) && model.add_implied_sums()? {
        is_live = settle(&mut model)?;
    }
    Ok(is_live.then_some(model))
}

/// The frontier of a search that has not begun. A cell starts out heavier the more constraints it is in.
pub(super) fn start(model: &Model) -> Frontier {
    let weight = |cell: usize| {
        let lengths =
            model.watchers[cell].iter().map(|&it| model.propagators[it as usize].cells.len());
        lengths.map(|length| 1.0 / length as f32).sum()
    };
    Frontier { nodes: model.root.clone(), weights: (0..model.root.len()).map(weight).collect() }
}

fn escalate(
    context: &Context,
    puzzle: &Puzzle,
    meter: &Meter,
    findings: &Findings,
) -> Result<(), Stop> {
    let Some(model) = &prepare(context, puzzle, meter)? else { return Ok(()) };
    if !model.root.iter().copied().any(is_open) {
        findings.add(model.grid(&model.root));
        return Ok(());
    }
    let mut engine = DepthFirst::new(model, start(model));
    let mut spent = 0;
    while spent < DEPTH_FIRST_WORK {
        let work = engine.advance(findings);
        if engine.is_done() || findings.is_full() {
            context.record(engine.work());
            return Ok(());
        }
        meter.spend(work)?;
        spent += work;
    }
    context.record(engine.work());
    if findings.allows_restart() {
        engine.restart(&model.root);
    }
    let search = Search {
        context,
        plan: &Plan::new(model)?,
        findings,
        pool: Pool::new(&context.cores),
        learner: Mutex::default(),
        learner_percent: learner_percent(model),
        credit: AtomicU64::new(0),
    };
    search.pool.add(std::iter::once((engine.into_frontier(), true)));
    search.pool.run(usize::MAX, |(frontier, is_whole)| {
        // A constraint that the lanes cannot apply may be all that keeps the search small.
        let ended = match search.plan.is_whole() {
            true => context.backend.run_planes(InLanes { search: &search, frontier, is_whole }),
            false => search.explore(&mut DepthFirst::new(model, frontier), is_whole),
        };
        if let Err(stop) = ended {
            findings.stop(stop);
            search.pool.close();
        }
    });
    Ok(())
}

/// The learner's work, as a percentage of the lanes'. Sums give long explanations, and so clauses that are
/// seldom of use again; cells that only differ, and pairs, give short ones.
fn learner_percent(model: &Model) -> u64 {
    let is_in_sum = |watchers: &&Vec<u32>| {
        watchers.iter().any(|&it| model.propagators[it as usize].sum().is_some())
    };
    if 3 * model.watchers.iter().filter(is_in_sum).count() > model.root.len() { 4 } else { 40 }
}

/// What the workers of one search share.
struct Search<'a, 'f, 'v> {
    context: &'a Context,
    plan: &'a Plan<'a>,
    findings: &'a Findings<'f, 'v>,
    /// Each frontier, and whether it is all that is left of the search.
    pool: Pool<'a, (Frontier, bool)>,
    /// It is set up at its first turn.
    learner: Mutex<Option<Learner<'a>>>,
    learner_percent: u64,
    /// The work that the learner is owed, in hundredths.
    credit: AtomicU64,
}

impl Search<'_, '_, '_> {
    fn explore(&self, engine: &mut impl Explorer, is_whole: bool) -> Result<(), Stop> {
        let model = self.plan.model;
        let mut rounds = 0;
        let mut run = || {
            loop {
                let work = engine.advance(self.findings);
                if self.findings.is_full() {
                    self.pool.close();
                }
                if engine.is_done() || self.pool.is_closed() {
                    return Ok(());
                }
                model.meter.spend(work)?;
                rounds += 1;
                // Nothing is given away before the restart, or that part would be searched twice.
                if is_whole && rounds == ROUNDS_BEFORE_RESTART && self.findings.allows_restart() {
                    engine.restart(&model.root);
                } else if (!is_whole || rounds > ROUNDS_BEFORE_RESTART)
                    && self.pool.has_idle_worker()
                {
                    engine
                        .give_away()
                        .into_iter()
                        .for_each(|part| self.pool.add(std::iter::once((part, false))));
                }
                self.let_learner_run(work)?;
            }
        };
        let ended = run();
        self.context.record(engine.work());
        ended
    }

    /// Credits the learner with its share of `work`, and gives it a turn on this thread if it is due one.
    fn let_learner_run(&self, work: u64) -> Result<(), Stop> {
        let owed = self.credit.fetch_add(work * self.learner_percent, Relaxed);
        if owed < 100 * LEARNER_TURN || !self.findings.allows_restart() {
            return Ok(());
        }
        let Ok(mut slot) = self.learner.try_lock() else { return Ok(()) };
        self.credit.store(0, Relaxed);
        let learner = match &mut *slot {
            Some(learner) => learner,
            None => slot.insert(Learner::new(self.plan.model)?),
        };
        let before = learner.conflicts;
        let progress = learner.advance(LEARNER_TURN, self.findings)?;
        self.context.record(Work { conflicts: learner.conflicts - before, ..Work::default() });
        if progress == Progress::Exhausted || self.findings.is_full() {
            self.pool.close();
        }
        Ok(())
    }
}

struct InLanes<'s, 'a, 'f, 'v> {
    search: &'s Search<'a, 'f, 'v>,
    frontier: Frontier,
    is_whole: bool,
}

impl PlaneKernel for InLanes<'_, '_, '_, '_> {
    type Output = Result<(), Stop>;

    fn run<P: Plane>(self) -> Result<(), Stop> {
        self.search.explore(&mut Lanes::<P>::new(self.search.plan, self.frontier), self.is_whole)
    }
}
