//! The vector that the lane engine is written over: one bit for each lane.
//!
//! The types that implement [`Plane`] are private to this module, and code gets hold of one only
//! as the type parameter of [`PlaneKernel::run`], from a [`Backend`] that proves its instructions
//! present. That is what makes their safe methods sound.

/// Implements `&`, `|`, `^`, `-` and `!` for a wrapper around one register. The instructions are
/// given as `and, or, xor, |a, b| a_without_b`.
macro_rules! bit_operators {
    ($plane:ident: $and:expr, $or:expr, $xor:expr, |$a:ident, $b:ident| $without:expr) => {
        bit_operators!(@one $plane, BitAnd, bitand, |a, b| $and(a, b));
        bit_operators!(@one $plane, BitOr, bitor, |a, b| $or(a, b));
        bit_operators!(@one $plane, BitXor, bitxor, |a, b| $xor(a, b));
        bit_operators!(@one $plane, Sub, sub, |$a, $b| $without);

        impl std::ops::Not for $plane {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                self ^ Self::all()
            }
        }
    };
    (@one $plane:ident, $operator:ident, $method:ident, |$a:ident, $b:ident| $body:expr) => {
        impl std::ops::$operator for $plane {
            type Output = Self;

            #[inline(always)]
            #[allow(unused_unsafe, reason = "some back ends' instructions are safe")]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                // SAFETY: a plane is only used where its instructions are present.
                Self(unsafe { $body })
            }
        }
    };
}

#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::ops::{BitAnd, BitOr, BitXor, Not, Sub};

use bytemuck::Pod;

use super::backend::{Backend, Isa};

/// Runs `code` as a function of its own, compiled with the instructions of the plane type. What it
/// calls on planes must be `#[inline(always)]`, or that falls back to a call for each instruction.
macro_rules! compiled {
    ($plane:ty, $code:expr) => {
        <$plane>::compiled(
            #[inline(always)]
            || $code,
        )
    };
}
pub(crate) use compiled;

/// A vector of bits, in 64-bit words. `a - b` is `a & !b`.
///
/// The provided methods work everywhere; a back end replaces those that it has instructions for.
pub(crate) trait Plane:
    Pod
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Sub<Output = Self>
    + Not<Output = Self>
{
    /// Bytes in the vector.
    const BYTES: usize = size_of::<Self>();
    /// 64-bit words in the vector.
    const WORDS: usize = Self::BYTES / 8;
    /// Bits in the vector.
    const LANES: usize = Self::BYTES * 8;

    /// Runs `code` in a function that is compiled for this back end. See [`compiled`].
    #[inline(never)]
    fn compiled<T>(code: impl FnOnce() -> T) -> T {
        code()
    }

    /// `word` in every word.
    fn splat(word: u64) -> Self;

    /// Each word shifted towards its top.
    fn shift_up(self, bits: u32) -> Self;

    /// Each word shifted towards its bottom.
    fn shift_down(self, bits: u32) -> Self;

    /// No bit set.
    #[inline(always)]
    fn none() -> Self {
        Self::splat(0)
    }

    /// Every bit set.
    #[inline(always)]
    fn all() -> Self {
        Self::splat(!0)
    }

    /// `yes` where this is set, and `no` elsewhere.
    #[inline(always)]
    fn select(self, yes: Self, no: Self) -> Self {
        no ^ ((no ^ yes) & self)
    }

    /// Set where at least two of the three are.
    #[inline(always)]
    fn majority(a: Self, b: Self, c: Self) -> Self {
        (a & b) | ((a | b) & c)
    }

    /// The words, lowest lanes first.
    #[inline(always)]
    fn words(&self) -> &[u64] {
        bytemuck::cast_slice(std::slice::from_ref(self))
    }

    /// The words, lowest lanes first.
    #[inline(always)]
    fn words_mut(&mut self) -> &mut [u64] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }

    /// Byte `i` of the result, in memory order, is all ones if bit `i` of `bits` is set, else 0.
    #[inline(always)]
    fn byte_for_each_bit(bits: u64) -> Self {
        let mut plane = Self::none();
        for (word, eight) in plane.words_mut().iter_mut().zip(bits.to_le_bytes()) {
            let own_bit = (u64::from(eight) * 0x0101_0101_0101_0101) & 0x8040_2010_0804_0201;
            let lowest = (own_bit + 0x7f7f_7f7f_7f7f_7f7f) >> 7 & 0x0101_0101_0101_0101;
            *word = (lowest * 0xff).to_le();
        }
        plane
    }

    /// Of each two `unit`-bit units, trades the upper one of `low` for the lower one of `high`:
    /// one step of a transposition. `unit` is a power of two up to 32.
    #[inline(always)]
    fn trade(low: Self, high: Self, unit: u32) -> (Self, Self) {
        let lower_units = Self::splat(u64::MAX / ((1 << unit) + 1));
        let difference = (low.shift_down(unit) ^ high) & lower_units;
        (low ^ difference.shift_up(unit), high ^ difference)
    }

    /// Transposes each 8×8 matrix of bytes whose rows are the same word of the eight planes.
    #[inline(always)]
    fn transpose_bytes(rows: [Self; 8]) -> [Self; 8] {
        Self::transpose_units(rows, 8)
    }

    /// Transposes each 8×8 matrix of `unit`-bit units whose rows lie in the eight planes. `unit` is
    /// 1 or 8.
    #[inline(always)]
    fn transpose_units([a, b, c, d, e, f, g, h]: [Self; 8], unit: u32) -> [Self; 8] {
        let ((a, e), (b, f)) = (Self::trade(a, e, 4 * unit), Self::trade(b, f, 4 * unit));
        let ((c, g), (d, h)) = (Self::trade(c, g, 4 * unit), Self::trade(d, h, 4 * unit));
        let ((a, c), (b, d)) = (Self::trade(a, c, 2 * unit), Self::trade(b, d, 2 * unit));
        let ((e, g), (f, h)) = (Self::trade(e, g, 2 * unit), Self::trade(f, h, 2 * unit));
        let ((a, b), (c, d)) = (Self::trade(a, b, unit), Self::trade(c, d, unit));
        let ((e, f), (g, h)) = (Self::trade(e, f, unit), Self::trade(g, h, unit));
        [a, b, c, d, e, f, g, h]
    }
}

/// Code that is written once over [`Plane`].
pub(crate) trait PlaneKernel {
    type Output;

    fn run<P: Plane>(self) -> Self::Output;
}

impl Backend {
    /// Runs `kernel` on this back end's planes.
    pub(crate) fn run_planes<K: PlaneKernel>(self, kernel: K) -> K::Output {
        match self.0 {
            Isa::Portable => kernel.run::<portable::Portable>(),
            #[cfg(target_arch = "x86_64")]
            Isa::Sse2 => kernel.run::<x86::Sse2>(),
            #[cfg(target_arch = "x86_64")]
            Isa::Avx2 => kernel.run::<x86::Avx2>(),
            #[cfg(target_arch = "x86_64")]
            Isa::Avx512 => kernel.run::<x86::Avx512>(),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            Isa::Neon => kernel.run::<neon::Neon>(),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Isa::Wasm128 => kernel.run::<wasm::Wasm128>(),
        }
    }
}
