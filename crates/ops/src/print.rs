//! Making a puzzle ready for a book: its solution, and the level to print under it.

use ninefold_format::{Field, FieldKind, OWN_PREFIX};
use ninefold_grid::{Grid, Plain};
use ninefold_logic::{PathEnd, Position};
use ninefold_run::{Budget, Stop};
use ninefold_search::Searcher;

use crate::check::only_solution;
use crate::rate::{Difficulty, Level};
use crate::solve::{Extent, Solve};
use crate::{Answer, Emit, Failure, Found, Operation, Reason, Status, Task};

/// With no time-out, what rating one puzzle may spend: a few seconds' work.
const RATING_WORK: u64 = 5_000_000;

/// Proves a puzzle unique, and finds its level: the one that its record states, or else its rating's.
#[derive(Clone, Copy, Debug)]
pub struct Prepare {
    /// The largest size that a page holds.
    pub max_size: usize,
    /// Whether levels are printed.
    pub wants_level: bool,
}

/// What [`Prepare`] finds.
#[derive(Clone, Debug)]
pub struct Prepared {
    /// The only solution.
    pub solution: Grid,
    /// The level, unless none is wanted or rating took too long.
    pub level: Option<Level>,
    /// What the record's `level` field says, if that is not on the scale.
    pub strange_level: Option<String>,
}

impl Operation for Prepare {
    type Output = Prepared;

    fn alone(&self, searcher: &Searcher, task: Task, _: &mut Emit<Prepared>) -> Answer<Prepared> {
        let puzzle = task.puzzle.plain()?;
        let size = puzzle.shape().size();
        if size > self.max_size {
            return Err(Failure::invalid(Reason::TooLargeToPrint(size, self.max_size)));
        }
        let solution = only_solution(task, Solve::new(Extent::Verdict).answer(searcher, task))?;
        let mut output = Prepared { solution, level: None, strange_level: None };
        if self.wants_level {
            match stated_level(task) {
                Some(Ok(level)) => output.level = Some(level),
                stated => {
                    output.strange_level = stated.and_then(Result::err);
                    output.level = rated_level(puzzle, searcher.budget())?;
                }
            }
        }
        Ok(Found { status: Status::Unique, output })
    }
}

/// A field called `level` decides, and is the error if it is not on the scale. Failing that, a field
/// with no name that is a level's name does.
fn stated_level(task: Task) -> Option<Result<Level, String>> {
    let mut fields = task.fields();
    // A level beside a minimized puzzle is that of the puzzle that it came from.
    let is_minimized = |field: &Field| {
        field.kind == FieldKind::Puzzle && field.name.strip_prefix(OWN_PREFIX) == Some("minimal")
    };
    if fields.iter().any(is_minimized) {
        return None;
    }
    fields.retain(|field| !matches!(field.text.trim(), "" | "null"));
    let called = |name: &str| fields.iter().find(|field| field.name.eq_ignore_ascii_case(name));
    if let Some(field) = called("level").or_else(|| called(&format!("{OWN_PREFIX}level"))) {
        return Some(level_in(field).ok_or_else(|| field.text.to_string()));
    }
    let mut unnamed = fields.iter().filter(|field| field.name.parse::<usize>().is_ok());
    unnamed.find_map(level_in).map(Ok)
}

fn level_in(field: &Field) -> Option<Level> {
    Level::ALL.into_iter().find(|level| field.text.trim().eq_ignore_ascii_case(level.name()))
}

/// The first step past the expert level settles it, which spares the slowest techniques.
fn rated_level(puzzle: &Plain, budget: &Budget) -> Result<Option<Level>, Stop> {
    let below_extreme = (0..=u8::MAX).map(Difficulty).rfind(|it| it.level() < Level::Extreme);
    let budget = Budget { work: budget.timeout.is_none().then_some(RATING_WORK), ..budget.clone() };
    match Position::new(puzzle).rate_up_to(below_extreme.unwrap_or_default(), &budget.start()) {
        PathEnd::Rated(rating) => Ok(Some(rating.overall.level())),
        PathEnd::Unrated => Ok(Some(Level::Extreme)),
        PathEnd::Stopped(Stop::Spent) => Ok(None),
        PathEnd::Stopped(Stop::Cancelled) => Err(Stop::Cancelled),
    }
}
