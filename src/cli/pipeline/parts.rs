//! Sharing the [`Source`] among the workers, who read a regular file at the same time if they can.
//!
//! Framing must go in order, but nearly every large file is a long run of one-line records, any of
//! which can be framed by itself. So a worker claims a *part*, the lines that start in the next range
//! of bytes, and reads and frames it with no lock held. Then it waits for the parts before it, which
//! give its records their places and line numbers. If the part holds anything else, it and all later
//! claims are dropped, and the file is read in order from there for a while.

use std::fs::File;
use std::ops::Range;
use std::sync::{Arc, Condvar, Mutex, MutexGuard};

use ninefold_format::Framer;
use ninefold_ops::Searcher;
use ninefold_run::sync::unpoisoned;

use super::source::{Chunk, Source};
use crate::os;

/// How far past its range a part's last line may end.
const LONGEST_LINE: usize = 4 << 10;

pub struct SharedSource<'a> {
    state: Mutex<State<'a>>,
    changed: Condvar,
    searcher: &'a Searcher,
}

struct State<'a> {
    source: Source<'a>,
    /// The parts that are being read, if the file is read in parts.
    claims: Option<Claims>,
    /// How many times the claims have been dropped.
    drops: u64,
    /// How many more chunks to read in order.
    pause: u64,
    /// The pause after the next drop. It doubles with each drop and shrinks with each good part, so
    /// that little is read twice in a file of other records.
    next_pause: u64,
}

struct Claims {
    file: Arc<File>,
    /// The bytes that are claimed, and are not yet part of a chunk.
    bytes: Range<u64>,
}

/// The lines that start in some bytes of a file.
struct Part {
    file: Arc<File>,
    bytes: Range<u64>,
    framer: Framer,
    /// How many drops came before it was claimed.
    drops: u64,
}

impl<'a> SharedSource<'a> {
    pub fn new(source: Source<'a>, searcher: &'a Searcher) -> SharedSource<'a> {
        let state = Mutex::new(State { source, claims: None, drops: 0, pause: 0, next_pause: 0 });
        SharedSource { state, changed: Condvar::new(), searcher }
    }

    /// As [`Source::fill`].
    pub fn fill(&self, chunk: &mut Chunk<'a>) -> bool {
        let mut state = self.lock();
        while !self.searcher.budget().is_cancelled()
            && let Some(part) = state.claim()
        {
            drop(state);
            let lines = part.read(chunk);
            let is_early = |state: &mut State| {
                state.next_of(&part).is_some_and(|next| next != part.bytes.start)
            };
            state = unpoisoned(self.changed.wait_while(self.lock(), is_early));
            if state.next_of(&part).is_none() {
                continue;
            }
            let first_line = state.take(&part, lines, chunk);
            self.changed.notify_all();
            if let Some(first_line) = first_line {
                drop(state);
                chunk.frames.iter_mut().for_each(|frame| frame.move_down(first_line));
                return true;
            }
        }
        state.fill_in_order(chunk, self.searcher.cores().total() > 1)
    }

    /// Whoever has the lock may be waiting for a pipe, so this core is lent meanwhile.
    fn lock(&self) -> MutexGuard<'_, State<'a>> {
        let wait = || unpoisoned(self.state.lock());
        self.state.try_lock().unwrap_or_else(|_| self.searcher.cores().lend(wait))
    }
}

impl<'a> State<'a> {
    fn claim(&mut self) -> Option<Part> {
        let Claims { file, bytes: claimed } = self.claims.as_mut()?;
        let framer = self.source.framer()?.clone();
        let size = self.source.chunk_size(claimed.end - claimed.start);
        let bytes = claimed.end..claimed.end + size as u64;
        claimed.end = bytes.end;
        Some(Part { file: Arc::clone(file), bytes, framer, drops: self.drops })
    }

    /// Where the part starts whose turn it is, unless `part` has been dropped.
    fn next_of(&self, part: &Part) -> Option<u64> {
        self.claims.as_ref().filter(|_| part.drops == self.drops).map(|claims| claims.bytes.start)
    }

    /// Makes a part the next chunk and returns its first line's number, or else drops the claims.
    fn take(
        &mut self,
        part: &Part,
        lines: Option<Range<u64>>,
        chunk: &mut Chunk<'a>,
    ) -> Option<u64> {
        let first_line = lines.and_then(|lines| self.source.adopt(lines, chunk));
        if let Some(claims) = self.claims.as_mut().filter(|_| first_line.is_some()) {
            claims.bytes.start = part.bytes.end;
            self.next_pause = self.next_pause.saturating_sub(1);
        } else {
            self.claims = None;
            self.pause = self.next_pause;
            self.next_pause = 2 * self.next_pause + 1;
            self.drops += 1;
            self.source.resume_reading();
        }
        first_line
    }

    fn fill_in_order(&mut self, chunk: &mut Chunk<'a>, has_company: bool) -> bool {
        if !self.source.fill(chunk) {
            return false;
        }
        if self.pause > 0 {
            self.pause -= 1;
        } else if has_company && let Some((file, offset)) = self.source.unread_file() {
            self.claims = Some(Claims { file, bytes: offset..offset });
        }
        true
    }
}

impl Part {
    /// Reads and frames it into `chunk`, and returns where its lines lie in the file. `None` if they
    /// are not all one-line records, or cannot be read: reading in order will meet the error again.
    fn read(&self, chunk: &mut Chunk) -> Option<Range<u64>> {
        // The byte before the range shows whether a line starts at its first.
        let offset = self.bytes.start.checked_sub(1)?;
        let size = (self.bytes.end - self.bytes.start) as usize;
        if chunk.text.len() < size + LONGEST_LINE {
            chunk.text.resize(size + LONGEST_LINE, 0);
        }
        let length =
            os::read_at(&self.file, &mut chunk.text[..size + LONGEST_LINE], offset).ok()?;
        let text = &chunk.text[..length];
        let next_line = |from: usize| Some(from + memchr::memchr(b'\n', text.get(from..)?)? + 1);
        let start = next_line(0)?;
        let end = next_line(size)?;
        chunk.frames.clear();
        let is_plain = self.framer.cut_ahead(&text[..end], start, &mut chunk.frames);
        is_plain.then_some(offset + start as u64..offset + end as u64)
    }
}
