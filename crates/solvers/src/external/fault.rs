use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

use ninefold_stages::Divergence;

use super::Program;
use super::process::MAX_LINE_BYTES;
use crate::words::{count, counted, seconds};

/// How much of a line is quoted.
const MAX_QUOTED_CHARS: usize = 120;

/// How a [`Program`](crate::Program) failed. It prints as what the program did, such as
/// `hung: it printed no line for 10 s`, with the end of its standard error below that.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// What it did.
    pub kind: FaultKind,
    /// The last lines of its standard error. They may hold control characters.
    pub last_errors: Vec<String>,
    /// The run's time limit, if that lowered the program's timeout.
    pub(super) hurried_by: Option<Duration>,
}

/// What a failing program did. Lines are its own text, and may hold control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FaultKind {
    /// The system could not start it, for this reason.
    NotStarted(String),
    /// It ended in this way.
    Crashed(ExitStatus),
    /// It printed no line for this long.
    Hung(Duration),
    /// It gave every answer, but had not ended this long afterwards.
    NeverEnded(Duration),
    /// It ended without an error, but too soon.
    TooFewLines {
        /// How many answers it gave.
        answers: u64,
        /// How many puzzles it was started with.
        puzzles: u64,
    },
    /// It printed this line after its last answer.
    TooManyLines(String),
    /// It printed a line far longer than any answer.
    EndlessLine,
    /// It printed this line, which is neither an answer nor a trial.
    Rubbish(String),
    /// It printed a trial that `legacy` does not make.
    OtherTrial(Box<Divergence>),
    /// It answered with no trials, though they were [required](crate::Program::require_trials).
    NoTrials,
    /// It began to draw an answer, but stopped after this many rows.
    TooFewRows(u64),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.kind.fmt(f)?;
        if let (FaultKind::Hung(_) | FaultKind::NeverEnded(_), Some(limit)) =
            (&self.kind, self.hurried_by)
        {
            let (limit, usual) = (seconds(limit), seconds(Program::DEFAULT_TIMEOUT));
            write!(f, " (the time limit of {limit} lowered its timeout from {usual})")?;
        }
        f.write_str(&quoted(&self.last_errors))
    }
}

/// A program's own lines, each below what came before.
pub(crate) fn quoted(lines: &[String]) -> String {
    lines.iter().flat_map(|line| ["\n| ".to_owned(), shown(line)]).collect()
}

impl fmt::Display for FaultKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotStarted(reason) => write!(f, "could not be started: {}", shown(reason)),
            Self::Crashed(status) => write!(f, "crashed ({status})"),
            Self::Hung(time) => write!(f, "hung: it printed no line for {}", seconds(*time)),
            Self::NeverEnded(time) => {
                write!(f, "hung: it had not ended {} after its last answer", seconds(*time))
            }
            Self::TooFewLines { answers, puzzles } => {
                let (answers, puzzles) = (counted(*answers, "answer"), counted(*puzzles, "puzzle"));
                write!(f, "printed too few lines: {answers} when it was given {puzzles}")
            }
            Self::TooManyLines(line) => {
                write!(
                    f,
                    "printed too many lines: its last answer is followed by `{}`",
                    shown(line)
                )
            }
            Self::EndlessLine => {
                write!(f, "printed an endless line: it is over {} bytes", count(MAX_LINE_BYTES))
            }
            Self::Rubbish(line) if line.is_empty() => f.write_str(
                "printed an empty line, which is not 81 digits, `unsolvable` or a trial",
            ),
            Self::Rubbish(line) => {
                write!(
                    f,
                    "printed `{}`, which is not 81 digits, `unsolvable` or a trial",
                    shown(line)
                )
            }
            Self::OtherTrial(divergence) => write!(f, "made another search: {divergence}"),
            Self::NoTrials => {
                f.write_str("printed no trials before its answer, and they are required")
            }
            Self::TooFewRows(rows) => {
                write!(f, "drew {} of an answer, which needs nine", counted(*rows, "row"))
            }
        }
    }
}

/// The start of a program's own text, with control characters spelled out.
fn shown(text: &str) -> String {
    let mut shown = String::new();
    for (place, character) in text.chars().enumerate() {
        match character {
            _ if place == MAX_QUOTED_CHARS => return shown + "…",
            _ if character.is_control() => shown.extend(character.escape_default()),
            _ => shown.push(character),
        }
    }
    shown
}
