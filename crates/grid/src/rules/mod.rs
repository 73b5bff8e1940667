//! Rules beyond the rows, columns and boxes, a file each.

mod diagonal;

use std::sync::Arc;

use crate::Grid;

/// One rule that a solution must keep.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Rule {
    /// Neither long diagonal holds a digit twice.
    Diagonal,
}

impl Rule {
    /// What setters call it.
    pub fn name(&self) -> &'static str {
        match self {
            Rule::Diagonal => "diagonal",
        }
    }

    /// Whether a full grid keeps it.
    pub fn is_kept_by(&self, solution: &Grid) -> bool {
        match self {
            Rule::Diagonal => diagonal::is_kept_by(solution),
        }
    }
}

/// A puzzle's rules. The default is none.
///
/// Plain puzzles come by the million, so this is one word that needs no allocation when it is empty.
/// Puzzles that are narrowed from one another share their list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules(Option<Arc<Vec<Rule>>>);

impl Rules {
    /// The rules, in the order that they were given.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = &Rule> {
        self.0.as_deref().map_or(&[][..], Vec::as_slice).iter()
    }
}

impl FromIterator<Rule> for Rules {
    fn from_iter<I: IntoIterator<Item = Rule>>(rules: I) -> Rules {
        let rules: Vec<Rule> = rules.into_iter().collect();
        Rules((!rules.is_empty()).then(|| Arc::new(rules)))
    }
}
