//! The techniques that need no chain, a family to a file.
//!
//! Which instance is taken changes the rest of the path, and so the rating. Each family therefore
//! meets its instances in the order of Nicolas Juillerat's Sudoku Explainer. A function named
//! `each` shows a visitor every instance that removes something, until the visitor breaks.

pub(crate) mod aligned;
pub(crate) mod fish;
pub(crate) mod locked;
pub(crate) mod sets;
pub(crate) mod singles;
pub(crate) mod subsets;
pub(crate) mod unique;
pub(crate) mod wings;

pub(crate) use fish::Fish;
pub(crate) use locked::Locked;
pub(crate) use sets::{HiddenSet, NakedSet};
pub(crate) use wings::Wing;
