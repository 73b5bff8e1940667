//! Reading the inputs, one after another, in chunks of whole records.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, ErrorKind, Seek, SeekFrom};
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use ninefold_format::{Ahead, Frame, Framer, Header, Options, Wanted};
use ninefold_ops::Searcher;

use super::pace::Pace;
use crate::console::Console;
use crate::input::{Input, Stream};
use crate::os;

/// How long a wait for input lasts before it looks at the cancel flag again.
const TICK: Duration = Duration::from_millis(25);

/// After this many ticks with no input, the framer is told of a pause.
const TICKS_IN_PAUSE: u32 = 8;

/// A chunk has at most a record for this many bytes of its size: short records cost no less memory.
const BYTES_PER_RECORD: usize = 80;

/// The size of the first read. A buffer is zeroed as it grows, which a small input need not pay for.
const FIRST_READ: usize = 4 << 10;

/// A buffer that a long record has made larger than this is not used again.
const LARGEST_KEPT: usize = 2 << 20;

/// Whole records of one input, or its failure.
#[derive(Default)]
pub struct Chunk<'a> {
    pub file: &'a str,
    /// The first record's place among all the run's results. A failure takes one place.
    pub first: u64,
    /// The records' bytes, followed by whatever the buffer held before.
    pub text: Vec<u8>,
    /// How many bytes the records span.
    pub length: usize,
    pub frames: Vec<Frame>,
    /// The header of the table that the records are rows of.
    pub header: Option<Arc<Header>>,
    pub failure: Option<String>,
    /// Whether more input was ready than the chunk could take.
    pub has_backlog: bool,
    /// Whether the input had nothing more for now.
    is_stalled: bool,
}

/// All the inputs of a run.
pub struct Source<'a> {
    inputs: &'a [Input],
    options: &'a Options,
    wanted: Wanted,
    searcher: &'a Searcher,
    console: &'a Console,
    pace: &'a Pace,
    current: Option<Reading<'a>>,
    /// Chunks that have been read, and are to be given out again.
    returned: VecDeque<Chunk<'a>>,
    next_place: u64,
    bytes_passed: u64,
    /// The length of all the inputs, if they are regular files.
    total_bytes: Option<u64>,
}

/// An input that is being read.
struct Reading<'a> {
    name: &'a str,
    stream: Stream,
    framer: Framer,
    /// How many bytes of text the chunks so far span.
    offset: u64,
    /// What was read after the last chunk's records.
    rest: Vec<u8>,
    has_ended: bool,
    /// Why it ended early. The records before that are answered first.
    failure: Option<io::Error>,
}

