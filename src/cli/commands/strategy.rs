//! `solve` and `count` with a `--strategy`: another search, and the same report.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use clap::{Args, ValueEnum, value_parser};
use ninefold_format::write_puzzle;
use ninefold_grid::Plain;
use ninefold_search::{Goal, Outcome, Searcher, Visitor};
use ninefold_strategies::{Halt, Plan, Strategy};

use super::all::{All, show_solution};
use super::count::Count;
use super::solve::Solve;
use crate::args::{Common, DEFAULT_LIMIT};
use crate::console::NoteKind;
use crate::pipeline::{Cancelled, Job, Stream, Task};
use crate::report::{Answer, Report, Value};
use crate::status::{Exit, Status};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Choice {
    /// The fastest engines for the puzzle
    Auto,
    /// Depth-first search on copies
    Backtrack,
    /// A task for each cell, and a coordinator
    Squares,
    /// A task for each candidate and each group
    Network,
    /// A concurrent branch for each guess
    Fork,
    /// Threads search breadth first, each from its own queue
    PrivateFringe,
    /// Threads search depth first, from one stack
    SharedFringe,
}

impl Choice {
    pub fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
    }

    /// `None` for `auto`.
    pub fn plan(self) -> Option<Plan> {
        Some(Plan::new(match self {
            Choice::Auto => return None,
            Choice::Backtrack => Strategy::Backtrack,
            Choice::Squares => Strategy::Squares,
            Choice::Network => Strategy::Network,
            Choice::Fork => Strategy::Fork,
            Choice::PrivateFringe => Strategy::PrivateFringe,
            Choice::SharedFringe => Strategy::SharedFringe,
        }))
    }
}

#[derive(Args)]
pub struct StrategyOptions {
    /// Search with a classic design, for study
    #[arg(long, value_name = "NAME", default_value = "auto", help_heading = "Strategy")]
    strategy: Choice,
    /// Stop where the strategy would guess, with the status `stalled` and the candidates left
    #[arg(long, help_heading = "Strategy")]
    no_guess: bool,
    /// With `network`: run the send-once protocol alone, which finds only singles
    #[arg(long, help_heading = "Strategy")]
    no_confer: bool,
    /// Give up on a puzzle after N steps: rounds in `fork`, nodes in the others [default: 10000000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..), help_heading = "Strategy")]
    max_steps: Option<u64>,
}

impl StrategyOptions {
    /// Runs `job`, with the chosen strategy in place of its search.
    pub fn run(&self, job: impl Question, common: &Common) -> Result<Exit, String> {
        match self.plan()? {
            None => crate::run::run(&job, common),
            Some(plan) => crate::run::run(&WithPlan { job, plan, counts: <_>::default() }, common),
        }
    }

    fn plan(&self) -> Result<Option<Plan>, &'static str> {
        if self.no_guess && self.strategy == Choice::Auto {
            return Err("--no-guess needs a strategy, such as --strategy network");
        }
        if self.no_confer && self.strategy != Choice::Network {
            return Err("--no-confer needs --strategy network");
        }
        if self.max_steps.is_some() && self.strategy == Choice::Auto {
            return Err("--max-steps needs a strategy, such as --strategy fork");
        }
        Ok(self.strategy.plan().map(|plan| Plan {
            guesses: !self.no_guess,
            confers: !self.no_confer,
            max_steps: self.max_steps.unwrap_or(plan.max_steps),
            ..plan
        }))
    }
}

/// A job that any strategy can answer.
pub trait Question: Job<Found = Outcome> {
    /// Its own columns, then `candidates`.
    const WITH_CANDIDATES: &[&str] = &["solution", "other", "candidates"];

    /// Whether it writes each solution as it is found.
    const LISTS: bool = false;

    fn goal(&self) -> Goal;
}

impl Question for Solve {
    fn goal(&self) -> Goal {
        self.goal
    }
}

impl Question for All {
    const LISTS: bool = true;

    fn goal(&self) -> Goal {
        Goal::count(self.limit.unwrap_or(DEFAULT_LIMIT))
    }
}

impl Question for Count {
    const WITH_CANDIDATES: &[&str] = &["count", "limit_reached", "candidates"];

    fn goal(&self) -> Goal {
        Goal::count(self.limit)
    }
}

struct WithPlan<J> {
    job: J,
    plan: Plan,
    /// Nodes, messages and hits.
    counts: [AtomicU64; 3],
}

impl<J: Question> Job for WithPlan<J> {
    type Found = Outcome;

    const COLUMNS: &[&str] = J::WITH_CANDIDATES;

    fn is_drawn(&self) -> bool {
        self.job.is_drawn()
    }

    fn accepts(&self, status: Status) -> bool {
        status != Status::Stalled && self.job.accepts(status)
    }

    fn together(&self, _: &Searcher, puzzles: &[&Plain]) -> Vec<Option<Outcome>> {
        vec![None; puzzles.len()]
    }

    fn report(&self, task: Task, outcome: &Outcome, out: &mut Report) -> Result<(), Cancelled> {
        self.job.report(task, outcome, out)
    }

    fn alone(&self, searcher: &Searcher, task: Task, out: &mut Stream) -> Result<(), Cancelled> {
        let show: &mut Visitor = &mut |solution| show_solution(task, solution, out);
        let run =
            self.plan.search(searcher, task.puzzle, self.job.goal(), J::LISTS.then_some(show));
        let total = run.total();
        for (sum, count) in self.counts.iter().zip([total.nodes, total.messages, total.hits]) {
            sum.fetch_add(count, Relaxed);
        }
        let out = &mut out.report;
        match &run.halt {
            None => return self.report(task, &run.outcome, out),
            Some(Halt::Stalled(left)) => report_stall(task, left, out),
            Some(cap) => {
                let reason = describe(cap, &self.plan);
                out.no_result(task.record, Status::Timeout, Some(&reason));
                if !out.has_columns() {
                    out.note(NoteKind::Remark, task.record, &reason);
                }
            }
        }
        Ok(())
    }

    fn work(&self) -> Vec<(&'static str, u64)> {
        let counts = self.counts.iter().map(|count| count.load(Relaxed));
        ["nodes", "messages", "hits"].into_iter().zip(counts).collect()
    }
}

/// Why a search halted.
pub fn describe(halt: &Halt, plan: &Plan) -> String {
    match halt {
        Halt::Steps => format!("reached the cap of {} steps", plan.max_steps),
        Halt::Memory => format!("reached the memory cap of {} MiB", plan.max_memory >> 20),
        Halt::Stalled(_) => "deduction stalled".to_owned(),
    }
}

/// The candidates go in their column, or in the drawing, or else to standard error.
fn report_stall(task: Task, left: &Plain, out: &mut Report) {
    let (status, candidates) = (Status::Stalled, Value::Puzzle(left));
    let shown = if out.is_drawn() { candidates } else { Value::Text("-") };
    let brief = &[shown, Value::Text(status.name())];
    let columns = &[Value::Absent, Value::Absent, candidates];
    out.answer(task.record, Answer { status, brief, columns, reason: None });
    if !out.is_drawn() && !out.has_columns() && out.wants(NoteKind::Remark) {
        let mut text = b"stalled with these candidates: ".to_vec();
        write_puzzle(&mut text, left, task.record.notation);
        out.note(NoteKind::Remark, task.record, &String::from_utf8_lossy(&text));
    }
}
