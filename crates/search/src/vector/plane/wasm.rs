//! 128 lanes in a WebAssembly vector.

use std::arch::wasm32::*;

use bytemuck::{Pod, Zeroable};

use super::Plane;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Wasm128(v128);

bit_operators!(Wasm128: v128_and, v128_or, v128_xor, |a, b| v128_andnot(a, b));

impl Plane for Wasm128 {
    #[inline(always)]
    fn splat(word: u64) -> Self {
        Self(u64x2_splat(word))
    }

    #[inline(always)]
    fn shift_up(self, bits: u32) -> Self {
        Self(u64x2_shl(self.0, bits))
    }

    #[inline(always)]
    fn shift_down(self, bits: u32) -> Self {
        Self(u64x2_shr(self.0, bits))
    }
}