impl<'a> Source<'a> {
    pub fn new(
        inputs: &'a [Input],
        options: &'a Options,
        wanted: Wanted,
        searcher: &'a Searcher,
        console: &'a Console,
        pace: &'a Pace,
    ) -> Source<'a> {
        Source {
            inputs,
            options,
            wanted,
            searcher,
            console,
            pace,
            current: None,
            returned: VecDeque::new(),
            next_place: 0,
            bytes_passed: 0,
            total_bytes: inputs.iter().map(|input| Some(input.regular_file()?.len())).sum(),
        }
    }

    /// Replaces `chunk` with the next one, reusing its buffers. It waits for a first record, but no
    /// longer. Returns false at the end, and once the run is cancelled.
    pub fn fill(&mut self, chunk: &mut Chunk<'a>) -> bool {
        if self.searcher.budget().is_cancelled() {
            return false;
        }
        match self.returned.pop_front() {
            Some(returned) => *chunk = returned,
            None => return self.read(chunk),
        }
        true
    }

    /// Makes `chunk` the next one again.
    pub fn put_back(&mut self, chunk: Chunk<'a>) {
        self.returned.push_front(chunk);
    }

    /// Whether at most `few` records come before the end, or before input has to be waited for.
    pub fn has_at_most(&mut self, few: u64) -> bool {
        let mut chunk = Chunk::default();
        while self.next_place <= few && self.read(&mut chunk) {
            let is_stalled = chunk.is_stalled;
            self.returned.push_back(std::mem::take(&mut chunk));
            if is_stalled {
                break;
            }
        }
        self.next_place <= few
    }

    /// The header of the first record's table, if it is in one. It waits for that record.
    pub fn first_header(&mut self) -> Option<Arc<Header>> {
        loop {
            if let Some(chunk) = self.returned.iter().find(|chunk| chunk.failure.is_none()) {
                return chunk.header.clone();
            }
            let mut chunk = Chunk::default();
            self.read(&mut chunk).then(|| self.returned.push_back(chunk))?;
        }
    }

    /// How many bytes to take for the chunk that starts `ahead` bytes after the next.
    pub(super) fn chunk_size(&self, ahead: u64) -> usize {
        let passed = self.bytes_passed + ahead;
        self.pace.bytes(self.total_bytes.map(|total| total.saturating_sub(passed)))
    }

    /// The framer of the input that is being read.
    pub(super) fn framer(&self) -> Option<&Framer> {
        self.current.as_ref().map(|reading| &reading.framer)
    }

    /// That input and the offset of the next chunk in it, if the rest can be read at offsets.
    pub(super) fn unread_file(&self) -> Option<(Arc<File>, u64)> {
        let reading =
            self.current.as_ref().filter(|it| !it.has_ended && self.returned.is_empty())?;
        let mut file = Arc::clone(reading.stream.text_file()?);
        // The decoder must hold nothing back, since it will go on from wherever the file is put.
        let is_level = file.stream_position().ok()? == reading.offset + reading.rest.len() as u64;
        is_level.then_some((file, reading.offset))
    }

    /// Makes `chunk` the next one, if the `bytes` of the file that were cut ahead into it come next.
    /// Returns the number of their first line.
    pub(super) fn adopt(&mut self, bytes: Range<u64>, chunk: &mut Chunk<'a>) -> Option<u64> {
        let reading = self.current.as_mut().filter(|reading| reading.offset == bytes.start)?;
        reading.offset = bytes.end;
        let first_line = reading.framer.pass_lines(chunk.frames.len() as u64);
        chunk.file = reading.name;
        chunk.length = (bytes.end - bytes.start) as usize;
        chunk.header = reading.framer.header().cloned();
        chunk.failure = None;
        self.bytes_passed += bytes.end - bytes.start;
        self.give_places(chunk);
        Some(first_line)
    }

    /// Goes on reading in order, from the end of the last chunk that was adopted.
    pub(super) fn resume_reading(&mut self) {
        let Some(reading) = &mut self.current else { return };
        let Some(mut file) = reading.stream.text_file().cloned() else { return };
        reading.rest.clear();
        reading.failure = file.seek(SeekFrom::Start(reading.offset)).err();
        reading.has_ended = reading.failure.is_some();
    }

    fn read(&mut self, chunk: &mut Chunk<'a>) -> bool {
        chunk.failure = None;
        chunk.frames.clear();
        while chunk.frames.is_empty() {
            if self.searcher.budget().is_cancelled() {
                return false;
            }
            let reading = match (self.current.take(), self.inputs.split_first()) {
                (Some(reading), _) => Ok(reading),
                (None, None) => return false,
                (None, Some((input, later))) => {
                    self.inputs = later;
                    chunk.file = &input.name;
                    Reading::open(input, self.wanted, self.options)
                }
            };
            if let Err(error) = reading.and_then(|reading| self.read_from(reading, chunk)) {
                chunk.failure = Some(format!("{}: {}", chunk.file, os::describe(&error)));
                break;
            }
        }
        self.give_places(chunk);
        true
    }

    fn give_places(&mut self, chunk: &mut Chunk) {
        chunk.first = self.next_place;
        self.next_place += chunk.frames.len().max(1) as u64;
        self.console.count_read(self.next_place);
        if let Some(total) = self.total_bytes {
            let expected = self.next_place as f64 * total as f64 / self.bytes_passed as f64;
            self.console.progress.expected.store(expected as u64, Relaxed);
        }
    }

    fn read_from(&mut self, mut reading: Reading<'a>, chunk: &mut Chunk<'a>) -> io::Result<()> {
        let is_described = reading.framer.description().is_some();
        reading.cut(chunk, self.chunk_size(0), self.searcher);
        if let Some(description) = reading.framer.description().filter(|_| !is_described) {
            let parts = [reading.stream.layers(), &[description]].concat();
            self.console.note_reading(format!("{}: {}", reading.name, parts.join(", ")));
        }
        self.bytes_passed += chunk.length as u64;
        chunk.has_backlog |= !self.inputs.is_empty();
        if chunk.frames.is_empty() {
            return reading.failure.map_or(Ok(()), Err);
        }
        self.current = Some(reading).filter(|reading| !reading.framer.has_given_up());
        Ok(())
    }
}

