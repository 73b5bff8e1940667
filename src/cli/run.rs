//! One run of a command that reads puzzles: setting up, and saying how it went.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ninefold_run::Budget;

use ninefold_search::{Backend, Searcher};

use crate::args::Common;
use crate::console::{self, Console, MOST_NOTES, NoteKind};
use crate::input::Input;
use crate::interrupt::{self, Interrupt};
use crate::os;
use crate::output::{Output, cannot_write};
use crate::pipeline::{Job, Ordered, Pace, Pipeline, Sink, Source, Turns};
use crate::report::{Format, Style, Target};
use crate::status::{Exit, Status, Tally};

/// Forces a set of vector instructions, for tests and benchmarks.
const BACKEND_VARIABLE: &str = "NINEFOLD_BACKEND";

/// The most puzzles that are drawn at a terminal without being asked for.
pub const FEW: u64 = 5;

/// Runs `job` on every record of the inputs. An error is a message for the user.
pub fn run<J: Job>(job: &J, args: &Common) -> Result<Exit, String> {
    let (started, options, interrupt) = (Instant::now(), &args.reading(), Interrupt::default());
    let searcher = &searcher(args, &interrupt)?;
    let inputs = Input::all(&args.inputs, options);
    let target = job.target().or_else(|| Target::chosen(args.format, args.output.as_deref()));
    if target.is_none() {
        Target::refuse_other_forms(args.output.as_deref())?;
    }
    let output = Output::open(args.output.as_deref())?;
    let typed = prepare(&inputs, &output, &interrupt)?;

    let (console, pace) = (&Console::default(), &Pace::new(searcher.cores().total()));
    let mut source = Source::new(&inputs, options, searcher, console, pace);
    let target = target.unwrap_or_else(|| {
        let is_drawn = job.is_drawn() && output.is_terminal() && source.has_at_most(FEW);
        Target::Results(if is_drawn { Format::Grid } else { Format::Line })
    });
    let colour = is_coloured(target, &output);
    let header = if target.is_table() { source.first_header() } else { None };
    let style = &Style::new(target, J::COLUMNS, header, colour);
    let sink = Sink::new(output, style, console, &interrupt.cancel);
    let ordered = Ordered::new(sink, searcher.cores());
    let turns = Turns::default();
    let pipeline = Pipeline { job, searcher, options, style, console, ordered, pace, turns };
    console.with_progress(typed, || pipeline.run(source));

    let sink = pipeline.ordered.into_sink();
    let (tally, is_interrupted) = (sink.tally, interrupt::happened());
    let exit = conclude(job, sink, console, is_interrupted);
    if args.stats {
        console::print(&stats(&tally, started.elapsed(), searcher, &job.work()));
    }
    if is_interrupted {
        exit.err().inspect(|message| console::say(message));
        interrupt.die();
    }
    exit
}

/// Runs `job` on other inputs than those of `args`, for what it learns, and writes no result. Returns
/// how the records fared, unless some input could not be read.
pub fn run_unseen<J: Job>(
    job: &J,
    inputs: &[OsString],
    args: &Common,
) -> Result<Option<Tally>, String> {
    let (options, interrupt) = (&args.reading(), Interrupt::default());
    let (searcher, inputs) = (&searcher(args, &interrupt)?, Input::all(inputs, options));
    let output = Output::nowhere();
    let typed = prepare(&inputs, &output, &interrupt)?;
    let (console, pace) = (&Console::default(), &Pace::new(searcher.cores().total()));
    let source = Source::new(&inputs, options, searcher, console, pace);
    let style = &Style::new(Target::Results(Format::Line), J::COLUMNS, None, false);
    let sink = Sink::new(output, style, console, &interrupt.cancel);
    let (ordered, turns) = (Ordered::new(sink, searcher.cores()), Turns::default());
    let pipeline = Pipeline { job, searcher, options, style, console, ordered, pace, turns };
    console.with_progress(typed, || pipeline.run(source));
    if interrupt::happened() {
        interrupt.die();
    }
    let tally = pipeline.ordered.into_sink().tally;
    Ok((!console.has_noted(NoteKind::UnreadableFile)).then_some(tally))
}

/// Starts catching signals, now that there is an output to look after. Returns whether someone is to
/// type an input.
pub fn prepare(inputs: &[Input], output: &Output, interrupt: &Interrupt) -> Result<bool, String> {
    refuse_own_output(inputs, output)?;
    interrupt.install().map_err(|error| format!("cannot catch Ctrl-C: {error}"))?;
    if output.is_draft() {
        interrupt.install_for_hang_up().map_err(|error| format!("cannot catch SIGHUP: {error}"))?;
    }
    let typed = inputs.iter().any(Input::is_typed);
    if typed {
        console::say("type or paste puzzles; Ctrl-D ends");
    }
    Ok(typed)
}

pub fn searcher(args: &Common, interrupt: &Interrupt) -> Result<Searcher, String> {
    searcher_with(args.threads, args.timeout, interrupt)
}

