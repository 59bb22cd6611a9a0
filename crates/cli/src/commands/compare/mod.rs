//! `ninefold compare`

mod args;
mod forecast;

use std::sync::atomic::Ordering;

use anyhow::Result;
use itertools::Itertools;
use ninefold::Compared;
use ninefold::compare::{Contest, Stop, Stopped};
use ninefold::job::{Numbered, Results, Summary};
use ninefold::jobs::CompareTable;
use ninefold::report::ComparePage;

pub(crate) use self::args::Compare;
use self::args::{FORMATS, with_flag};
use self::forecast::Forecast;
use crate::batch::{Ran, Running};
use crate::exit::{self, Ending};
use crate::input::Census;
use crate::messages;
use crate::output::{Format, Output};

/// Counting so many records takes about a tenth of a second. The rest are estimated.
const MOST_COUNTED: u64 = 1_000_000;

pub(super) const EXAMPLES: &str = "\
Examples:
  ninefold compare puzzles.csv --time 10
  ninefold compare puzzles.csv --solvers stages --sample 20 -o report.html
  ninefold compare puzzles.csv --solvers cursor,naive,fast --format csv
  ninefold compare puzzles.csv --external 'mine=python3 solver.py' --require-trials";

impl Compare {
    pub(super) fn run(&self) -> Result<Ending> {
        let (batch, stop) = (&self.batch, Stop::new());
        let stop = self.time.map_or_else(|| stop.clone(), |time| stop.or_after(time));
        let mut comparison = self.comparison()?.until(&stop);
        let mut opened = batch.open(FORMATS, &[])?;
        opened.source.stop = Some(stop.clone());
        if opened.is_live {
            comparison = comparison.one_at_a_time();
        }
        let format = opened.format;
        let mut page = (format == Format::Html)
            .then(|| ComparePage::new(batch.inputs.iter().join(", ")).with_wording(with_flag));
        let mut running = opened.start_table(CompareTable::TERMS, &CompareTable::heading())?;
        let compared = self.compare(comparison, &stop, &mut running, page.as_mut())?;
        let ran = running.finish()?;
        warn_of_programs_without_budget(self, &compared);
        self.tell(&compared, format, page, ran)
    }

    /// Runs the comparison, and writes each record to the output and the `page` as it comes.
    fn compare(
        &self,
        mut comparison: ninefold::compare::Compare,
        stop: &Stop,
        running: &mut Running,
        mut page: Option<&mut ComparePage>,
    ) -> Result<Compared> {
        let Running { started, source, printer, rows, progress, summary, .. } = running;
        let census = source.census(MOST_COUNTED);
        if let Some(Census { records, is_exact: true }) = census {
            comparison = comparison.out_of(records);
        }
        let sample = self.sample.map(|it| it.get() as u64);
        let total = census.map(|it| it.records).into_iter().chain(sample).min();
        let forecast = Forecast {
            started: *started,
            total,
            time_limit: self.time,
            is_quiet: self.batch.quiet,
        };

        let mut skipped = Summary::default();
        let records = source.map_ok(|mut numbered| {
            let each = numbered.split();
            skipped += Summary::of(&numbered, &Results::default());
            each
        });
        exit::stop_on_ctrl_c(stop);
        let compared = forecast.during(progress, |done| {
            comparison.each(records.flatten_ok(), |record, contest| {
                done.fetch_add(1, Ordering::Relaxed);
                contest.inspect(|contest| warn_of_failures(&record, contest));
                if let Some(page) = &mut page {
                    add_to_page(page, &record, contest);
                }
                let printed = CompareTable::print(printer, &record, contest);
                *summary += printed.summary;
                rows.write(&printed.bytes)
            })
        })?;
        *summary += skipped;
        summary.pass_over(source.passed_over());
        Ok(compared)
    }

    /// Writes what comes after the rows.
    fn tell(
        &self,
        compared: &Compared,
        format: Format,
        page: Option<ComparePage>,
        ran: Ran,
    ) -> Result<Ending> {
        let (Ran { output, line, is_well }, is_quiet) = (ran, self.batch.quiet);
        let is_interrupted = compared.stopped() == Some(Stopped::Interrupted);
        let mut line = [line].into_iter().chain(compared.shortfalls()).join("; ");
        if is_interrupted {
            print_so_far(compared, format, output)?;
        } else if format == Format::Table {
            save_table(compared, output)?;
        } else {
            match page {
                Some(page) => output.save(page.render(&compared.scoreboard).as_bytes())?,
                None => output.finish()?,
            }
            // No row has room for these, and a page may never be opened.
            compared.disputes_text(with_flag).lines().for_each(messages::summary);
            if !is_quiet {
                compared.scoreboard.caveats_with(with_flag).iter().for_each(messages::summary);
            }
            line = format!("{line}. {}", compared.verdict());
        }
        if !is_quiet {
            messages::summary(line);
        }
        let ending = Ending::well_if(is_well && compared.verdict().is_agreement());
        Ok(if is_interrupted { Ending::Interrupted } else { ending })
    }
}

fn add_to_page(page: &mut ComparePage, numbered: &Numbered, contest: Option<&Contest>) {
    let label = numbered.place(0).to_string();
    if let Some(contest) = contest {
        page.add(&label, contest);
    } else if let Err(malformed) = &numbered.batch.records[0].board {
        page.add_malformed(&label, &malformed.to_string());
    }
}

/// Tells of a program's fault at once, since the rest of a long run is of little use to its author.
fn warn_of_failures(numbered: &Numbered, contest: &Contest) {
    for fault in &contest.disagreements {
        let solver = fault.solver();
        if contest.entries.iter().any(|entry| entry.solver == solver && entry.has_failed) {
            let sentence = fault.to_string().lines().take(1).join("");
            messages::warning(format!("{}: {sentence}", numbered.place(0)));
        }
    }
}

/// Only its output shows whether a program prints its trials.
fn warn_of_programs_without_budget(flags: &Compare, compared: &Compared) {
    for score in compared.scores() {
        if flags.max_trials.is_some() && !score.counts_trials() && !score.total().is_zero() {
            messages::budget_ignored(score.solver);
        }
    }
}

fn save_table(compared: &Compared, output: Output) -> Result<()> {
    let text = compared.text(with_flag, output.has_colour()) + "\n";
    output.save(text.as_bytes())
}

/// Prints the table of an interrupted run. A file is left unfinished, and so stays as it was.
fn print_so_far(compared: &Compared, format: Format, output: Output) -> Result<()> {
    if output.is_stdout() && format != Format::Table {
        output.finish()?;
        compared.text(with_flag, false).lines().for_each(messages::summary);
        return Ok(());
    }
    save_table(compared, Output::stdout())
}
