//! Digits and sets of them.

use std::fmt;
use std::num::NonZeroU8;
use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

use crate::Shape;

/// A value from 1 to the grid's size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit `value`, or `None` for 0 (a blank) and for values past the largest size.
    #[inline]
    pub fn new(value: u8) -> Option<Digit> {
        NonZeroU8::new(value).filter(|_| usize::from(value) <= Shape::MAX_SIZE).map(Digit)
    }

    /// The digit `index + 1`; `index` must be less than the largest size.
    #[inline]
    pub const fn from_index(index: usize) -> Digit {
        debug_assert!(index < Shape::MAX_SIZE);
        Digit(NonZeroU8::MIN.saturating_add(index as u8))
    }

    /// The value, from 1.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// The value less one, for indexing.
    #[inline]
    pub const fn index(self) -> usize {
        self.get() as usize - 1
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A set of digits. Bit `i` stands for the digit `i + 1`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct DigitSet(u128);

impl DigitSet {
    /// No digit.
    pub const EMPTY: DigitSet = DigitSet(0);

    /// Every digit of `shape`.
    #[inline]
    pub const fn all(shape: Shape) -> DigitSet {
        DigitSet(u128::MAX >> (Shape::MAX_SIZE - shape.size()))
    }

    /// `digit` alone.
    #[inline]
    pub const fn only(digit: Digit) -> DigitSet {
        DigitSet(1 << digit.index())
    }

    /// The set with these bits.
    #[inline]
    pub const fn from_bits(bits: u128) -> DigitSet {
        DigitSet(bits)
    }

    /// The set's bits.
    #[inline]
    pub const fn bits(self) -> u128 {
        self.0
    }

    /// How many digits it holds.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it holds no digit.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds `digit`.
    #[inline]
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.index() & 1 != 0
    }

    /// Adds `digit`.
    #[inline]
    pub fn insert(&mut self, digit: Digit) {
        *self = *self | DigitSet::only(digit);
    }

    /// Takes `digit` out.
    #[inline]
    pub fn remove(&mut self, digit: Digit) {
        *self = *self - DigitSet::only(digit);
    }

    /// The least digit.
    #[inline]
    pub fn first(self) -> Option<Digit> {
        (!self.is_empty()).then(|| Digit::from_index(self.0.trailing_zeros() as usize))
    }

    /// The digit, if there is exactly one.
    #[inline]
    pub fn single(self) -> Option<Digit> {
        self.first().filter(|_| self.0.is_power_of_two())
    }

    /// The digits in rising order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Digit> + Clone {
        std::iter::from_fn(move || self.first().inspect(|_| self.0 &= self.0 - 1))
    }
}

impl BitAnd for DigitSet {
    type Output = DigitSet;

    #[inline]
    fn bitand(self, other: DigitSet) -> DigitSet {
        DigitSet(self.0 & other.0)
    }
}

impl BitOr for DigitSet {
    type Output = DigitSet;

    #[inline]
    fn bitor(self, other: DigitSet) -> DigitSet {
        DigitSet(self.0 | other.0)
    }
}

impl Sub for DigitSet {
    type Output = DigitSet;

    #[inline]
    fn sub(self, other: DigitSet) -> DigitSet {
        DigitSet(self.0 & !other.0)
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> DigitSet {
        digits.into_iter().map(DigitSet::only).fold(DigitSet::EMPTY, BitOr::bitor)
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Digit::get)).finish()
    }
}
