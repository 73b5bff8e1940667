//! The file `FILE.partial.resume`: a line of JSON for the job, and then one for each checkpoint.
//!
//! Neither it nor the draft is synced while the run lasts, so after a crash either may be ahead of the
//! other, or end in half a line. A checkpoint therefore counts only if the draft has its checksum.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::mem;
use std::path::Path;
use std::time::{Duration, Instant};

use crc32fast::Hasher;
use ninefold_ops::Tally;
use serde::{Deserialize, Serialize};

use super::job::Job;
use crate::output::draft::Draft;

/// A checkpoint is saved after a hundredth of the time so far, within these bounds. So a kill costs
/// little of the work, and the journal of a long run stays small.
const SHORTEST_GAP: Duration = Duration::from_millis(50);
const LONGEST_GAP: Duration = Duration::from_secs(10);

/// A place in the draft where a record's results end.
#[derive(Clone, Copy, Default, Deserialize, Serialize)]
pub struct Checkpoint {
    /// The statuses of all the records before it.
    pub tally: Tally,
    /// How many bytes come before it, and their CRC-32.
    pub bytes: u64,
    checksum: u32,
}

#[derive(Default, Deserialize, Serialize)]
struct Entry {
    checkpoint: Checkpoint,
    /// What the command has asked to have remembered since the last entry.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    memos: Vec<String>,
}

/// A journal that is open for more checkpoints.
pub struct Journal {
    file: File,
    /// The latest checkpoint, which may not be saved yet.
    latest: Entry,
    /// The memos of the runs that this one continues.
    recalled: Vec<String>,
    /// The length and checksum of the whole draft.
    bytes: u64,
    hasher: Hasher,
    started: Instant,
    next_save: Duration,
}

impl Journal {
    /// Starts the journal of the empty draft at `draft`.
    pub fn start(draft: &Path, job: &Job) -> io::Result<Journal> {
        let mut journal = Journal::new(File::create_new(Draft::journal_of(draft))?);
        append(&mut journal.file, job).map(|()| journal)
    }

    fn new(file: File) -> Journal {
        Journal {
            file,
            latest: Entry::default(),
            recalled: Vec::new(),
            bytes: 0,
            hasher: Hasher::new(),
            started: Instant::now(),
            next_save: Duration::ZERO,
        }
    }

    /// The job that wrote the draft at `draft`, if that is on record.
    pub(super) fn job_of(draft: &Path) -> Option<Job> {
        let mut line = Vec::new();
        let mut file = BufReader::new(File::open(Draft::journal_of(draft)).ok()?);
        file.read_until(b'\n', &mut line).ok()?;
        serde_json::from_slice(line.strip_suffix(b"\n")?).ok()
    }

    /// Opens the journal of the draft at `path`, and cuts it back to the last checkpoint that the
    /// draft's `contents` agree with.
    pub(super) fn reopen(path: &Path, contents: &File) -> io::Result<Journal> {
        let file = File::options().read(true).write(true).open(Draft::journal_of(path))?;
        let mut lines = BufReader::new(file.try_clone()?);
        let mut journal = Journal::new(file);
        let mut contents = BufReader::with_capacity(256 << 10, contents);
        let mut sound = lines.skip_until(b'\n')?;
        let mut line = Vec::new();
        while lines.read_until(b'\n', &mut line)? > 0
            && let Some(json) = line.strip_suffix(b"\n")
            && let Ok(Entry { checkpoint, memos }) = serde_json::from_slice(json)
            && let Some(more) = checkpoint.bytes.checked_sub(journal.bytes)
            && let Some(hasher) = hash((&mut contents).take(more), journal.hasher.clone())?
            && hasher.clone().finalize() == checkpoint.checksum
        {
            journal.bytes = checkpoint.bytes;
            journal.hasher = hasher;
            journal.latest.checkpoint = checkpoint;
            journal.recalled.extend(memos);
            sound += mem::take(&mut line).len();
        }
        journal.file.set_len(sound as u64)?;
        journal.file.seek(SeekFrom::End(0))?;
        Ok(journal)
    }

    /// The latest checkpoint.
    pub fn checkpoint(&self) -> Checkpoint {
        self.latest.checkpoint
    }

    /// Takes the memos of the runs that this one continues, in order.
    pub fn recall(&mut self) -> Vec<String> {
        mem::take(&mut self.recalled)
    }

    /// Notes that `bytes` have been added to the draft.
    pub fn count(&mut self, bytes: &[u8]) {
        self.bytes += bytes.len() as u64;
        self.hasher.update(bytes);
    }

    /// Notes that the draft has exactly the results of the records in `tally`. The `memo` is anything else
    /// that a run would need to know of the latest of them, to go on from here.
    pub fn mark(&mut self, tally: Tally, memo: Option<String>) -> io::Result<()> {
        let checksum = self.hasher.clone().finalize();
        self.latest.checkpoint = Checkpoint { tally, bytes: self.bytes, checksum };
        self.latest.memos.extend(memo);
        if self.started.elapsed() >= self.next_save { self.save() } else { Ok(()) }
    }

    /// Saves the latest checkpoint.
    pub fn save(&mut self) -> io::Result<()> {
        let elapsed = self.started.elapsed();
        self.next_save = elapsed + (elapsed / 100).clamp(SHORTEST_GAP, LONGEST_GAP);
        append(&mut self.file, &self.latest).map(|()| self.latest.memos.clear())
    }
}

fn append(file: &mut File, entry: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(entry)?;
    line.push(b'\n');
    file.write_all(&line)
}

/// Adds all of `part` to `hasher`, unless the file ends before it does.
fn hash(mut part: io::Take<impl BufRead>, mut hasher: Hasher) -> io::Result<Option<Hasher>> {
    while let bytes @ [_, ..] = part.fill_buf()? {
        hasher.update(bytes);
        let length = bytes.len();
        part.consume(length);
    }
    Ok((part.limit() == 0).then_some(hasher))
}
