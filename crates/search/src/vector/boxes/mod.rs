//! Vectors of nine digit sets, one for each box of a 9×9 grid.
//!
//! An algorithm is written once, as a [`BoxKernel`] over [`BoxSets`], and [`Backend::run_on_boxes`]
//! runs it. The vector types cannot be named outside this module, so their instructions run only
//! where a [`Backend`] has proved that they exist.

mod packed;
#[cfg(target_arch = "x86_64")]
mod wide;
mod words;

use std::ops::{BitAnd, BitOr};

use super::Backend;
use super::backend::Isa;
use packed::Packed;

/// The set of all nine digits. Bit `i` stands for the digit `i + 1`.
pub(crate) const ALL_DIGITS: u16 = 0x1ff;

/// A [`BoxSets`] in memory. Only the back end that stored it can read it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(align(32))]
pub(crate) struct StoredSets([[u32; 4]; 2]);

impl StoredSets {
    /// A quick hash, whose high bits are the best mixed.
    #[inline(always)]
    pub(crate) fn hash(all: &[StoredSets]) -> u64 {
        let mut sums = [0u32; 8];
        for sets in all {
            for (sum, word) in sums.iter_mut().zip(sets.0.as_flattened()) {
                *sum = sum.rotate_left(7).wrapping_add(*word);
            }
        }
        let halves: [u64; 4] = bytemuck::cast(sums);
        halves.iter().fold(0, |hash, half| (hash ^ half).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }
}

/// A set of digits for each box. Boxes are numbered in reading order, and every operation acts on
/// all nine at once. The same nine bits can hold a number below 512 instead.
pub(crate) trait BoxSets: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {
    fn from_array(sets: [u16; 9]) -> Self;
    fn to_array(self) -> [u16; 9];
    fn load(stored: &StoredSets) -> Self;
    fn store(self) -> StoredSets;

    /// The digits that are not in `other`.
    fn without(self, other: Self) -> Self;
    /// Each set less its least digit.
    fn without_least(self) -> Self;
    /// The sets of the boxes where `other` is empty, and nothing in the rest.
    fn where_empty(self, other: Self) -> Self;
    /// The sets of the boxes where `other` is not empty, and nothing in the rest.
    fn where_some(self, other: Self) -> Self;
    /// For each box, the set of the box `STEPS` (1 or 2) to its right, wrapping round.
    fn along_band<const STEPS: usize>(self) -> Self;
    /// For each box, the set of the box `STEPS` (1 or 2) below it, wrapping round.
    fn along_stack<const STEPS: usize>(self) -> Self;
    /// Whether all nine sets are empty.
    fn is_empty(self) -> bool;
    /// The set of box `index`, and nothing in the rest.
    fn in_box(self, index: usize) -> Self;

    /// How many digits each set has.
    fn sizes(self) -> Self;
    /// The sums of the numbers, which must stay below 512.
    fn plus(self, other: Self) -> Self;
    /// The numbers, which must be below 32, times 16.
    fn times_16(self) -> Self;
    /// The greater number in each box.
    fn max(self, other: Self) -> Self;

    /// The greatest number, and the first box that holds it.
    #[inline(always)]
    fn greatest(self) -> (u16, usize) {
        let ranked = self.to_array().into_iter().zip((0..9).rev());
        let best = ranked.fold(0, |best, (number, rank)| best.max(number << 4 | rank));
        (best >> 4, usize::from(8 - (best & 15)))
    }

    /// `set` in every box.
    #[inline(always)]
    fn splat(set: u16) -> Self {
        Self::from_array([set; 9])
    }
}

/// Work to do with whichever [`BoxSets`] a back end has.
pub(crate) trait BoxKernel {
    type Output;

    /// This and all that it calls with vectors must be `#[inline(always)]`, or it is compiled
    /// without the back end's instructions.
    fn run<V: BoxSets>(self) -> Self::Output;
}

impl Backend {
    /// Runs `kernel` with this back end's vectors.
    #[inline]
    pub(crate) fn run_on_boxes<K: BoxKernel>(self, kernel: K) -> K::Output {
        match self.0 {
            Isa::Portable => run_packed::<[u32; 4], K>(kernel),
            #[cfg(target_arch = "x86_64")]
            Isa::Sse2 => run_packed::<std::arch::x86_64::__m128i, K>(kernel),
            // SAFETY: a `Backend` holds only an `Isa` that this processor has.
            #[cfg(target_arch = "x86_64")]
            Isa::Avx2 => unsafe { wide::run_avx2(kernel) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Isa::Avx512 => unsafe { wide::run_avx512(kernel) },
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            Isa::Neon => run_packed::<std::arch::aarch64::uint32x4_t, K>(kernel),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Isa::Wasm128 => run_packed::<std::arch::wasm32::v128, K>(kernel),
        }
    }
}

/// Out of line, so that a call pays for the stack frame of one back end alone.
#[inline(never)]
fn run_packed<W: words::Words, K: BoxKernel>(kernel: K) -> K::Output {
    kernel.run::<Packed<W>>()
}
