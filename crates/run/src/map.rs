//! The parallel map.

use std::sync::Mutex;

use crate::Cores;
use crate::sync::unpoisoned;

impl Cores {
    /// The result of `each` for every item, in the items' order. Items are started in order, on as
    /// many cores as come free, so an item should be worth more than a lock: map over chunks of cheap
    /// ones.
    pub fn map<I, T>(&self, items: I, each: impl Fn(I::Item) -> T + Sync) -> Vec<T>
    where
        I: IntoIterator<IntoIter: ExactSizeIterator + Send>,
        T: Send,
    {
        let items = items.into_iter();
        let count = items.len();
        if count <= 1 || self.total() == 1 {
            return items.map(each).collect();
        }
        let mut results: Vec<Option<T>> = (0..count).map(|_| None).collect();
        let waiting = Mutex::new(items.zip(&mut results));
        let take = || unpoisoned(waiting.lock()).next();
        self.share(count, || {
            while let Some((item, result)) = take() {
                *result = Some(each(item));
            }
        });
        results.into_iter().map(|result| result.expect("every item is taken")).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroUsize;

    use super::*;

    #[test]
    fn results_are_in_the_order_of_the_items() {
        for total in [1, 2, 5] {
            let cores = Cores::new(NonZeroUsize::new(total).unwrap());
            let nested = cores.map(0..200_usize, |n| cores.map(0..n % 4, |m| n + m));
            let expected: Vec<Vec<_>> = (0..200).map(|n| (n..n + n % 4).collect()).collect();
            assert_eq!(nested, expected);
        }
    }
}
