//! Counting in every lane at once. A number is an array of planes, lowest bit first.

use crate::vector::Plane;

/// An array of `body` for each `index` below 3, 4, 8 or 9. Unlike a loop or a closure, it is sure to
/// be unrolled and inlined, which keeps the planes in registers.
macro_rules! unrolled {
    (for $index:ident in 0..3 => $body:expr) => { unrolled!($index, $body, 0 1 2) };
    (for $index:ident in 0..4 => $body:expr) => { unrolled!($index, $body, 0 1 2 3) };
    (for $index:ident in 0..8 => $body:expr) => { unrolled!($index, $body, 0 1 2 3 4 5 6 7) };
    (for $index:ident in 0..9 => $body:expr) => { unrolled!($index, $body, 0 1 2 3 4 5 6 7 8) };
    ($index:ident, $body:expr, $($value:literal)+) => {
        [$({ let $index: usize = $value; $body }),+]
    };
}
pub(super) use unrolled;

/// The number of lanes that are set.
#[inline(always)]
pub(super) fn population<P: Plane>(lanes: P) -> usize {
    lanes.words().iter().map(|word| word.count_ones() as usize).sum()
}

/// Whether no lane is set.
#[inline(always)]
pub(super) fn is_empty<P: Plane>(lanes: P) -> bool {
    lanes.words().iter().fold(0, |any, word| any | word) == 0
}

/// Where any of nine planes is set.
#[inline(always)]
pub(super) fn any<P: Plane>(&[a, b, c, d, e, f, g, h, i]: &[P; 9]) -> P {
    (a | b | c) | (d | e | f) | (g | h | i)
}

/// The number, from 1 to 9, of the one plane that is set. It is 0 where none is.
#[inline(always)]
pub(super) fn encode<P: Plane>(&[a, b, c, d, e, f, g, h, i]: &[P; 9]) -> [P; 4] {
    [a | c | e | g | i, b | c | (f | g), d | e | (f | g), h | i]
}

/// The reverse of [`encode`].
#[inline(always)]
pub(super) fn decode<P: Plane>(number: &[P; 4]) -> [P; 9] {
    decode_or(number, P::none())
}

/// The same, but with all nine planes set in `lanes`, where the number must be 0.
#[inline(always)]
pub(super) fn decode_or<P: Plane>(&[ones, twos, fours, eights]: &[P; 4], lanes: P) -> [P; 9] {
    let low = [!(ones | twos), (ones - twos) | lanes, (twos - ones) | lanes, (ones & twos) | lanes];
    let high = [!(fours | eights), fours | lanes, eights | lanes];
    unrolled!(for index in 0..9 => low[(index + 1) % 4] & high[(index + 1) / 4])
}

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
    let mut sum = [P::none(); SUM];
    let mut carry = P::none();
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
