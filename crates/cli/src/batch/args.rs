//! The flags that all batch commands share.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Arg, Args};
use itertools::Itertools;
use ninefold::job::{Only, Terms};
use ninefold::write::Blank;

use crate::input::{Input, InputArgs};
use crate::output::Format;
use crate::parsers::{one_of, positive};

// A command flattens these after its own flags, and has `offer` fit them to its job.
#[derive(Args, Debug)]
pub(crate) struct Batch {
    /// A file, a folder, `-` for standard input, a puzzle as one word, or a link with one
    #[arg(value_name = "INPUT", default_value = "-", value_hint = clap::ValueHint::AnyPath)]
    pub(crate) inputs: Vec<Input>,

    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = positive::<NonZeroUsize>)]
    pub(crate) threads: Option<NonZeroUsize>,

    #[arg(long)]
    pub(crate) strict: bool,

    #[command(flatten)]
    pub(crate) input: InputArgs,

    /// Write to this file, once the run has finished; its extension picks the
    /// format, and `.gz` compresses it
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    pub(crate) output: Option<PathBuf>,

    #[arg(long, help_heading = "Output")]
    pub(crate) format: Option<Format>,

    /// Append the input's own columns
    #[arg(long, help_heading = "Output")]
    pub(crate) keep_columns: bool,

    /// Write only these columns, in this order; the input's own may be named
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', help_heading = "Output")]
    pub(crate) select: Vec<String>,

    #[arg(long, value_name = "STATUS,...", value_delimiter = ',', help_heading = "Output")]
    #[arg(value_parser = one_of([], Only::name))]
    pub(crate) only: Vec<Only>,

    /// The character for a blank spot
    #[arg(long, value_name = "CHAR", default_value = ".", help_heading = "Output")]
    pub(crate) blank: Blank,

    /// Show no progress and no summary
    #[arg(short, long, help_heading = "Output")]
    pub(crate) quiet: bool,
}

/// Fits the shared flags to a job with these `terms` and `formats`, the default first.
pub(crate) fn offer(terms: Terms, formats: &'static [Format]) -> impl Fn(Arg) -> Arg {
    move |flag| match flag.get_id().as_str() {
        "strict" => flag.help(strict_help(terms)),
        "only" => flag.help(only_help(terms)).value_parser(one_of(terms.choices(), Only::name)),
        "format" => flag.help(format_help(formats)).value_parser(Format::parser(formats)),
        _ => flag,
    }
}

fn strict_help(terms: Terms) -> String {
    let others = "a skipped line that is not a comment";
    match terms.tolerated {
        [] => format!("Exit with 1 also for {others}, or a missing solution"),
        own => format!("Exit with 1 also for these: {}, or {others}", own.iter().join(", ")),
    }
}

fn only_help(terms: Terms) -> String {
    let levels = if terms.levels.is_empty() { "" } else { " or levels" };
    let own = if terms.has_missing_status() { "answer" } else { "solution of its own" };
    format!("Write only the records with these statuses{levels}; `missing` is one with no {own}")
}

fn format_help(formats: &[Format]) -> String {
    let for_one =
        if formats.contains(&Format::Grid) { "; grid for one puzzle at a terminal" } else { "" };
    format!("How to write results [default: {}{for_one}]", formats[0])
}
