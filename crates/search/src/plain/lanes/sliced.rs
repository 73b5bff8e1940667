//! Counting in every lane at once. A number is an array of planes, lowest bit first.

use crate::vector::Plane;

/// An array of `body` for each `index` below 3, 8 or 9. Unlike a loop or a closure, it is sure to
/// be unrolled and inlined, which keeps the planes in registers.
macro_rules! unrolled {
    (for $index:ident in 0..3 => $body:expr) => { unrolled!($index, $body, 0 1 2) };
    (for $index:ident in 0..8 => $body:expr) => { unrolled!($index, $body, 0 1 2 3 4 5 6 7) };
    (for $index:ident in 0..9 => $body:expr) => { unrolled!($index, $body, 0 1 2 3 4 5 6 7 8) };
    ($index:ident, $body:expr, $($value:literal)+) => {
        [$({ let $index: usize = $value; $body }),+]
    };
}
pub(super) use unrolled;

/// Where at least one of nine planes is set, and where at least two are.
#[inline(always)]
pub(super) fn one_and_two<P: Plane>(planes: &[P; 9]) -> (P, P) {
    let [a, b, c] =
        unrolled!(for i in 0..3 => planes[3 * i] | planes[3 * i + 1] | planes[3 * i + 2]);
    let [x, y, z] = unrolled!(for i in 0..3 => P::majority(planes[3 * i], planes[3 * i + 1], planes[3 * i + 2]));
    (a | b | c, P::majority(a, b, c) | x | y | z)
}

/// How many of nine planes are set.
#[inline(always)]
pub(super) fn count<P: Plane>(planes: &[P; 9]) -> [P; 4] {
    let [a, b, c] =
        unrolled!(for i in 0..3 => full_add(planes[3 * i], planes[3 * i + 1], planes[3 * i + 2]));
    let (ones, carry) = full_add(a.0, b.0, c.0);
    let (twos, fours) = full_add(a.1, b.1, c.1);
    [ones, twos ^ carry, fours ^ (twos & carry), fours & twos & carry]
}

/// The sum of two numbers, which must fit in `SUM` bits.
#[inline(always)]
pub(super) fn add<P: Plane, const SUM: usize>(a: &[P], b: &[P]) -> [P; SUM] {
    let (mut sum, mut carry) = ([P::none(); SUM], P::none());
    for (bit, plane) in sum.iter_mut().enumerate() {
        let a = if bit < a.len() { a[bit] } else { P::none() };
        let b = if bit < b.len() { b[bit] } else { P::none() };
        (*plane, carry) = full_add(a, b, carry);
    }
    sum
}

/// Where `a` is greater than `b`.
#[inline(always)]
pub(super) fn greater<P: Plane, const BITS: usize>(a: &[P; BITS], b: &[P; BITS]) -> P {
    let mut greater = P::none();
    for bit in 0..BITS {
        greater = (a[bit] ^ b[bit]).select(a[bit], greater);
    }
    greater
}

#[inline(always)]
fn full_add<P: Plane>(a: P, b: P, c: P) -> (P, P) {
    (a ^ b ^ c, P::majority(a, b, c))
}
