//! One round of all the lanes: each acts on what the last sweeps have shown, and is swept again.

use super::board::Board;
use super::choose::choose_branch;
use super::ledger::Ledger;
use super::sliced::population;
use super::sweep::Nodes;
use super::trail::{Restarts, Trail, record_digits, rule_out};
use crate::vector::{Plane, compiled};

/// More sweeps are wasted on lanes that have stalled; fewer spend the round on the rest of its work.
const SWEEPS_PER_ROUND: usize = 3;

/// About how much of a round it takes to choose branches, in percent.
const COST_OF_CHOOSING: usize = 20;

/// About how much of a round it takes to transpose the board and back, in percent.
const COST_OF_TRANSPOSING: usize = 10;

/// A search in each lane.
#[derive(Clone, Copy, bytemuck::Zeroable)]
pub(super) struct Lanes<P> {
    nodes: Nodes<P>,
    board: Board<P>,
    trail: Trail<P>,
    /// The lanes that have a node.
    pub(super) busy: P,
    choosing: Backlog,
    transposing: Backlog,
}

/// The lanes that wait for some work which costs the same for one lane as for all. It is put off
/// until their waiting has cost as much. So easy puzzles seldom pay for choosing branches, and hard
/// ones seldom for transposing.
#[derive(Clone, Copy, bytemuck::Zeroable)]
struct Backlog {
    /// The rounds that lanes have lost since the work was last done.
    lost: usize,
}

impl Backlog {
    /// Whether to do the work now, if it costs `percent` of a round of `lanes` lanes.
    #[inline(always)]
    fn is_due(&mut self, waiting: usize, percent: usize, lanes: usize) -> bool {
        self.lost += waiting;
        let is_due = waiting > 0 && 100 * self.lost >= percent * lanes;
        if is_due {
            self.lost = 0;
        }
        is_due
    }
}

impl<P: Plane> Lanes<P> {
    /// Lanes that are all vacant.
    pub(super) fn new() -> Box<Lanes<P>> {
        let mut lanes: Box<Lanes<P>> = bytemuck::zeroed_box();
        lanes.trail.clear(P::all());
        lanes
    }

    pub(super) fn round(&mut self, ledger: &mut Ledger) {
        record_digits(&mut self.board, &self.nodes);
        let restarts = compiled!(P, self.settle(ledger));
        self.trail.step(&mut self.board, &mut self.nodes, restarts);
        if !ledger.batch.ruled_out.is_empty() {
            rule_out(&self.board, &mut self.nodes);
        }
        for _ in 0..SWEEPS_PER_ROUND {
            self.nodes.sweep();
        }
    }

    /// Decides what each lane does next, and puts any new puzzle or branch on the board.
    #[inline(always)]
    fn settle(&mut self, ledger: &mut Ledger) -> Restarts<P> {
        let status = self.nodes.status();
        let at_root = self.trail.at_root();
        self.busy = self.busy - (status.dead & at_root);
        let is_ending = ledger.has_started_all();
        let lanes = if is_ending { population(self.busy) } else { P::LANES };

        let stalled = status.stalled & self.busy;
        let mut branching = P::none();
        if self.choosing.is_due(population(stalled), COST_OF_CHOOSING, lanes) {
            branching = self.branch(ledger, stalled);
        }

        let solved = status.solved & self.busy;
        let mut tally = ledger.count_solutions(solved, None);
        self.busy = self.busy - tally.finished - (tally.counted & at_root);

        let vacant = population(!self.busy);
        let loadable = if is_ending { vacant.min(population(branching)) } else { vacant };
        let uncounted = solved - tally.counted;
        let mut loaded = P::none();
        if self.transposing.is_due(population(uncounted) + loadable, COST_OF_TRANSPOSING, lanes) {
            self.board.as_rows(
                #[inline(always)]
                |rows| {
                    let kept = ledger.count_solutions(uncounted, Some(rows));
                    tally.counted = solved;
                    self.busy = self.busy - kept.finished - (solved & at_root);
                    loaded = ledger.start_puzzles(!self.busy, rows);
                    loaded = loaded | ledger.lend_branches(branching, !(self.busy | loaded), rows);
                },
            );
            self.trail.clear(!self.busy);
        }

        let backtracking = (status.dead | tally.counted) & self.busy;
        self.busy = self.busy | loaded;
        ledger.work.lane_visits += population(self.busy) as u64;
        Restarts { backtracking, loaded }
    }

    /// Chooses a branch for each of the `stalled` lanes that may have one, and returns those. The
    /// others give up their puzzles.
    #[inline(always)]
    fn branch(&mut self, ledger: &mut Ledger, stalled: P) -> P {
        let branching = ledger.charge_branches(stalled - self.trail.full());
        ledger.give_up(stalled - branching);
        self.busy = self.busy - (stalled - branching);
        choose_branch(&self.nodes, branching, self.board.branch());
        branching
    }
}
