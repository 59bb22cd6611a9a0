//! A run without the pipeline, for a command whose library call takes the records as an
//! iterator and sets its own pace. The inputs, the rows and the summary are the same.

use std::num::NonZeroU64;
use std::rc::Rc;
use std::vec;

use anyhow::Result;
use ninefold::Status;
use ninefold::compare::Stop;
use ninefold::read::Record;

use super::cutter::{Cutter, Piece};
use super::worker::Worker;
use super::{Batch, Case, Gathered, Job, Opened, Out, Place, Summary, positions};
use crate::input::Input;
use crate::messages::Progress;
use crate::pipeline::Buffer;

/// Small enough that little is read beyond where a run stops.
const CHUNK_BYTES: usize = 4 << 10;

/// A record, and where it is.
pub(crate) struct Numbered {
    pub(crate) record: Record,
    input: usize,
    file: Option<Rc<str>>,
    index: u64,
    /// Whether `--only` picks it if it has no solution of its own.
    wants_missing: bool,
}

impl Numbered {
    pub(crate) fn place(&self) -> Place<'_> {
        Place {
            input: self.input,
            file: self.file.as_deref(),
            index: self.index,
            line: self.record.line,
        }
    }
}

/// The records of every input, in order.
pub(crate) struct Records<'a, J> {
    /// `None` once it has been read to its end.
    cutter: Option<Cutter<'a>>,
    worker: Rc<Worker<'a, J>>,
    parsed: vec::IntoIter<Numbered>,
    summary: Summary,
}

/// Writes and counts each record's result.
pub(crate) struct Recorder<'a, J> {
    worker: Rc<Worker<'a, J>>,
    out: Out,
    summary: Summary,
}

impl<J: Job> Batch<J> {
    /// Opens the inputs and the output. Once `stop` is due, no pipe is waited for.
    pub(crate) fn serial<'a>(
        &'a self,
        inputs: &'a [Input],
        stop: &Stop,
    ) -> Result<(Records<'a, J>, Recorder<'a, J>, Progress)> {
        let Opened { cutter, worker, out, progress } = self.open(inputs, &[], Some(stop))?;
        let worker = Rc::new(worker);
        let recorder = Recorder { worker: Rc::clone(&worker), out, summary: Summary::default() };
        let (parsed, summary) = Default::default();
        Ok((Records { cutter: Some(cutter), worker, parsed, summary }, recorder, progress))
    }
}

impl<J: Job> Records<'_, J> {
    fn read_on(&mut self) -> Result<Option<Numbered>> {
        while self.parsed.as_slice().is_empty()
            && let Some(mut cutter) = self.cutter.take()
        {
            if let Some(piece) = cutter.next(CHUNK_BYTES)? {
                self.parse(piece);
                self.cutter = Some(cutter);
            } else {
                self.summary.passed_over += cutter.check_totals(&self.worker.numbering.totals())?;
            }
        }
        Ok(self.parsed.next())
    }

    fn parse(&mut self, Piece { number, input, content }: Piece) {
        let mut batch = content.parse();
        self.summary.cut_down +=
            positions::examine(self.worker.job, &mut batch.records, &mut Vec::new());
        self.summary += Summary::after_reading(&batch);
        let first = self.worker.numbering.post(number, input, batch.records.len());
        let first = self.worker.puzzle.map_or_else(|| *first.wait(), NonZeroU64::get);
        let file = self.worker.files.get(input).map(|file| Rc::from(file.as_str()));
        let wants_missing = self.worker.wants_missing(&batch);
        let numbered =
            |(index, record)| Numbered { record, input, file: file.clone(), index, wants_missing };
        self.parsed = (first..).zip(batch.records).map(numbered).collect::<Vec<_>>().into_iter();
    }
}

impl<J: Job> Iterator for Records<'_, J> {
    type Item = Result<Numbered>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read_on().transpose()
    }
}

impl<J: Job> Recorder<'_, J> {
    /// Whether somebody waits for each row before sending the next record.
    pub(crate) const fn is_live(&self) -> bool {
        self.out.is_live
    }

    /// Writes a record with what was found, unless it is malformed, and counts it as `status`.
    pub(crate) fn write(
        &mut self,
        numbered: &Numbered,
        finding: Option<&J::Finding>,
        status: Status,
    ) -> Result<()> {
        let (place, record, worker) = (numbered.place(), &numbered.record, &self.worker);
        let case = record.board.as_ref().map(|board| {
            let finding = finding.expect("a finding for each board");
            Case { place, record, board, finding }
        });
        let standing = worker.standing(&case);
        self.summary.count(status.into());
        if !worker.is_wanted(record, standing, numbered.wants_missing) {
            self.summary.left_out += 1;
            return Ok(());
        }
        let (mut kept, mut buffer) = (Vec::new(), Buffer::unlimited());
        worker.columns.keep(numbered.input, &record.columns, &mut kept);
        worker.render(place, &case, standing, &kept, &mut buffer);
        self.out.write(buffer.bytes())
    }

    /// Ends the rows, and adds what reading the `records` showed to the summary.
    pub(crate) fn finish(mut self, records: Records<J>) -> Result<Gathered> {
        self.summary += records.summary;
        self.summary.warn_of_positions();
        Ok(Gathered { summary: self.summary, output: self.out.finish()? })
    }
}
