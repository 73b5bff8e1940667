//! `candidates`.

use ninefold_draw::Picture;
use ninefold_format::FileForm;
use ninefold_format::results::names_of;
use ninefold_ops::candidates::{Candidates, Depth, Marks};
use ninefold_ops::{Failure, Found, Task};

use crate::args::{Common, limit};
use crate::report::{Report, Reporter, Shown};
use crate::run::{Exit, run};
use crate::style::Target;

/// The form that forums post.
const FORUM: FileForm = FileForm::Candidates;

#[derive(clap::Args)]
pub struct Options {
    /// Only take out the givens of each cell's row, column and region, and write the grid as forums post it
    #[arg(long, conflicts_with_all = ["counts", "limit"])]
    basic: bool,
    /// Also write how many solutions each candidate leaves
    #[arg(long)]
    counts: bool,
    /// With --counts: stop at N solutions of each candidate and write `N+`, or `none` to count them all
    #[arg(long, value_name = "N", value_parser = limit, default_value_t = 100, requires = "counts")]
    limit: u64,
    #[command(flatten)]
    common: Common,
}

pub fn execute(options: &Options) -> Result<Exit, String> {
    let depth = match options {
        Options { basic: true, .. } => Depth::Basic,
        Options { counts: true, limit, .. } => Depth::Counted(*limit),
        _ => Depth::True,
    };
    run(&Candidates { depth }, options, &options.common)
}

impl Options {
    /// Such as `r1c1:2=5,7=100+`, for each cell that has a choice.
    fn counts_by_cell(&self, task: Task, marks: &Marks) -> Vec<String> {
        let puzzle = &marks.candidates.value;
        let cells = puzzle.shape().cells().zip(marks.counts.iter().flatten());
        let text = |(cell, counts): (_, &Vec<u64>)| {
            let entries = puzzle.candidates(cell).iter().zip(counts).map(|(digit, &count)| {
                let more = if count >= self.limit { "+" } else { "" };
                format!("{}={count}{more}", task.notation.spell(digit))
            });
            format!("{cell}:{}", entries.collect::<Vec<_>>().join(","))
        };
        cells.filter(|(_, counts)| counts.len() > 1).map(text).collect()
    }
}

impl Reporter<Marks> for Options {
    const USES_FIELDS: bool = false;

    fn write(
        &self,
        task: Task,
        Found { status, output }: Found<Marks>,
        out: &mut Report,
    ) -> Result<(), Failure> {
        let marked = &output.candidates.value;
        let fits_forum = || FORUM.admit(marked).is_ok();
        if out.style.target == Target::Puzzles(FORUM) && !fits_forum() {
            out.write_text(task, &Picture::new(marked, task.notation).to_text(out.style.colour));
            return Ok(());
        }
        let counts =
            self.counts_by_cell(task, &output).join(if out.is_drawn() { "\n" } else { " " });
        let shown = [Shown::Puzzle(marked), Shown::Text(&counts)];
        out.write(task, status, &shown[..if counts.is_empty() { 1 } else { 2 }], &output, None);
        Ok(())
    }

    fn columns(&self) -> Vec<&'static str> {
        names_of::<Marks>()
    }

    fn is_drawn(&self) -> bool {
        true
    }

    fn target(&self) -> Option<Target> {
        (self.basic && self.common.target().is_none()).then_some(Target::Puzzles(FORUM))
    }
}
