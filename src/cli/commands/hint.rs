//! `hint`.

use std::convert::Infallible;
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::time::Duration;

use clap::ValueHint;
use ninefold_format::{self as format, Alphabet, parse_puzzle};
use ninefold_grid::Plain;
use ninefold_search::Searcher;
use ninefold_tutor::{Hint, Reveal, Tutor};

use super::explain::{page, report_failure};
use crate::args::{Choices, Common, one_of};
use crate::input::Input;
use crate::pipeline::{Cancelled, Job, Stream, Task};
use crate::report::{Answer, Report, Value};
use crate::run::run;
use crate::status::{Exit, Status};

/// As for any record.
const MOST_BYTES: usize = 4 << 20;

const REVEALS: Choices<Reveal> = &[
    ("where", Reveal::Where, "Only where to look"),
    ("technique", Reveal::Technique, "Also what to look for"),
    ("step", Reveal::Step, "The whole answer"),
];

#[derive(clap::Args)]
pub struct Options {
    /// Your digits or pencil marks so far: a grid, a file, or `-` for standard input
    #[arg(long, value_name = "GRID", value_hint = ValueHint::FilePath)]
    progress: Option<OsString>,
    /// How much to give away
    #[arg(long, value_name = "HOW_MUCH", value_parser = one_of(REVEALS), default_value = "step")]
    reveal: Reveal,
    #[command(flatten)]
    common: Common,
}

pub fn execute(options: &Options) -> Result<Exit, String> {
    let Options { progress, reveal, common } = options;
    let takes_stdin = common.inputs.is_empty() || common.inputs.iter().any(|input| input == "-");
    if takes_stdin && progress.as_ref().is_some_and(|progress| progress == "-") {
        return Err("the puzzle and --progress cannot both come from standard input".to_owned());
    }
    let read = |argument| {
        let input = &Input::all(std::slice::from_ref(argument), &common.reading())[0];
        read_text(input).map_err(|error| format!("--progress: cannot read {}: {error}", input.name))
    };
    run(&Hints { progress: progress.as_ref().map(read).transpose()?, reveal: *reveal }, common)
}

fn read_text(input: &Input) -> io::Result<String> {
    let (mut stream, mut bytes, mut buffer) = (input.open()?, Vec::new(), [0; 1 << 14]);
    while bytes.len() <= MOST_BYTES {
        match stream.read(&mut buffer) {
            Ok(0) => return Ok(String::from_utf8_lossy(&bytes).into_owned()),
            Ok(count) => bytes.extend(&buffer[..count]),
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                stream.is_ready(Duration::from_secs(1));
            }
            Err(error) => return Err(error),
        }
    }
    Err(io::Error::other("it is larger than 4 MiB"))
}

struct Hints {
    /// It is parsed beside the puzzle, which settles its box and its alphabet.
    progress: Option<String>,
    reveal: Reveal,
}

impl Job for Hints {
    type Found = Infallible;

    const COLUMNS: &[&str] = &["diagnosis", "hint"];

    fn is_drawn(&self) -> bool {
        true
    }

    fn accepts(&self, status: Status) -> bool {
        status == Status::Unique
    }

    fn together(&self, _: &Searcher, puzzles: &[&Plain]) -> Vec<Option<Infallible>> {
        vec![None; puzzles.len()]
    }

    fn report(&self, _: Task, found: &Infallible, _: &mut Report) -> Result<(), Cancelled> {
        match *found {}
    }

    fn alone(&self, searcher: &Searcher, task: Task, out: &mut Stream) -> Result<(), Cancelled> {
        let (tutor, out) = (Tutor::new(searcher, task.record.notation), &mut out.report);
        match self.progress.as_deref().map(|text| parse_progress(text, task)).transpose() {
            Err(error) => out.refuse(task.record, &format!("--progress: {error}")),
            Ok(progress) => match tutor.hint(task.puzzle, progress.as_ref()) {
                Ok(hint) => self.write(task, &hint, out),
                Err(failure) => return report_failure(task, &failure, out),
            },
        }
        Ok(())
    }
}

impl Hints {
    fn write(&self, task: Task, hint: &Hint, out: &mut Report) {
        let (view, status) = (hint.view(self.reveal), Status::Unique);
        if out.has_columns() {
            let json = serde_json::json!(view).to_string();
            let columns = &[Value::Absent, Value::Json(&json)];
            out.answer(task.record, Answer { status, brief: &[], columns, reason: None });
        } else {
            let text = page(task, out).hint(&view, &hint.sheet);
            out.page(task.record, task.place, status, &text);
        }
    }
}

/// A few digits cannot show which alphabet they are in, so the puzzle's is taken.
fn parse_progress(text: &str, task: Task) -> Result<Plain, format::ReadError> {
    let alphabet = Some(task.record.notation.alphabet).filter(|&it| it != Alphabet::Numbers);
    let options =
        format::Options { shape: Some(task.puzzle.shape()), alphabet, ..Default::default() };
    parse_puzzle(text, &options).map(|(progress, _)| progress)
}
