//! Planes for SSE2 (128 lanes), AVX2 and AVX-512 (256 lanes each).

use std::arch::x86_64::*;

use bytemuck::{Pod, Zeroable};

use super::Plane;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Sse2(__m128i);

bit_operators!(Sse2: _mm_and_si128, _mm_or_si128, _mm_xor_si128, |a, b| _mm_andnot_si128(b, a));

impl Plane for Sse2 {
    #[inline(always)]
    fn splat(word: u64) -> Self {
        bytemuck::cast([word; 2])
    }

    #[inline(always)]
    fn shift_up(self, bits: u32) -> Self {
        // SAFETY: every x86-64 processor has SSE2.
        Self(unsafe { _mm_sll_epi64(self.0, _mm_cvtsi32_si128(bits as i32)) })
    }

    #[inline(always)]
    fn shift_down(self, bits: u32) -> Self {
        // SAFETY: every x86-64 processor has SSE2.
        Self(unsafe { _mm_srl_epi64(self.0, _mm_cvtsi32_si128(bits as i32)) })
    }
}

/// Four shuffles a plane, where shifts and masks take six to nine operations.
#[inline]
#[target_feature(enable = "avx2")]
fn transpose_bytes_by_unpacking(rows: [__m256i; 8]) -> [__m256i; 8] {
    // Unpacking reads half of each 128 bits, so byte `i` of both its words must be side by side.
    let zipped: [u8; 16] = [0, 8, 1, 9, 2, 10, 3, 11, 4, 12, 5, 13, 6, 14, 7, 15];
    let zip = |row| _mm256_shuffle_epi8(row, bytemuck::cast([zipped; 2]));
    let bytes = |x, y| (_mm256_unpacklo_epi8(zip(x), zip(y)), _mm256_unpackhi_epi8(zip(x), zip(y)));
    let pairs = |x, y| (_mm256_unpacklo_epi16(x, y), _mm256_unpackhi_epi16(x, y));
    let fours = |x, y| (_mm256_unpacklo_epi32(x, y), _mm256_unpackhi_epi32(x, y));
    let [a, b, c, d, e, f, g, h] = rows;
    let ((a, e), (b, f), (c, g), (d, h)) = (bytes(a, b), bytes(c, d), bytes(e, f), bytes(g, h));
    let ((a, c), (b, d), (e, g), (f, h)) = (pairs(a, b), pairs(c, d), pairs(e, f), pairs(g, h));
    let ((a, b), (c, d), (e, f), (g, h)) = (fours(a, b), fours(c, d), fours(e, f), fours(g, h));
    [a, b, c, d, e, f, g, h]
}

/// What AVX2 and AVX-512 do alike.
macro_rules! wide_methods {
    ($features:literal) => {
        #[inline(always)]
        fn compiled<T>(code: impl FnOnce() -> T) -> T {
            #[inline(never)]
            #[target_feature(enable = $features)]
            fn with_features<T>(code: impl FnOnce() -> T) -> T {
                code()
            }
            // SAFETY: a plane is only used where its instructions are present.
            unsafe { with_features(code) }
        }

        #[inline(always)]
        fn splat(word: u64) -> Self {
            bytemuck::cast([word; 4])
        }

        #[inline(always)]
        fn shift_up(self, bits: u32) -> Self {
            // SAFETY: a plane is only used where its instructions are present.
            Self(unsafe { _mm256_sll_epi64(self.0, _mm_cvtsi32_si128(bits as i32)) })
        }

        #[inline(always)]
        fn shift_down(self, bits: u32) -> Self {
            // SAFETY: a plane is only used where its instructions are present.
            Self(unsafe { _mm256_srl_epi64(self.0, _mm_cvtsi32_si128(bits as i32)) })
        }

        #[inline(always)]
        fn transpose_bytes(rows: [Self; 8]) -> [Self; 8] {
            // SAFETY: a plane is only used where its instructions are present.
            bytemuck::cast(unsafe { transpose_bytes_by_unpacking(bytemuck::cast(rows)) })
        }
    };
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Avx2(__m256i);

bit_operators!(Avx2: _mm256_and_si256, _mm256_or_si256, _mm256_xor_si256,
    |a, b| _mm256_andnot_si256(b, a));

impl Plane for Avx2 {
    wide_methods!("avx2,popcnt,bmi1,bmi2,lzcnt");

    #[inline(always)]
    fn byte_for_each_bit(bits: u64) -> Self {
        const EACH: u64 = 0x0101_0101_0101_0101;
        let source_byte = bytemuck::cast([0, EACH, 2 * EACH, 3 * EACH]);
        let own_bit = Self::splat(0x8040_2010_0804_0201);
        // SAFETY: a plane is only used where its instructions are present.
        unsafe {
            let spread = Self(_mm256_shuffle_epi8(_mm256_set1_epi32(bits as i32), source_byte));
            Self(_mm256_cmpeq_epi8((spread & own_bit).0, own_bit.0))
        }
    }
}

/// AVX-512 brings three-input logic and 32 registers. Its vectors stay at 256 bits, because the
/// planes of 512 lanes do not fit the first-level cache.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Avx512(__m256i);

bit_operators!(Avx512: _mm256_and_si256, _mm256_or_si256, _mm256_xor_si256,
    |a, b| _mm256_andnot_si256(b, a));

impl Plane for Avx512 {
    wide_methods!("avx2,popcnt,bmi1,bmi2,lzcnt,avx512f,avx512vl,avx512bw,avx512dq");

    #[inline(always)]
    fn select(self, yes: Self, no: Self) -> Self {
        // SAFETY: a plane is only used where its instructions are present.
        Self(unsafe { _mm256_ternarylogic_epi64::<0xca>(self.0, yes.0, no.0) })
    }

    #[inline(always)]
    fn majority(a: Self, b: Self, c: Self) -> Self {
        // SAFETY: a plane is only used where its instructions are present.
        Self(unsafe { _mm256_ternarylogic_epi64::<0xe8>(a.0, b.0, c.0) })
    }

    #[inline(always)]
    fn byte_for_each_bit(bits: u64) -> Self {
        // SAFETY: a plane is only used where its instructions are present.
        Self(unsafe { _mm256_movm_epi8(bits as u32) })
    }

    #[inline(always)]
    fn trade(low: Self, high: Self, unit: u32) -> (Self, Self) {
        let lower_units = Self::splat(u64::MAX / ((1 << unit) + 1));
        (
            lower_units.select(low, high.shift_up(unit)),
            lower_units.select(low.shift_down(unit), high),
        )
    }
}
