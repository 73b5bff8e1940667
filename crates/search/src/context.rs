//! What the drivers need of a [`Searcher`](crate::Searcher).

use std::sync::Mutex;

use ninefold_run::Cores;
use ninefold_run::sync::unpoisoned;

use crate::vector::Backend;
use crate::work::Work;

/// The cores and vector instructions of one run, and the work that it has done.
pub(crate) struct Context {
    pub(crate) cores: Cores,
    pub(crate) backend: Backend,
    pub(crate) work: Mutex<Work>,
    pub(crate) diagrams: crate::variant::Diagrams,
}

impl Context {
    pub(crate) fn record(&self, work: Work) {
        *unpoisoned(self.work.lock()) += work;
    }
}
