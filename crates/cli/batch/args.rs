use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::Args;
use ninefold_formats::write::Blank;

use super::{Job, Status};
use crate::input::{Input, InputArgs};
use crate::output::Format;
use crate::parsers::{one_of, positive};

// The arguments of a batch command: the job's own flags, and those they all share.
#[derive(Args, Debug)]
pub(crate) struct Batch<J: Job> {
    /// A file, `-` for standard input, or a puzzle of 81 characters
    #[arg(value_name = "INPUT", default_value = "-", value_hint = clap::ValueHint::FilePath)]
    pub(crate) inputs: Vec<Input>,

    #[command(flatten)]
    pub(crate) job: J,

    #[arg(long, value_name = "N", help = threads_help::<J>(), value_parser = positive::<NonZeroUsize>)]
    pub(crate) threads: Option<NonZeroUsize>,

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

    /// Write only the records with these statuses
    #[arg(long, value_name = "STATUS,...", value_delimiter = ',', help_heading = "Output")]
    #[arg(value_parser = one_of(J::STATUSES.iter().copied(), Status::name))]
    pub(crate) only: Vec<Status>,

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

fn format_help<J: Job>() -> String {
    let for_one =
        J::FORMAT_FOR_ONE.map(|format| format!("; {format} for one puzzle at a terminal"));
    format!("How to write results [default: {}{}]", J::FORMATS[0], for_one.unwrap_or_default())
}
