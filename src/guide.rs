//! How to explain and hint: on which path, with which techniques, and for what kind of marks.

use ninefold_ops::hint::Marks;
use ninefold_ops::ladder::{Ladder, PathKind, Wishes};

use crate::{Error, Technique};

/// The choices of [`Solver::explain_with`](crate::Solver::explain_with) and
/// [`Solver::hint_with`](crate::Solver::hint_with).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guide {
    pub(crate) ladder: Ladder,
    pub(crate) marks: Marks,
    pub(crate) lists_all: bool,
}

impl Guide {
    /// The techniques that players know by name. An explanation has only the steps that it needs.
    pub fn players() -> Guide {
        Guide { ladder: Ladder::PLAYERS, ..Guide::rating() }
    }

    /// The steps that define the rating, as `explain` and `hint` take them.
    pub fn rating() -> Guide {
        Guide { ladder: Ladder::RATING, marks: Marks::Whole, lists_all: false }
    }

    /// Uses only the singles and `techniques`.
    ///
    /// # Errors
    ///
    /// If this is the rating's path, or a technique is not one of the players'.
    pub fn only(self, techniques: impl IntoIterator<Item = Technique>) -> Result<Guide, Error> {
        let only = Some(techniques.into_iter().map(|it| it.0).collect());
        self.narrowed(Wishes { only, ..Wishes::default() })
    }

    /// Does without `techniques`.
    ///
    /// # Errors
    ///
    /// As for [`Guide::only`].
    pub fn without(self, techniques: impl IntoIterator<Item = Technique>) -> Result<Guide, Error> {
        let without = techniques.into_iter().map(|it| it.0).collect();
        self.narrowed(Wishes { without, ..Wishes::default() })
    }

    /// Makes a hint list every step that could be taken next, the easiest first.
    ///
    /// # Errors
    ///
    /// If this is the rating's path.
    pub fn every_step(self) -> Result<Guide, Error> {
        self.narrowed(Wishes { lists_all: true, ..Wishes::default() })
    }

    /// Takes the player's pencil marks as only notes, such as a digit's two places in a box. No mark
    /// then counts as missing. A cell with one digit still counts as filled.
    #[must_use]
    pub fn partial_marks(self) -> Guide {
        Guide { marks: Marks::Partial, ..self }
    }

    fn narrowed(self, wishes: Wishes) -> Result<Guide, Error> {
        let path = if self.ladder.is_players() { PathKind::Players } else { PathKind::Rating };
        let wishes = Wishes { path: Some(path), ..wishes };
        let wished = wishes.ladder(path).map_err(|refusal| Error::new(refusal.to_string()))?;
        let unwished =
            self.ladder.techniques().filter(|&it| wished.techniques().all(|own| own != it));
        let ladder = self.ladder.without(unwished.collect());
        Ok(Guide { ladder, lists_all: self.lists_all || wishes.lists_all, ..self })
    }
}
