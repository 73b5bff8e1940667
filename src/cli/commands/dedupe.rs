//! `dedupe`. Classes are found on every core, and then looked up in input order.

use std::collections::HashSet;
use std::ffi::OsString;
use std::sync::{Mutex, MutexGuard, PoisonError};

use clap::ValueHint;
use ninefold_canon::Key;
use ninefold_grid::Plain;
use ninefold_search::Searcher;

use super::canon::{Class, classes};
use crate::args::Common;
use crate::console;
use crate::pipeline::{Cancelled, Job, Stream, Task};
use crate::report::Report;
use crate::run::{run, run_unseen};
use crate::status::{Exit, Status};

#[derive(clap::Args)]
pub struct Options {
    /// Also leave out every puzzle that has an equivalent in FILE; repeat it for several
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    against: Vec<OsString>,
    /// With --against: write instead every record that has an equivalent in FILE
    #[arg(long, requires = "against")]
    shared: bool,
    #[command(flatten)]
    common: Common,
}

pub fn execute(Options { against, shared, common }: &Options) -> Result<Exit, String> {
    if against.is_empty() {
        return run(&Dedupe::default(), common);
    }
    let has_stdin = |inputs: &[OsString]| inputs.is_empty() || inputs.iter().any(|it| it == "-");
    if has_stdin(against) && has_stdin(&common.inputs) {
        return Err("standard input cannot be both the input and --against".to_owned());
    }
    let learning = Dedupe { keeps: Keeps::Nothing, ..Dedupe::default() };
    // Going on without a file would pass its puzzles off as new.
    let Some(tally) = run_unseen(&learning, against, common)? else { return Ok(Exit::Trouble) };
    if tally.of(Status::Ok) == 0 {
        return Err("--against has no puzzle to compare with".to_owned());
    }
    let job = Dedupe {
        keeps: if *shared { Keeps::Shared } else { Keeps::First },
        against: std::mem::take(&mut learning.met().classes),
        met: Mutex::default(),
    };
    let exit = run(&job, common)?;

    let Met { puzzles, shared, .. } = *job.met();
    let names: Vec<_> = against.iter().map(|name| name.to_string_lossy()).collect();
    console::say(&format!("shared with {}: {shared} of {puzzles} puzzles", names.join(", ")));
    match tally.of(Status::Invalid) {
        0 => Ok(exit),
        invalid => {
            Err(format!("not compared: {invalid} of {} records of --against", tally.total()))
        }
    }
}

#[derive(Default)]
struct Dedupe {
    keeps: Keeps,
    against: HashSet<Key>,
    met: Mutex<Met>,
}

/// Which records are written.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Keeps {
    /// The first of each class that `--against` does not have.
    #[default]
    First,
    /// All whose class it has.
    Shared,
    Nothing,
}

/// What the input has held so far.
#[derive(Default)]
struct Met {
    /// The classes that `--against` does not have.
    classes: HashSet<Key>,
    puzzles: u64,
    /// The puzzles whose class it has.
    shared: u64,
    kept: u64,
}

struct Found {
    class: Class,
    is_shared: bool,
    is_kept: bool,
}

impl Dedupe {
    fn met(&self) -> MutexGuard<'_, Met> {
        self.met.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Job for Dedupe {
    type Found = Found;

    const COLUMNS: &[&str] = &[];
    const IS_SEQUENTIAL: bool = true;

    fn accepts(&self, status: Status) -> bool {
        status == Status::Ok
    }

    fn together(&self, searcher: &Searcher, puzzles: &[&Plain]) -> Vec<Option<Found>> {
        let found = |class: Class| {
            let is_shared = class.is_ok_and(|key| self.against.contains(&key));
            Found { class, is_shared, is_kept: false }
        };
        classes(searcher, puzzles).map(|class| class.map(found)).collect()
    }

    fn in_order(&self, batch: &mut [Option<Found>]) {
        let mut met = self.met();
        for found in batch.iter_mut().flatten() {
            let Ok(key) = found.class else { continue };
            found.is_kept = match self.keeps {
                Keeps::Shared => found.is_shared,
                keeps => !found.is_shared && met.classes.insert(key) && keeps == Keeps::First,
            };
            met.puzzles += 1;
            met.shared += u64::from(found.is_shared);
            met.kept += u64::from(found.is_kept);
        }
    }

    fn report(&self, task: Task, found: &Found, out: &mut Report) -> Result<(), Cancelled> {
        match found.class {
            Err(refusal) => out.refuse(task.record, &refusal.to_string()),
            Ok(_) => out.count(Status::Ok),
        }
        if found.is_kept {
            out.write_record(task.record, out.fields(task.record), &[]);
        }
        Ok(())
    }

    /// A batch leaves a puzzle over only when the run is cancelled.
    fn alone(&self, _: &Searcher, _: Task, _: &mut Stream) -> Result<(), Cancelled> {
        Err(Cancelled)
    }

    fn work(&self) -> Vec<(&'static str, u64)> {
        let Met { puzzles, kept, .. } = *self.met();
        vec![("kept", kept), ("left out", puzzles - kept)]
    }
}