pub fn searcher_with(
    threads: Option<NonZeroUsize>,
    timeout: Option<Duration>,
    interrupt: &Interrupt,
) -> Result<Searcher, String> {
    let backend = match std::env::var_os(BACKEND_VARIABLE).filter(|name| !name.is_empty()) {
        None => Backend::best(),
        Some(name) => name.to_str().and_then(Backend::named).ok_or_else(|| {
            let names: Vec<_> = Backend::available().map(|backend| backend.to_string()).collect();
            let (name, names) = (name.display(), names.join(", "));
            format!("{BACKEND_VARIABLE} is {name}, but this processor runs: {names}")
        })?,
    };
    let threads = threads.or_else(|| std::thread::available_parallelism().ok());
    let cancel = Some(Arc::clone(&interrupt.cancel));
    let budget = Budget { timeout, cancel, ..Budget::default() };
    Ok(Searcher::new(budget, threads.unwrap_or(NonZeroUsize::MIN), backend))
}

/// `solve FILE >> FILE` would read its own results until the disk is full.
fn refuse_own_output(inputs: &[Input], output: &Output) -> Result<(), String> {
    let is_output = |input: &&Input| input.regular_file().is_some_and(|file| os::is_stdout(&file));
    match inputs.iter().filter(|_| output.is_stdout).find(is_output) {
        Some(input) => Err(format!("{} is also the output; --output can replace it", input.name)),
        None => Ok(()),
    }
}

pub fn is_coloured(target: Target, output: &Output) -> bool {
    target == Target::Results(Format::Grid) && output.is_stdout && stdout_takes_colour()
}

/// Honours `NO_COLOR`, `CLICOLOR_FORCE` and `TERM`, and prepares a Windows console.
fn stdout_takes_colour() -> bool {
    anstream::AutoStream::auto(io::stdout()).current_choice() == anstream::ColorChoice::AlwaysAnsi
}

/// Closes the output, and finds the exit status.
fn conclude(
    job: &impl Job,
    mut sink: Sink,
    console: &Console,
    is_interrupted: bool,
) -> Result<Exit, String> {
    sink.finish();
    match &sink.failure {
        Some(error) if matches!(error.kind(), ErrorKind::BrokenPipe | ErrorKind::Interrupted) => {
            return Ok(Exit::AsAsked);
        }
        Some(error) => return Err(cannot_write(&sink.output.name, error)),
        None => {}
    }
    let (tally, has_results) = (sink.tally, sink.has_begun());
    let invalid = tally.of(Status::Invalid);
    if invalid > MOST_NOTES as u64 {
        console::say(&format!(
            "{invalid} records are unreadable; the first {MOST_NOTES} are above"
        ));
    }
    let is_file_missing = console.has_noted(NoteKind::UnreadableFile);
    if is_interrupted || is_file_missing {
        if (has_results || is_interrupted)
            && let Some(partial) = sink.output.keep_partial()?
        {
            say_where_kept(&partial, is_interrupted);
        }
        return Ok(Exit::Trouble);
    }
    if has_results {
        sink.output.commit()?;
    }
    if tally.total() == 0 {
        return Err("no puzzle in the input".to_owned());
    }
    let is_failure = |&status: &Status| tally.of(status) > 0 && !job.accepts(status);
    Ok(match Status::ALL.iter().any(is_failure) {
        _ if invalid > 0 => Exit::Trouble,
        true => Exit::DemandFailed,
        false => Exit::AsAsked,
    })
}

pub fn say_where_kept(partial: &Path, is_interrupted: bool) {
    let cause = if is_interrupted { "interrupted" } else { "not every input was read" };
    console::say(&format!("{cause}; the results so far are in {}", partial.display()));
}

pub fn stats(
    tally: &Tally,
    time: Duration,
    searcher: &Searcher,
    own: &[(&'static str, u64)],
) -> String {
    let (records, seconds, work) = (tally.total(), time.as_secs_f64(), searcher.work());
    let statuses = Status::ALL.map(|status| (status.name(), tally.of(status)));
    let work = [
        ("branches", work.branches),
        ("lane visits", work.lane_visits),
        ("handed over", work.handed_over),
        ("conflicts", work.conflicts),
        ("moves", work.moves),
    ];
    let counted =
        |&(name, count): &(&'static str, u64)| (count > 0).then(|| (name, count.to_string()));
    let mut rows = vec![("records", records.to_string())];
    rows.extend(statuses.iter().filter_map(counted));
    rows.extend([
        ("time", format!("{seconds:.3} s")),
        ("rate", format!("{:.0} records/s", records as f64 / seconds)),
        ("threads", searcher.cores().total().to_string()),
        ("back end", searcher.backend().to_string()),
    ]);
    rows.extend(work.iter().chain(own).filter_map(counted));
    rows.iter().map(|(name, value)| format!("{name:<12} {value}\n")).collect()
}
