//! Why a puzzle cannot be written in a form.

use ninefold_grid::Shape;

/// What a form has no way to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message says what it is")]
pub enum Unfit {
    #[error("this format holds only 9×9 puzzles")]
    Size,
    #[error("this format has no place for box {0}")]
    Box(Shape),
    #[error("this format has no place for candidates")]
    Candidates,
    #[error("as rows alone, so few large digits would read back as many small puzzles")]
    Sparse,
    #[error("this format has no place for the puzzle's {0} rule")]
    Rule(&'static str),
    #[error("this format holds no puzzle above {0}×{0}")]
    Above(usize),
    #[error("this format has no place for a cell with no candidate")]
    NoCandidate,
    #[error("in this format the puzzle would have too many rules to read back")]
    TooManyRules,
}
