//! What a setter asks of a puzzle: its rules, and the digits that its solutions leave in each cell.

use ninefold_format::Options;
use ninefold_format::variant::typed::rule_texts;
use ninefold_ops::candidates::{Candidates, Depth};
use ninefold_ops::{Operation, Status};

use crate::{Error, Puzzle, Solver, Timeout};

impl Puzzle {
    /// Each of its variant rules, as its line spells them. A plain puzzle has none.
    ///
    /// ```
    /// let puzzle: ninefold::Puzzle = "2x2:+anti-knight+cage=3,r1c1-r1c2".parse()?;
    /// assert_eq!(puzzle.rules(), ["anti-knight", "cage=3,r1c1,r1c2"]);
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    pub fn rules(&self) -> Vec<String> {
        rule_texts(&self.0)
    }

    /// Parses as [`str::parse`] does, and adds a warning if `text` has prose, a drawing or a field
    /// that may hold a rule. No program can read such a rule, so the puzzle lacks it.
    ///
    /// # Errors
    ///
    /// If `text` is not one puzzle, or names a rule that is not understood.
    pub fn parse_with_warning(text: &str) -> Result<(Puzzle, Option<String>), Error> {
        let parsed = ninefold_format::parse_with_warning(text, &Options::default());
        let (puzzle, _, unread) = parsed.map_err(Error::new)?;
        Ok((Puzzle(puzzle), unread.map(|rule| rule.to_string())))
    }
}

impl Solver {
    /// For each cell in reading order, the digits that it has in at least one solution, in rising
    /// order. With no solution, every list is empty. The solver's strategy plays no part.
    ///
    /// # Errors
    ///
    /// If the budget runs out first.
    pub fn true_candidates(&self, puzzle: &Puzzle) -> Result<Vec<Vec<u8>>, Timeout> {
        match (Candidates { depth: Depth::True }).answer(&self.searcher(), puzzle.task()) {
            Ok(found) => Ok(found.output.digits),
            Err(failure) if failure.status == Status::None => {
                Ok(vec![Vec::new(); puzzle.0.shape().cell_count()])
            }
            Err(_) => Err(Timeout),
        }
    }
}
