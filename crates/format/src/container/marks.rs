//! The control characters by which a decoder tells a framer what its text was.

/// ASCII's form feed. A [`Decoder`](crate::Decoder) starts each sheet of a workbook with it.
pub(crate) const SHEET_MARK: u8 = 0x0C;

/// ASCII's group separator. A [`Decoder`](crate::Decoder) puts it before the header of a table that
/// it has made from a typed file. Such CSV has no comments and no stray quotes.
pub(crate) const TABLE_MARK: u8 = 0x1D;
