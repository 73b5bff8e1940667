//! Writing a book, for `print` and `generate`.

mod options;

use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use ninefold_draw::{Book, Design, Entry, Flaw, LevelLabel};
use ninefold_format::Notation;
use ninefold_grid::{Grid, Puzzle};
use ninefold_ops::rate::Level;

use crate::console;
use crate::output::{Output, cannot_write};
pub use options::PageOptions;

/// A book is held in memory, since its answers come last.
const MOST_PUZZLES: u64 = 100_000;

/// Why `--resume` is refused.
pub const NO_RESUMING: &str = "a book is laid out whole, and cannot be added to";

/// How many of the characters that no font has are named.
const MOST_NAMED: usize = 8;

#[derive(Clone, Copy)]
enum FileType {
    Pdf,
    Svg,
}

impl FileType {
    fn by_extension(path: &Path) -> Option<FileType> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "pdf" => Some(FileType::Pdf),
            "svg" => Some(FileType::Svg),
            _ => None,
        }
    }
}

/// Whether the output's extension asks for a book.
pub fn is_book(output: Option<&Path>) -> bool {
    output.and_then(FileType::by_extension).is_some()
}

/// A puzzle as a book has it.
pub fn entry(puzzle: Puzzle, solution: Grid, level: Option<Level>, notation: Notation) -> Entry {
    let level = level.map(|level| LevelLabel { dots: level as u8 + 1, name: level.name() });
    Entry { puzzle, solution, level, notation }
}

/// Fails unless a book can hold `count` puzzles.
pub fn admit(count: u64) -> Result<(), String> {
    match count {
        ..=MOST_PUZZLES => Ok(()),
        _ => Err(format!("a book holds at most {MOST_PUZZLES} puzzles")),
    }
}

/// All of a book but its puzzles. Dropping it leaves the target as it was.
pub struct BookWriter {
    design: Design,
    form: FileType,
    output: Output,
    cancel: Arc<AtomicBool>,
}

impl BookWriter {
    /// Finds what is wrong with the options or the output before any work goes into puzzles. An
    /// output with no extension gets PDF.
    pub fn open(
        options: &PageOptions,
        path: Option<&Path>,
        cancel: &Arc<AtomicBool>,
    ) -> Result<BookWriter, String> {
        let form = match path.filter(|path| path.extension().is_some()) {
            None => FileType::Pdf,
            Some(path) => FileType::by_extension(path)
                .ok_or_else(|| format!("{}: a book is a .pdf or .svg file", path.display()))?,
        };
        let design = options.design()?;
        let output = Output::open(path)?;
        if output.is_terminal() {
            return Err("a book cannot be shown at a terminal: add --output book.pdf".to_owned());
        }
        Book::new(&design, &[]).flaws().iter().for_each(warn);
        Ok(BookWriter { design, form, output, cancel: Arc::clone(cancel) })
    }

    pub fn output(&self) -> &Output {
        &self.output
    }

    /// Puts the book in the target's place, unless it has no puzzle.
    pub fn finish(mut self, entries: &[Entry]) -> Result<(), String> {
        if self.write(entries)? { self.output.commit() } else { Ok(()) }
    }

    /// Leaves the target as it was, and returns the file that has a book of the puzzles so far.
    pub fn finish_partial(mut self, entries: &[Entry]) -> Result<Option<PathBuf>, String> {
        if self.write(entries)? { self.output.keep_partial() } else { Ok(None) }
    }

    /// Returns whether there is a whole book in the output.
    fn write(&mut self, entries: &[Entry]) -> Result<bool, String> {
        if entries.is_empty() {
            return Ok(false);
        }
        let book = Book::new(&self.design, entries);
        book.flaws().iter().filter(|flaw| matches!(flaw, Flaw::TinyType(_))).for_each(warn);
        let mut out = BufWriter::with_capacity(
            64 << 10,
            Bytes { output: &mut self.output, cancel: &self.cancel },
        );
        let written = match self.form {
            FileType::Pdf => book.write_pdf(&mut out),
            FileType::Svg => book.write_svg(&mut out),
        };
        let written = written.and_then(|()| out.flush());
        drop(out);
        match written {
            Ok(()) => Ok(true),
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(false),
            Err(error) => Err(cannot_write(&self.output.name, &error)),
        }
    }
}

/// An output as a stream of bytes.
struct Bytes<'a> {
    output: &'a mut Output,
    cancel: &'a AtomicBool,
}

impl Write for Bytes<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self.output.write(bytes, self.cancel) {
            Ok(()) => Ok(bytes.len()),
            // Ctrl-C broke into the wait for a full pipe. Left as it is, that would be tried again.
            Err(error) if error.kind() == ErrorKind::Interrupted => {
                Err(ErrorKind::BrokenPipe.into())
            }
            Err(error) => Err(error),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn warn(flaw: &Flaw) {
    console::say(&match flaw {
        Flaw::MissingCharacters(characters) => {
            let name = |&it: &char| format!("{it} (U+{:04X})", u32::from(it));
            let mut names: Vec<String> = characters.iter().take(MOST_NAMED).map(name).collect();
            if characters.len() > MOST_NAMED {
                names.push(format!("and {} more", characters.len() - MOST_NAMED));
            }
            let names = names.join(", ");
            format!("the title shows a box for {names}; --font FILE adds a font that has them")
        }
        Flaw::UnshapedScript => {
            "the title is set a character at a time, from left to right, which its script is not"
                .to_owned()
        }
        Flaw::TitleCut => "the title is too long for the page, and ends in an ellipsis".to_owned(),
        Flaw::TinyType(size) => format!("some digits are too small to read in print: {size:.1} pt"),
    });
}
