//! How setters show rules on a grid, with no word on any medium.

use crate::Cell;

/// One thing to draw for a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Decoration {
    /// A dashed outline just inside some cells, with a label in the corner of the first.
    Cage(Vec<Cell>, String),
    /// A thick border around some cells.
    Region(Vec<Cell>),
    /// Shading behind some cells.
    Shade(Vec<Cell>),
    /// A wide line through the centres of cells.
    Line(Vec<Cell>, Colour),
    /// A thin line through the centres of cells.
    ThinLine(Vec<Cell>, Colour),
    /// A thin line with an arrowhead at its last cell.
    Arrow(Vec<Cell>),
    /// One rounded outline around some cells in a row: the bulb of an arrow, or a circle.
    Ring(Vec<Cell>),
    /// A symbol behind a cell's digit.
    InCell(Cell, Symbol),
    /// A symbol and a label, either of which may be missing, in the middle of some cells: on the edge
    /// between two, or on the corner between four.
    Between(Vec<Cell>, Option<Symbol>, String),
    /// A label beyond the first cell of a straight line of cells. A diagonal one gets a small arrow.
    Outside(Vec<Cell>, String),
}

/// A shape, in the colour that setters give it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each name says what it looks like")]
pub enum Symbol {
    GreyCircle,
    GreySquare,
    Diamond,
    WhiteDot,
    BlackDot,
    /// A `>` that opens towards the first of two cells.
    Chevron,
    /// Four small chevrons that point out of a cell.
    Outward,
    /// Four small chevrons that point into a cell.
    Inward,
}

/// The customary colours of lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each name says what it looks like")]
pub enum Colour {
    Grey,
    Green,
    Purple,
    Blue,
    Orange,
    Teal,
    Lavender,
    Yellow,
    Red,
}
