//! All the rules of one puzzle.

use std::sync::Arc;

use super::{Clue, Constraint, Decoration, Filled, Rule};
use crate::rules::Kind;
use crate::{Cell, Grid, House, Shape};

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

    /// The same without the rule at `index`. No solution is lost: where that rule was a dot, a negative
    /// rule goes on leaving its pair of cells alone, by naming the pair itself.
    #[must_use]
    pub fn without(&self, index: usize) -> Rules {
        let mut rules: Vec<Rule> = self.iter().cloned().collect();
        let removed = rules.remove(index);
        for rule in &mut rules {
            if rule.kind.definition().lifted_by.contains(&removed.kind) {
                rule.groups.extend(removed.groups.iter().cloned());
            }
        }
        rules.into_iter().collect()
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

    /// Each rule as an engine takes it. The rows, columns and boxes are not among these.
    pub fn constraints(&self, shape: Shape) -> impl Iterator<Item = Vec<Constraint>> {
        self.iter().map(move |rule| Clue::new(rule, shape, self).constraints())
    }

    /// What shows the rules on a grid.
    pub fn decorations(&self, shape: Shape) -> Vec<Decoration> {
        self.iter().flat_map(|rule| Clue::new(rule, shape, self).decorations()).collect()
    }

    /// The first rule that a full grid breaks, by the rule's own definition and not by its constraints.
    pub fn broken_by(&self, solution: &Grid) -> Option<&Rule> {
        self.iter()
            .find(|rule| !Clue::new(rule, solution.shape(), self).is_kept_by(Filled(solution)))
    }
}

impl FromIterator<Rule> for Rules {
    fn from_iter<I: IntoIterator<Item = Rule>>(rules: I) -> Rules {
        let rules: Vec<Rule> = rules.into_iter().collect();
        Rules((!rules.is_empty()).then(|| Arc::new(rules)))
    }
}
