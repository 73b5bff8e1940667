//! Why a puzzle has no solution. A reason is worked out only where it is shown.

use ninefold_grid::{Clash, Grid, Plain, Shape};

use crate::console::NoteKind;
use crate::pipeline::Task;
use crate::report::Report;
use crate::status::Status;

pub const NO_SOLUTION: &str = "no solution";

/// Writes `- none`.
pub fn report_none(task: Task, out: &mut Report) {
    let reason = explain_none(task, out);
    out.no_result(task.record, Status::None, reason.as_deref());
}

/// The reason, if the format has a place for it. If not, an evident one goes to standard error.
pub fn explain_none(task: Task, out: &mut Report) -> Option<String> {
    if out.has_columns() {
        return Some(evident(task).unwrap_or_else(|| NO_SOLUTION.to_owned()));
    }
    if out.wants(NoteKind::Remark) {
        out.note(NoteKind::Remark, task.record, &evident(task)?);
    }
    None
}

/// A reason that can be seen with no search.
pub fn evident(task: Task) -> Option<String> {
    let (puzzle, givens) = (task.puzzle, task.puzzle.givens());
    if let Some(index) = puzzle.pencilmarks().and_then(|all| all.iter().position(|d| d.is_empty()))
    {
        return Some(format!("{} has no candidates", puzzle.shape().cell_at(index)));
    }
    if givens.as_classic().is_some_and(is_free_of_clashes) {
        return None;
    }
    let Clash { digit, house, cells: [first, second] } = givens.clash()?;
    let digit = task.record.notation.spell(digit);
    let reason = format!("{digit} appears twice in {house}: {first} and {second}");
    Some(other_boxes(puzzle).map_or_else(|| reason.clone(), |it| format!("{reason}; try {it}")))
}

/// The `--box` options under which givens that clash would not.
pub fn other_boxes(puzzle: &Plain) -> Option<String> {
    let givens = puzzle.givens();
    givens.clash()?;
    let fits =
        |&shape: &Shape| Grid::new(shape, givens.values()).is_ok_and(|g| g.clash().is_none());
    let others = Shape::all_of_size(puzzle.shape().size()).filter(|&shape| shape != puzzle.shape());
    let hints: Vec<_> = others.filter(fits).map(|shape| format!("--box {shape}")).collect();
    (!hints.is_empty()).then(|| hints.join(" or "))
}

/// [`Grid::clash`] takes longer than refuting a 9×9 puzzle does, and mostly finds nothing.
fn is_free_of_clashes(values: &[u8; 81]) -> bool {
    let (mut seen, mut twice) = ([0u16; 27], 0);
    for (row, values) in values.chunks_exact(9).enumerate() {
        for (column, &value) in values.iter().enumerate() {
            let bit = 1 << value >> 1;
            for house in [row, 9 + column, 18 + row / 3 * 3 + column / 3] {
                twice |= seen[house] & bit;
                seen[house] |= bit;
            }
        }
    }
    twice == 0
}
