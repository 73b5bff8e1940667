//! A bound on how many threads do something at once.

use crate::Cores;
use crate::sync::{Condvar, Mutex, unpoisoned};

pub(crate) struct Permits {
    free: Mutex<usize>,
    returned: Condvar,
}

impl Permits {
    pub(crate) fn new(count: usize) -> Permits {
        Permits { free: Mutex::new(count), returned: Condvar::new() }
    }

    /// Runs `job` holding a permit. If it must wait for one, it lends its core meanwhile.
    pub(crate) fn with<T>(&self, cores: &Cores, job: impl FnOnce() -> T) -> T {
        let mut free = unpoisoned(self.free.lock());
        while *free == 0 {
            free = cores.lend(|| unpoisoned(self.returned.wait(free)));
        }
        *free -= 1;
        drop(free);
        scopeguard::defer! {
            *unpoisoned(self.free.lock()) += 1;
            self.returned.notify_one();
        }
        job()
    }
}
