//! The file beside a target that takes a run's results until they are complete.
//!
//! It is `FILE.partial` or, if an earlier run has left that, `FILE.partial.2` and so on. A run holds a
//! lock on its draft, so that no other run continues or replaces it meanwhile.

use std::ffi::OsStr;
use std::fs::{self, File, Permissions, TryLockError};
use std::io::{self, BufReader, BufWriter, ErrorKind, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use ninefold_format::results::Packing;

use crate::{interrupt, os};

/// How many drafts a target may have.
const MOST_DRAFTS: usize = 1000;

/// A file's name may have 255 bytes, and this leaves room for what a draft's files add.
const LONGEST_STEM: usize = 230;

const BUFFER_BYTES: usize = 256 << 10;

/// An open draft. Dropping it removes it, unless it `is_kept`.
pub struct Draft {
    pub path: PathBuf,
    pub target: PathBuf,
    pub file: File,
    pub is_kept: bool,
}

impl Draft {
    /// The names that the drafts of `target` may have, in order.
    pub fn paths(target: &Path) -> impl Iterator<Item = PathBuf> + use<> {
        let name = target.file_name().unwrap_or_default();
        let text = name.to_string_lossy();
        let short = OsStr::new(&text[..text.floor_char_boundary(LONGEST_STEM)]);
        let stem = target.with_file_name(if name.len() > LONGEST_STEM { short } else { name });
        (1..=MOST_DRAFTS).map(move |number| match number {
            1 => stem.with_added_extension("partial"),
            _ => stem.with_added_extension(format!("partial.{number}")),
        })
    }

    /// Where the draft at `path` has its [journal](crate::resume).
    pub fn journal_of(path: &Path) -> PathBuf {
        path.with_added_extension("resume")
    }

    /// Makes an empty draft under the first name that is free.
    pub fn create(target: &Path, permissions: Option<Permissions>) -> io::Result<Draft> {
        let is_taken = |made: &io::Result<File>| {
            made.as_ref().is_err_and(|error| error.kind() == ErrorKind::AlreadyExists)
        };
        let mut attempts = Draft::paths(target).map(|path| (File::create_new(&path), path));
        let (file, path) = attempts
            .find(|(made, _)| !is_taken(made))
            .ok_or_else(|| io::Error::other(format!("it has {MOST_DRAFTS} .partial files")))?;
        let draft = Draft { path, target: target.to_owned(), file: file?, is_kept: false };
        lock(&draft.file)?;
        permissions.map_or(Ok(()), |permissions| draft.file.set_permissions(permissions))?;
        // Someone may have removed an earlier draft of this name, and left its journal.
        remove(&Draft::journal_of(&draft.path))?;
        Ok(draft)
    }

    /// Opens the draft that an earlier run left at `path`.
    pub fn reopen(target: &Path, path: &Path) -> io::Result<Draft> {
        let file = File::options().read(true).write(true).open(path)?;
        lock(&file)?;
        Ok(Draft { path: path.to_owned(), target: target.to_owned(), file, is_kept: true })
    }

    /// Drops all but the first `bytes`. Writing goes on from there.
    pub fn truncate(&mut self, bytes: u64) -> io::Result<()> {
        self.file.set_len(bytes)?;
        self.file.seek(SeekFrom::Start(bytes)).map(drop)
    }

    /// Puts it in the target's place.
    pub fn commit(&mut self) -> io::Result<()> {
        replace(self.file.try_clone()?, &self.path, &self.target)?;
        // The name is free now, and may soon be another run's.
        self.is_kept = true;
        let _ = fs::remove_file(Draft::journal_of(&self.path));
        Ok(())
    }

    /// Packs it into a second file, and puts that in the target's place.
    pub fn commit_packed(&mut self, packing: Packing, names: &[String]) -> io::Result<()> {
        let path = self.path.with_added_extension("packed");
        remove(&path)?;
        let packed = File::create_new(&path)?;
        let pack = || {
            packed.set_permissions(self.file.metadata()?.permissions())?;
            let text = BufReader::with_capacity(BUFFER_BYTES, Interruptible(&self.file));
            let scratch = std::path::absolute(&path)?.with_file_name("");
            packing.pack(text, names, &scratch, BufWriter::with_capacity(BUFFER_BYTES, &packed))
        };
        let committed = pack().and_then(|()| replace(packed, &path, &self.target));
        self.is_kept = committed.is_err();
        committed.inspect_err(|_| drop(fs::remove_file(&path)))
    }

    /// Keeps it, and returns its name. It takes the place of an earlier `FILE.partial` that is no
    /// longer, unless that is in use, or `is_input`.
    pub fn keep(&mut self, is_input: impl Fn(&Path) -> bool) -> io::Result<PathBuf> {
        self.is_kept = true;
        self.file.sync_all()?;
        let first = Draft::paths(&self.target).next().expect("a target may have a draft");
        let length = self.file.metadata()?.len();
        let is_shorter =
            fs::symlink_metadata(&first).is_ok_and(|it| it.is_file() && it.len() <= length);
        if first != self.path
            && is_shorter
            && !is_input(&first)
            && let Ok(_locked) = Draft::reopen(&self.target, &first)
        {
            remove(&Draft::journal_of(&first))?;
            fs::rename(&self.path, &first)?;
            let earlier = std::mem::replace(&mut self.path, first);
            allow_absent(fs::rename(Draft::journal_of(&earlier), Draft::journal_of(&self.path)))?;
        }
        Ok(self.path.clone())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        if !self.is_kept {
            let _ = fs::remove_file(Draft::journal_of(&self.path));
            let _ = fs::remove_file(&self.path);
        }
    }
}

/// Renames `path`, which is open as `file`, once its bytes are known to be stored. Otherwise a crash could
/// leave the target empty, and a full network disk, which may only say so on closing, would go unnoticed.
fn replace(file: File, path: &Path, target: &Path) -> io::Result<()> {
    file.sync_all()?;
    os::close(file)?;
    fs::rename(path, target)
}

/// Some file systems have no locks, which is no reason not to write there.
fn lock(file: &File) -> io::Result<()> {
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(io::Error::other("another run is still writing it")),
        _ => Ok(()),
    }
}

fn remove(path: &Path) -> io::Result<()> {
    allow_absent(fs::remove_file(path))
}

fn allow_absent(done: io::Result<()>) -> io::Result<()> {
    done.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

/// A file whose reads fail after Ctrl-C.
struct Interruptible<'a>(&'a File);

impl Read for Interruptible<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // Readers would try again after an error of the kind `Interrupted`.
        if interrupt::happened() {
            Err(io::Error::other("interrupted"))
        } else {
            self.0.read(buffer)
        }
    }
}

impl Seek for Interruptible<'_> {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.0.seek(position)
    }
}
