//! What can go wrong.

use std::fmt;

use ninefold_format::Notation;
use ninefold_ops::{Failure, Setting};

/// Why some text or values make no puzzle or shape, or a request cannot be met. The message gives
/// the place and the cause; its wording may change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    message: String,
}

impl Error {
    pub(crate) fn new(cause: impl fmt::Display) -> Error {
        Error { message: cause.to_string() }
    }

    pub(crate) fn of(failure: &Failure) -> Error {
        let spell = |setting| match setting {
            Setting::Box(shape) => format!("box {shape}"),
            Setting::Progress => "the progress".to_owned(),
        };
        let reason = failure.stated_reason().map(|it| it.text(Notation::default(), spell));
        Error::new(reason.as_deref().unwrap_or(failure.status.name()))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// A search ran out of time or work, or was cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Timeout;

impl fmt::Display for Timeout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the search ran out of its budget")
    }
}

impl std::error::Error for Timeout {}
