//! The short way for a chunk of nothing but plain 9×9 puzzles: from frames to givens, and from
//! digits to lines. A record and a task are built only for a puzzle that needs more than that.

use std::ops::ControlFlow;

use ninefold_format::Record;
use ninefold_ops::classic::{ClassicBatch, Search};
use ninefold_ops::{Operation, Task};

use super::source::Chunk;
use super::{Pipeline, task_of};
use crate::report::{Report, Reporter};
use crate::style::{Format, Target};

impl<O: Operation, R: Reporter<O::Output>> Pipeline<'_, O, R> {
    /// Puts the chunk's givens in `batch` and returns the search for them, if it can go this way.
    pub(super) fn load_classic(
        &self,
        chunk: &Chunk,
        batch: &mut ClassicBatch,
    ) -> Option<&dyn Search<O::Output>> {
        let search = self.operation.as_search().filter(|_| !R::IS_SEQUENTIAL)?;
        batch.givens.clear();
        for frame in &chunk.frames {
            batch.givens.push(frame.classic_givens(&chunk.text, self.options)?);
        }
        Some(search)
    }

    pub(super) fn answer_classic(
        &self,
        chunk: &Chunk,
        search: &dyn Search<O::Output>,
        batch: &mut ClassicBatch,
        report: &mut Report,
    ) -> ControlFlow<()> {
        batch.search(search, self.searcher);
        let writes_lines = self.style.target == Target::Results(Format::Line);
        let mut left: Vec<(Record, u64)> = Vec::new();
        let mut unsent = chunk.first;
        for (index, frame) in chunk.frames.iter().enumerate() {
            if writes_lines
                && let Some(brief) = batch.brief(index)
                && self.reporter.write_brief(brief, &mut report.results.bytes)
            {
                report.results.tally.add(brief.status);
                continue;
            }
            let place = chunk.first + index as u64;
            let record = frame.read(&chunk.text, self.options);
            let task = classic_task(chunk, &record, place);
            if let Some(answer) = batch.answer(search, index, task) {
                self.report(task, answer, report)?;
            } else {
                self.ordered.send(unsent..place, &mut report.results);
                unsent = place + 1;
                left.push((record, place));
            }
        }
        self.ordered.send(unsent..chunk.first + chunk.frames.len() as u64, &mut report.results);
        self.searcher.cores().map(&left, |(record, place)| {
            self.answer_alone(chunk.file, classic_task(chunk, record, *place));
        });
        ControlFlow::Continue(())
    }
}

fn classic_task<'a>(chunk: &'a Chunk, record: &'a Record, place: u64) -> Task<'a> {
    task_of(chunk, record, place).expect("a frame with givens has a puzzle")
}
