//! All the rules of one puzzle.

use std::sync::Arc;

use super::kind::Kind;
use super::parts::Rule;
use crate::{Cell, House, Shape};

/// A puzzle's rules. The default is none.
///
/// Plain puzzles come by the million, so this is one word that needs no allocation when it is empty.
/// Puzzles that are narrowed from one another share their list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules(Option<Arc<Vec<Rule>>>);

impl Rules {
    /// The rules, in the order in which they were given.
    #[inline]
    pub fn iter(&self) -> std::slice::Iter<'_, Rule> {
        self.0.as_deref().map_or(&[][..], Vec::as_slice).iter()
    }

    /// The regions of a grid of `shape`, each in reading order: those of its jigsaw, or else its boxes,
    /// if it has any.
    pub fn regions(&self, shape: Shape) -> Vec<Vec<Cell>> {
        let mut regions = match self.iter().find(|rule| rule.kind == Kind::Jigsaw) {
            Some(jigsaw) => jigsaw.groups.clone(),
            None if !shape.has_boxes() => Vec::new(),
            None => {
                (0..shape.size() as u8).map(|it| shape.cells_of(House::Box(it)).collect()).collect()
            }
        };
        regions.iter_mut().for_each(|region| region.sort());
        regions
    }
}

impl FromIterator<Rule> for Rules {
    fn from_iter<I: IntoIterator<Item = Rule>>(rules: I) -> Rules {
        let rules: Vec<Rule> = rules.into_iter().collect();
        Rules((!rules.is_empty()).then(|| Arc::new(rules)))
    }
}
