//! What an operation gives back for one puzzle.

use ninefold_grid::{NotPlain, Puzzle};
use ninefold_run::Stop;
use ninefold_search::Outcome;

use crate::{Reason, Status};

/// An operation's output, or why there is none.
pub type Answer<T> = Result<Found<T>, Failure>;

/// An output, and what it shows of the puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found<T> {
    /// How the puzzle fared.
    pub status: Status,
    /// What was asked for.
    pub output: T,
}

/// Why a puzzle has no output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// How the puzzle fared.
    pub status: Status,
    /// How many solutions a search had found when it was cut short.
    pub counted: u64,
    /// It is boxed because answers come by the million, and few have one.
    reason: Option<Box<Reason>>,
}

/// How the puzzle fared, with or without an output.
#[inline]
pub fn status_of<T>(answer: &Answer<T>) -> Status {
    answer.as_ref().map_or_else(|failure| failure.status, |found| found.status)
}

impl Failure {
    /// A failure that its status does not explain by itself.
    pub fn new(status: Status, reason: Reason) -> Failure {
        Failure { reason: Some(Box::new(reason)), ..status.into() }
    }

    /// The operation cannot take the puzzle.
    pub fn invalid(reason: Reason) -> Failure {
        Failure::new(Status::Invalid, reason)
    }

    pub(crate) fn after_counting(self, counted: u64) -> Failure {
        Failure { counted, ..self }
    }

    /// The reason that the operation gave, if any.
    pub fn stated_reason(&self) -> Option<&Reason> {
        self.reason.as_deref()
    }

    /// What there is to say beyond the status. For a puzzle with no solution, finding that out takes
    /// longer than refuting the puzzle did, so it is put off until someone asks here.
    pub fn reason(&self, puzzle: &Puzzle) -> Option<Reason> {
        let unsolvable = || (self.status == Status::None).then(|| Reason::for_no_solution(puzzle));
        self.stated_reason().cloned().or_else(unsolvable)
    }
}

impl From<Status> for Failure {
    #[inline]
    fn from(status: Status) -> Failure {
        Failure { status, counted: 0, reason: None }
    }
}

/// A caller that cancelled the run knows that it did, so both kinds of stop are a time-out.
impl From<Stop> for Failure {
    fn from(_: Stop) -> Failure {
        Status::Timeout.into()
    }
}

impl From<NotPlain> for Failure {
    fn from(cause: NotPlain) -> Failure {
        Failure::invalid(Reason::NotPlain(cause))
    }
}

/// What a search for up to `limit` solutions has shown.
#[inline]
pub(crate) fn verdict(outcome: &Outcome, limit: u64) -> Status {
    let is_cut_short = outcome.count < limit && outcome.stop.is_some();
    if is_cut_short { Status::Timeout } else { status_of_count(outcome.count, limit) }
}

/// The same, for a search that has run to its end.
#[inline]
pub(crate) fn status_of_count(count: u64, limit: u64) -> Status {
    match count {
        0 => Status::None,
        1 if limit == 1 => Status::Solved,
        1 => Status::Unique,
        _ => Status::Multiple,
    }
}

/// The verdict of a search that has shown a solution, or else the failure.
#[inline]
pub(crate) fn demand_solution(outcome: &Outcome, limit: u64) -> Result<Status, Failure> {
    match verdict(outcome, limit) {
        status @ (Status::None | Status::Timeout) => {
            Err(Failure::from(status).after_counting(outcome.count))
        }
        status => Ok(status),
    }
}

/// Fails unless a search for two solutions has shown that there is exactly one.
pub(crate) fn demand_unique(outcome: &Outcome) -> Result<(), Failure> {
    match verdict(outcome, 2) {
        Status::Unique => Ok(()),
        status => Err(status.into()),
    }
}
