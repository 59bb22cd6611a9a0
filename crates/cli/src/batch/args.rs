use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::Args;
use itertools::Itertools;
use ninefold::write::Blank;

use super::Job;
use super::standing::Only;
use crate::input::{Input, InputArgs};
use crate::output::Format;
use crate::parsers::{one_of, positive};

// The arguments of a batch command: the job's own flags, and those they all share.
#[derive(Args, Debug)]
pub(crate) struct Batch<J: Job> {
    /// A file, a folder, `-` for standard input, a puzzle of 81 characters, or a link with one
    #[arg(value_name = "INPUT", default_value = "-", value_hint = clap::ValueHint::AnyPath)]
    pub(crate) inputs: Vec<Input>,

    #[command(flatten)]
    pub(crate) job: J,

    #[arg(long, value_name = "N", help = threads_help::<J>(), value_parser = positive::<NonZeroUsize>)]
    pub(crate) threads: Option<NonZeroUsize>,

    #[arg(long, help = strict_help::<J>())]
    pub(crate) strict: bool,

    #[command(flatten)]
    pub(crate) input: InputArgs,

    /// Write to this file, once the run has finished; its extension picks the
    /// format, and `.gz` compresses it
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    pub(crate) output: Option<PathBuf>,

    #[arg(long, value_parser = Format::parser(J::FORMATS), help_heading = "Output")]
    #[arg(help = format_help::<J>())]
    pub(crate) format: Option<Format>,

    /// Append the input's own columns
    #[arg(long, help_heading = "Output")]
    pub(crate) keep_columns: bool,

    /// Write only these columns, in this order; the input's own may be named
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', help_heading = "Output")]
    pub(crate) select: Vec<String>,

    #[arg(long, value_name = "STATUS,...", value_delimiter = ',', help_heading = "Output")]
    #[arg(help = only_help::<J>(), value_parser = one_of(only_values::<J>(), Only::name))]
    pub(crate) only: Vec<Only>,

    /// The character for a blank spot
    #[arg(long, value_name = "CHAR", default_value = ".", help_heading = "Output")]
    pub(crate) blank: Blank,

    /// Show no progress and no summary
    #[arg(short, long, help_heading = "Output")]
    pub(crate) quiet: bool,
}

fn threads_help<J: Job>() -> String {
    let default = J::THREADS.map_or_else(|| "all cores".to_owned(), |threads| threads.to_string());
    format!("How many threads to use [default: {default}]")
}

fn strict_help<J: Job>() -> String {
    let others = "a skipped line that is not a comment";
    match J::WELL_UNLESS_STRICT {
        [] => format!("Exit with 1 also for {others}, or a missing solution"),
        own => format!("Exit with 1 also for these: {}, or {others}", own.iter().join(", ")),
    }
}

fn only_values<J: Job>() -> impl Iterator<Item = Only> {
    let statuses = J::STATUSES.iter().copied().map(Only::Status).chain([Only::MISSING]);
    statuses.chain(J::LEVELS.iter().copied().map(Only::Level)).unique_by(|only| only.name())
}

fn only_help<J: Job>() -> String {
    let levels = if J::LEVELS.is_empty() { "" } else { " or levels" };
    let own = if J::has_missing_status() { "answer" } else { "solution of its own" };
    format!("Write only the records with these statuses{levels}; `missing` is one with no {own}")
}

fn format_help<J: Job>() -> String {
    let for_one =
        J::FORMAT_FOR_ONE.map(|format| format!("; {format} for one puzzle at a terminal"));
    format!("How to write results [default: {}{}]", J::FORMATS[0], for_one.unwrap_or_default())
}
