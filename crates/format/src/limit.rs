//! The limit on a record, which every reader keeps to.

/// The most bytes in one record. A row of results has up to three puzzles, and one with every
/// candidate of a 128×128 grid written out takes 6.3 MiB.
pub const RECORD_LIMIT: usize = 20 << 20;
