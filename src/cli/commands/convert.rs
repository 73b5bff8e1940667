//! `convert`: the same puzzles in another form.

use ninefold_format::Layout;
use ninefold_grid::Plain;
use ninefold_search::Searcher;

use crate::args::{Choices, Common};
use crate::console::NoteKind;
use crate::pipeline::{Cancelled, Job, Stream, Task};
use crate::report::{Answer, Format, Report, Target, Value};
use crate::status::Status;

/// The values of `--to`.
pub const TARGETS: Choices<Target> = &[
    ("line", Target::Results(Format::Line), "One line"),
    ("numbers", Target::Layout(Layout::Numbers), "One line of numbers with commas"),
    ("pencilmarks", Target::Layout(Layout::Pencilmarks), "One line of 729 characters"),
    ("rows", Target::Layout(Layout::Rows), "A row a line"),
    ("grid", Target::Results(Format::Grid), "A grid with Unicode rules"),
    ("ascii", Target::Layout(Layout::Ascii), "A grid with ASCII rules, for a forum"),
    ("candidates", Target::Layout(Layout::Candidates), "A grid with each cell's candidates"),
    ("markdown", Target::Layout(Layout::Markdown), "A Markdown table"),
    ("block", Target::Layout(Layout::Block), "A spreadsheet's block, as CSV with empty cells"),
    ("array", Target::Layout(Layout::Array), "A nested array, for a program"),
    ("order", Target::Layout(Layout::Order), "The box's side, 1, then rows with -1 for a blank"),
    ("sdk", Target::Layout(Layout::Sdk), "SudoCue's and SadMan's puzzle"),
    ("sdm", Target::Layout(Layout::Sdm), "SudoCue's collection"),
    ("sdx", Target::Layout(Layout::Sdx), "SudoCue's candidates"),
    ("ss", Target::Layout(Layout::Ss), "Simple Sudoku's puzzle"),
    ("opensudoku", Target::Layout(Layout::OpenSudoku), "OpenSudoku's XML"),
    ("csv", Target::Results(Format::Csv), "CSV, with each record's fields"),
    ("tsv", Target::Results(Format::Tsv), "TSV, with each record's fields"),
    ("json", Target::JsonArray, "One JSON array, with each record's fields"),
    ("jsonl", Target::Results(Format::Json), "A JSON object a line, with each record's fields"),
];

/// The values of `--to` that are a file's extension too.
const EXTENSIONS: [&str; 5] = ["sdk", "sdm", "sdx", "ss", "opensudoku"];

pub struct Convert {
    target: Option<Target>,
}

impl Convert {
    /// With neither `--to` nor `--format`, the output file's extension may pick the form.
    pub fn new(to: Option<Target>, common: &Common) -> Convert {
        let by_extension = || {
            let extension = common.output.as_ref()?.extension()?.to_str()?.to_ascii_lowercase();
            let name = if extension == "md" {
                "markdown"
            } else {
                *EXTENSIONS.iter().find(|it| **it == extension)?
            };
            TARGETS.iter().find(|target| target.0 == name).map(|target| target.1)
        };
        Convert { target: to.or_else(|| by_extension().filter(|_| common.format.is_none())) }
    }
}

impl Job for Convert {
    type Found = ();

    const COLUMNS: &[&str] = &[];

    fn is_drawn(&self) -> bool {
        true
    }

    fn target(&self) -> Option<Target> {
        self.target
    }

    fn accepts(&self, status: Status) -> bool {
        status == Status::Ok
    }

    fn together(&self, _: &Searcher, puzzles: &[&Plain]) -> Vec<Option<()>> {
        vec![Some(()); puzzles.len()]
    }

    fn report(&self, task: Task, (): &(), out: &mut Report) -> Result<(), Cancelled> {
        if let Some(Target::Layout(layout)) = self.target
            && let Err(unfit) = layout.admit(task.puzzle)
        {
            out.no_result(task.record, Status::Invalid, None);
            out.note(NoteKind::UnreadableRecord, task.record, &unfit.to_string());
        } else {
            let brief = &[Value::Puzzle(task.puzzle)];
            out.answer(
                task.record,
                Answer { status: Status::Ok, brief, columns: &[], reason: None },
            );
        }
        Ok(())
    }

    fn alone(&self, _: &Searcher, task: Task, out: &mut Stream) -> Result<(), Cancelled> {
        self.report(task, &(), &mut out.report)
    }
}
