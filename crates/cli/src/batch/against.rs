//! The inputs that a job remembers before it starts, and writes nothing of.

use anyhow::Result;
use itertools::Itertools;
use ninefold::words::counted;

use super::cutter::{Cutter, Piece};
use super::extent::Extent;
use super::numbering::Numbering;
use super::turns::{Turns, places_of_boards};
use super::{Batch, Examine, Summary, positions};
use crate::input::Input;
use crate::messages::{self, Progress};
use crate::pipeline::{self, Sink};

impl<J: Examine> Batch<J> {
    /// Has the job remember every board of these `inputs`, and gives the start of its summary.
    pub(super) fn remember(&self, inputs: &[Input], progress: &Progress) -> Result<Summary> {
        if inputs.is_empty() {
            return Ok(Summary::default());
        }
        let mut cutter = Cutter::new(inputs, self.input.options(), None, false);
        let files = inputs.iter().map(Input::argument).collect_vec();
        let (numbering, turns) = (Numbering::new(inputs.len()), Turns::default());
        let work = |Piece { number, input, content }| {
            let mut batch = content.parse();
            let first = numbering.post(number, input, batch.records.len());
            let boards = batch.records.iter().filter_map(|it| it.board.as_ref().ok().copied());
            let mut findings = self.job.examine(&boards.collect_vec());
            let cut_down = positions::examine(&self.job, &mut batch.records, &mut findings);
            let places =
                places_of_boards(&batch.records, input, Some(&files[input]), *first.wait());
            turns.take(number, || self.job.remember(places.zip(&findings)));
            let mut summary = Summary::of_against(&batch);
            summary.cut_down = cut_down;
            summary
        };
        let mut counts = Counts { summary: Summary::default(), extent: cutter.extent(), progress };
        let (threads, pace) = self.pace();
        pipeline::run(threads, pace, |size| cutter.next(size), |it, _| work(it), &mut counts)?;

        let Counts { mut summary, .. } = counts;
        summary.passed_over += cutter.check_totals(&numbering.totals())?;
        if summary.malformed_against > 0 {
            let records = counted(summary.malformed_against, "malformed record");
            messages::warning(format!(
                "--against: {records} could not be compared; `ninefold validate` gives the cause"
            ));
        }
        Ok(summary)
    }
}

struct Counts<'a> {
    summary: Summary,
    extent: Extent<'a>,
    progress: &'a Progress,
}

impl Sink<Summary> for Counts<'_> {
    fn write(&mut self, _: &[u8]) -> Result<()> {
        Ok(())
    }

    fn collect(&mut self, summary: Summary) {
        self.summary += summary;
        let records = self.summary.against;
        let share = self.progress.is_due().then(|| self.extent.share(records));
        self.progress.show(records, share.flatten());
    }
}
