//! Sets, held as the bits of a word.

/// The places of the bits that are set, lowest first.
#[inline(always)]
pub(super) fn bits(set: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut set = set.into();
    std::iter::from_fn(move || {
        let place = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(place)
    })
}

/// Whether a cell with these candidates has more than one.
#[inline(always)]
pub(super) fn is_open(digits: u32) -> bool {
    digits & digits.wrapping_sub(1) != 0
}
