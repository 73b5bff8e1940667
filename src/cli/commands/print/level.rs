//! The level to print under a puzzle: the one that its record states, or else its rating's.

use ninefold_format::{Field, FieldKind, Header, OWN_PREFIX, Record};
use ninefold_grid::Plain;
use ninefold_logic::{Difficulty, Level, PathEnd, Position};
use ninefold_run::{Budget, Stop};

/// With no `--timeout`, what rating one puzzle may spend: a few seconds' work.
const RATING_WORK: u64 = 5_000_000;

/// What a record says of its level.
pub enum Stated {
    Absent,
    Known(Level),
    /// Its `level` field has this, which is not on the scale.
    Strange(String),
}

/// A field called `level` decides. Failing that, a field with no name that is a level's name does.
pub fn stated(record: &Record, header: Option<&Header>) -> Stated {
    let mut fields = record.fields(header);
    // A level beside a minimized puzzle is that of the puzzle that it came from.
    let is_minimized = |field: &Field| {
        field.kind == FieldKind::Puzzle && field.name.strip_prefix(OWN_PREFIX) == Some("minimal")
    };
    if fields.iter().any(is_minimized) {
        return Stated::Absent;
    }
    fields.retain(|field| !matches!(field.text.trim(), "" | "null"));
    let called = |name: &str| fields.iter().find(|field| field.name.eq_ignore_ascii_case(name));
    if let Some(field) = called("level").or_else(|| called(&format!("{OWN_PREFIX}level"))) {
        return named(field).map_or_else(|| Stated::Strange(field.text.to_string()), Stated::Known);
    }
    let mut unnamed = fields.iter().filter(|field| field.name.parse::<usize>().is_ok());
    unnamed.find_map(named).map_or(Stated::Absent, Stated::Known)
}

fn named(field: &Field) -> Option<Level> {
    Level::ALL.into_iter().find(|level| field.text.trim().eq_ignore_ascii_case(level.name()))
}

/// The first step past the expert level settles it, which spares the slowest techniques.
pub fn rated(puzzle: &Plain, budget: &Budget) -> Result<Level, Stop> {
    let below_extreme = (0..=u8::MAX).map(Difficulty).rfind(|it| it.level() < Level::Extreme);
    let budget = Budget { work: budget.timeout.is_none().then_some(RATING_WORK), ..budget.clone() };
    match Position::new(puzzle).rate_up_to(below_extreme.unwrap_or_default(), &budget.start()) {
        PathEnd::Rated(rating) => Ok(rating.overall.level()),
        PathEnd::Unrated => Ok(Level::Extreme),
        PathEnd::Stopped(stop) => Err(stop),
    }
}
