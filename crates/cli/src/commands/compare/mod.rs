//! `ninefold compare`

mod args;
mod cure;
mod forecast;
mod job;

use std::sync::atomic::Ordering;
use std::time::Instant;

use anyhow::Result;
use itertools::Itertools;
use ninefold::compare::{Contest, Stop, Stopped};
use ninefold::report::ComparePage;
use ninefold::{Compared, Status};

pub(crate) use self::args::Compare;
use self::cure::with_flag;
use self::forecast::Forecast;
use crate::batch::{Batch, Census, Gathered, Job, Numbered};
use crate::exit::{self, Ending};
use crate::output::{Format, Output};
use crate::parsers::threads;
use crate::{input, messages};

pub(super) const EXAMPLES: &str = "\
Examples:
  ninefold compare puzzles.csv --time 10
  ninefold compare puzzles.csv --solvers stages --sample 20 -o report.html
  ninefold compare puzzles.csv --solvers cursor,naive,fast --format csv
  ninefold compare puzzles.csv --external 'mine=python3 solver.py'";

pub(super) fn run(batch: &Batch<Compare>) -> Result<Ending> {
    let started = Instant::now();
    let format = batch.asked_format()?.unwrap_or(Compare::FORMATS[0]);
    let mut page = (format == Format::Html)
        .then(|| ComparePage::new(batch.inputs.iter().join(", ")).with_wording(with_flag));
    let (compared, Gathered { summary, output }) = compare(batch, started, page.as_mut())?;
    warn_of_programs_without_budget(&batch.job, &compared);

    let is_interrupted = compared.stopped() == Some(Stopped::Interrupted);
    let line = [summary.line::<Compare>(started.elapsed())].into_iter();
    let mut line = line.chain(compared.shortfalls()).join("; ");
    if is_interrupted {
        print_so_far(&compared, format, output)?;
    } else if format == Format::Table {
        save_table(&compared, output)?;
    } else {
        match page {
            Some(page) => output.save(page.render(&compared.scoreboard).as_bytes())?,
            None => output.finish()?,
        }
        // No row has room for these, and a page may never be opened.
        compared.disputes_text(with_flag).lines().for_each(messages::summary);
        if !batch.quiet {
            compared.scoreboard.caveats_with(with_flag).iter().for_each(messages::summary);
        }
        line = format!("{line}. {}", compared.verdict());
    }
    if !batch.quiet {
        messages::summary(line);
    }
    let ending = batch.ending(compared.verdict().is_agreement(), &summary);
    Ok(if is_interrupted { Ending::Interrupted } else { ending })
}

/// Runs the comparison, and writes each record to the output and the `page` as it comes.
fn compare(
    batch: &Batch<Compare>,
    started: Instant,
    mut page: Option<&mut ComparePage>,
) -> Result<(Compared, Gathered)> {
    let Compare { sample, time, .. } = batch.job;
    let stop = time.map_or_else(Stop::new, |time| Stop::new().or_after(time));
    let threads = threads(batch.threads.or(Compare::THREADS));
    let mut comparison = batch.job.comparison()?.threads(threads).until(&stop);

    let inputs = input::expand(&batch.inputs)?;
    let (mut records, mut recorder, progress) = batch.serial(&inputs, &stop)?;
    let census = batch.census(&inputs);
    if let Some(Census { records, is_exact: true }) = census {
        comparison = comparison.out_of(records);
    }
    if recorder.is_live() {
        comparison = comparison.one_at_a_time();
    }
    let total =
        census.map(|it| it.records).into_iter().chain(sample.map(|it| it.get() as u64)).min();
    let forecast = Forecast { started, total, time_limit: time, is_quiet: batch.quiet };

    exit::stop_on_ctrl_c(&stop);
    let compared = forecast.during(progress, |done| {
        comparison.each(&mut records, |numbered, contest| {
            done.fetch_add(1, Ordering::Relaxed);
            contest.inspect(|contest| warn_of_failures(&numbered, contest));
            if let Some(page) = &mut page {
                add_to_page(page, &numbered, contest);
            }
            recorder.write(&numbered, contest, contest.map_or(Status::Malformed, Status::from))
        })
    })?;
    Ok((compared, recorder.finish(records)?))
}

fn add_to_page(page: &mut ComparePage, numbered: &Numbered, contest: Option<&Contest>) {
    let label = numbered.place().to_string();
    if let Some(contest) = contest {
        page.add(&label, contest);
    } else if let Err(malformed) = &numbered.record.board {
        page.add_malformed(&label, &malformed.to_string());
    }
}

/// Tells of a program's fault at once, since the rest of a long run is of little use to its author.
fn warn_of_failures(numbered: &Numbered, contest: &Contest) {
    for fault in &contest.disagreements {
        let solver = fault.solver();
        if contest.entries.iter().any(|entry| entry.solver == solver && entry.has_failed) {
            let sentence = fault.to_string().lines().take(1).join("");
            messages::warning(format!("{}: {sentence}", numbered.place()));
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
