//! Rows, columns and boxes.

use std::fmt;

use serde::Serialize;

/// Cells that hold each digit exactly once. Counted from 0 in code and shown from 1; boxes run
/// left to right, then top to bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(into = "Named")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "Named"))]
pub enum House {
    /// A row.
    Row(u8),
    /// A column.
    Column(u8),
    /// A box.
    Box(u8),
}

impl House {
    /// "row", "column" or "box".
    pub const fn kind(self) -> &'static str {
        match self {
            House::Row(_) => "row",
            House::Column(_) => "column",
            House::Box(_) => "box",
        }
    }

    /// Its number among the houses of its kind, from 1.
    pub const fn number(self) -> usize {
        let (House::Row(index) | House::Column(index) | House::Box(index)) = self;
        index as usize + 1
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind(), self.number())
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Named {
    #[cfg_attr(feature = "typescript", ts(type = r#""row" | "column" | "box""#))]
    kind: &'static str,
    number: usize,
}

impl From<House> for Named {
    fn from(house: House) -> Named {
        Named { kind: house.kind(), number: house.number() }
    }
}
