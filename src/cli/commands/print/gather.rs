//! Turning records into a book's entries.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;

use ninefold_draw::Entry;
use ninefold_format::{Frame, Header, Options, Record};
use ninefold_run::Stop;
use ninefold_search::{Goal, Searcher};

use super::level::{self, Stated};
use crate::book;
use crate::commands::reason;
use crate::console::{Console, Note, NoteKind};
use crate::pipeline::{Chunk, Source, Task};
use crate::status::{Status, Tally};

/// What the inputs came to.
#[derive(Default)]
pub struct Gathered {
    pub entries: Vec<Entry>,
    pub tally: Tally,
    /// The first level that a record states and the scale lacks, with its place.
    strange_level: Option<(String, String)>,
    /// How many entries have no level because rating them took too long.
    unrated: u64,
}

impl Gathered {
    pub fn level_warnings(&self) -> impl Iterator<Item = String> {
        let strange = self.strange_level.as_ref().map(|(place, text)| {
            let text: String = text.chars().take(40).collect();
            format!("a level other than easy, medium, hard, expert or extreme gives way to the puzzle's rated one; the first is \"{text}\" at {place}")
        });
        let unrated = (self.unrated > 0).then(|| {
            let (count, total) = (self.unrated, self.entries.len());
            format!("{count} of {total} puzzles show no level, since rating took too long; --timeout allows longer")
        });
        strange.into_iter().chain(unrated)
    }
}

/// What becomes of a record.
enum Fate {
    Printed(Box<Entry>, Stated),
    LeftOut(Status, String),
    Cancelled,
}

pub struct Gatherer<'a> {
    pub searcher: &'a Searcher,
    pub options: &'a Options,
    pub console: &'a Console,
    pub wants_levels: bool,
}

impl Gatherer<'_> {
    /// Reads every record, or those before the first that Ctrl-C cut short.
    pub fn gather(&self, mut source: Source) -> Result<Gathered, String> {
        let (mut chunk, mut gathered) = (Chunk::default(), Gathered::default());
        while source.fill(&mut chunk) {
            if let Some(text) = chunk.failure.take() {
                self.console.note(&Note { kind: NoteKind::UnreadableFile, text });
                self.console.answered.fetch_add(1, Relaxed);
                continue;
            }
            let read = |frame: &Frame| frame.read(&chunk.text, self.options);
            let records: Vec<Record> = chunk.frames.iter().map(read).collect();
            let fates = self.judge_all(&records, chunk.header.as_deref());
            for (record, fate) in records.iter().zip(fates) {
                let place = || format!("{}:{}", chunk.file, record.line);
                match fate {
                    Fate::Cancelled => return Ok(gathered),
                    Fate::LeftOut(status, cause) => {
                        gathered.tally.add(status);
                        let text = format!("{}: {cause}", place());
                        self.console.note(&Note { kind: NoteKind::UnreadableRecord, text });
                    }
                    Fate::Printed(entry, stated) => {
                        gathered.tally.add(Status::Unique);
                        gathered.unrated += u64::from(self.wants_levels && entry.level.is_none());
                        gathered.entries.push(*entry);
                        if let Stated::Strange(text) = stated {
                            gathered.strange_level.get_or_insert_with(|| (place(), text));
                        }
                    }
                }
            }
            book::admit_count(gathered.entries.len() as u64)?;
        }
        Ok(gathered)
    }

    fn judge_all(&self, records: &[Record], header: Option<&Header>) -> Vec<Fate> {
        let fates: Vec<OnceLock<Fate>> = records.iter().map(|_| OnceLock::new()).collect();
        self.searcher.cores().for_each(fates.len(), |index| {
            if !self.searcher.budget().is_cancelled() {
                fates[index].get_or_init(|| self.judge(&records[index], header));
                self.console.answered.fetch_add(1, Relaxed);
            }
        });
        fates.into_iter().map(|fate| fate.into_inner().unwrap_or(Fate::Cancelled)).collect()
    }

    fn judge(&self, record: &Record, header: Option<&Header>) -> Fate {
        let puzzle = match &record.puzzle {
            Ok(puzzle) => puzzle,
            Err(error) => return Fate::LeftOut(Status::Invalid, error.to_string()),
        };
        if let Err(cause) = book::admit(puzzle.shape(), 1) {
            return Fate::LeftOut(Status::Invalid, cause);
        }
        let outcome = self.searcher.search(puzzle, Goal { keep: 1, ..Goal::VERDICT });
        let solution = match (outcome.stop, outcome.first) {
            (Some(Stop::Cancelled), _) => return Fate::Cancelled,
            (Some(Stop::Spent), _) => return Fate::LeftOut(Status::Timeout, "out of time".into()),
            (None, None) => {
                let evident = reason::evident(Task { record, puzzle, place: 0 });
                let cause = evident.map_or(String::new(), |cause| format!(": {cause}"));
                return Fate::LeftOut(Status::None, format!("{}{cause}", reason::NO_SOLUTION));
            }
            _ if outcome.count > 1 => {
                return Fate::LeftOut(Status::Multiple, "multiple solutions".into());
            }
            (None, Some(solution)) => solution,
        };
        let stated = if self.wants_levels { level::stated(record, header) } else { Stated::Absent };
        let level = match stated {
            Stated::Known(level) => Some(level),
            _ if !self.wants_levels => None,
            _ => match level::rated(puzzle, self.searcher.budget()) {
                Ok(level) => Some(level),
                Err(Stop::Spent) => None,
                Err(Stop::Cancelled) => return Fate::Cancelled,
            },
        };
        let level = level.map(book::label);
        let entry =
            Entry { puzzle: puzzle.clone().into(), solution, level, notation: record.notation };
        Fate::Printed(Box::new(entry), stated)
    }
}