impl<'a> Reading<'a> {
    fn open(input: &'a Input, wanted: Wanted, options: &Options) -> io::Result<Reading<'a>> {
        Ok(Reading {
            name: &input.name,
            stream: input.stream(wanted, options)?,
            framer: Framer::new(options.clone()),
            offset: 0,
            rest: Vec::new(),
            has_ended: false,
            failure: None,
        })
    }

    /// Fills `chunk` with the records in about `size` bytes. It has none only at the end of the
    /// input, or if the run is cancelled.
    fn cut(&mut self, chunk: &mut Chunk<'a>, size: usize, searcher: &Searcher) {
        let text = &mut chunk.text;
        let mut filled = self.rest.len();
        if text.len() > LARGEST_KEPT || text.len() < filled {
            *text = vec![0; filled];
        }
        text[..filled].copy_from_slice(&self.rest);
        let mut wanted = size;
        let mut ahead = Ahead::More;
        loop {
            while !self.has_ended && filled < wanted && self.is_ready() {
                filled += self.read(text, filled, wanted);
            }
            ahead = if self.has_ended { Ahead::End } else { ahead };
            let most = size / BYTES_PER_RECORD;
            let passed = self.framer.cut(&text[..filled], ahead, most, &mut chunk.frames);
            self.offset += passed as u64;
            if !chunk.frames.is_empty() || self.has_ended || searcher.budget().is_cancelled() {
                self.rest.clear();
                self.rest.extend_from_slice(&text[passed..filled]);
                chunk.file = self.name;
                chunk.length = passed;
                chunk.header = self.framer.header().cloned();
                chunk.has_backlog = filled >= wanted || chunk.frames.len() == most;
                chunk.is_stalled = !chunk.has_backlog && !self.has_ended;
                return;
            }
            text.copy_within(passed..filled, 0);
            filled -= passed;
            // A long record is walked again after each read, so the reads grow with it.
            wanted = filled + size.max(filled / 2);
            let ticks = if ahead == Ahead::More && filled > 0 { TICKS_IN_PAUSE } else { u32::MAX };
            let is_ready = self.is_ready() || searcher.cores().lend(|| self.wait(ticks, searcher));
            ahead = if is_ready { Ahead::More } else { Ahead::Pause };
        }
    }

    fn is_ready(&mut self) -> bool {
        self.stream.is_ready(Duration::ZERO)
    }

    /// Whether input comes within so many ticks, and before the run is cancelled.
    fn wait(&mut self, ticks: u32, searcher: &Searcher) -> bool {
        let mut ticks = (0..ticks).take_while(|_| !searcher.budget().is_cancelled());
        ticks.any(|_| self.stream.is_ready(TICK))
    }

    /// Reads once into `text[filled..wanted]`, growing it if it is full.
    fn read(&mut self, text: &mut Vec<u8>, filled: usize, wanted: usize) -> usize {
        if text.len() == filled {
            text.resize(if filled < FIRST_READ { FIRST_READ } else { wanted }, 0);
        }
        let end = wanted.min(text.len());
        match self.stream.read(&mut text[filled..end]) {
            Ok(0) => self.has_ended = true,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => {
                self.has_ended = true;
                self.failure = Some(error);
            }
            Ok(length) => return length,
        }
        0
    }
}
