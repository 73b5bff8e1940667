//! How each puzzle fared.

use std::ops::AddAssign;

use serde::{Deserialize, Serialize, Serializer};

/// How a puzzle fared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It has exactly one solution.
    Unique,
    /// It has more than one.
    Multiple,
    /// It has a solution; nobody asked whether it has another.
    Solved,
    /// It passed a check, or has the result that was asked for.
    Ok,
    /// It did not pass a check.
    Fail,
    /// It has no solution.
    None,
    /// The budget ran out, or the run was cancelled.
    Timeout,
    /// Deduction ran out, and guessing was not allowed.
    Stalled,
    /// It is unique, but at some point no technique applies.
    Unrated,
    /// It could not be read, or the operation cannot take it.
    Invalid,
}

impl Status {
    /// Every status.
    pub const ALL: [Status; 10] = [
        Status::Unique,
        Status::Multiple,
        Status::Solved,
        Status::Ok,
        Status::Fail,
        Status::None,
        Status::Timeout,
        Status::Stalled,
        Status::Unrated,
        Status::Invalid,
    ];

    /// Its name. Scripts rely on these.
    pub fn name(self) -> &'static str {
        match self {
            Status::Unique => "unique",
            Status::Multiple => "multiple",
            Status::Solved => "solved",
            Status::Ok => "ok",
            Status::Fail => "fail",
            Status::None => "none",
            Status::Timeout => "timeout",
            Status::Stalled => "stalled",
            Status::Unrated => "unrated",
            Status::Invalid => "invalid",
        }
    }
}

impl Serialize for Status {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// How many puzzles had each status.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub struct Tally([u64; Status::ALL.len()]);

impl Tally {
    /// Counts one puzzle.
    #[inline]
    pub fn add(&mut self, status: Status) {
        self.0[status as usize] += 1;
    }

    /// How many had `status`.
    pub fn of(&self, status: Status) -> u64 {
        self.0[status as usize]
    }

    /// How many there were.
    pub fn total(&self) -> u64 {
        self.0.iter().sum()
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Tally) {
        self.0.iter_mut().zip(other.0).for_each(|(count, more)| *count += more);
    }
}
