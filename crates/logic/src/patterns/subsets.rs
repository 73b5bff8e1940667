//! The search that naked sets, hidden sets and fish share: n masks with n bits between them.

use std::ops::ControlFlow;

use crate::mask::Mask;

/// Those of `members` whose mask has from two to `size` bits. A mask of one bit would be a single.
#[inline]
pub(crate) fn eligible<M: Mask>(members: M, size: usize, mask_of: impl Fn(usize) -> M) -> M {
    members.filter(|member| (2..=size).contains(&mask_of(member).len()))
}

/// Visits each choice of `count` of `members` whose masks, with `union`, have `size` bits in all.
/// The visitor gets the choice and those bits. Choices come in rising order as integers.
#[inline]
pub(crate) fn each<M: Mask, B>(
    members: M,
    count: usize,
    (union, size): (M, usize),
    mask_of: impl Fn(usize) -> M,
    visit: impl FnMut(M, M) -> ControlFlow<B>,
) -> ControlFlow<B> {
    if members.len() < count {
        return ControlFlow::Continue(());
    }
    Search { size, mask_of, visit }.extend(M::EMPTY, union, members, count)
}

struct Search<F, V> {
    size: usize,
    mask_of: F,
    visit: V,
}

impl<F, V> Search<F, V> {
    /// Adds `missing` more of `members` to those `chosen`, the greatest first.
    fn extend<M: Mask, B>(
        &mut self,
        chosen: M,
        union: M,
        members: M,
        missing: usize,
    ) -> ControlFlow<B>
    where
        F: Fn(usize) -> M,
        V: FnMut(M, M) -> ControlFlow<B>,
    {
        if missing == 0 {
            let is_tight = union.len() == self.size;
            return if is_tight { (self.visit)(chosen, union) } else { ControlFlow::Continue(()) };
        }
        for member in members.iter().skip(missing - 1) {
            let union = union | (self.mask_of)(member);
            if union.len() <= self.size {
                let lesser = members & M::below(member);
                self.extend(chosen | M::only(member), union, lesser, missing - 1)?;
            }
        }
        ControlFlow::Continue(())
    }
}
