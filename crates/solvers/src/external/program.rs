use std::ffi::{OsStr, OsString};
use std::process::Command;
use std::str::FromStr;
use std::time::Duration;

use crate::stop::Stop;

/// A program that solves puzzles, in any language.
///
/// It reads puzzles from standard input until that ends: 81 characters a line, with
/// `.` for a blank. For each it prints the solution, as a line or as nine rows, or
/// `unsolvable`. Before that it may print its trials, one a line, as `r1c2=9 clashes`
/// and `r1c2=8 fits`. Those must then be the trials of `legacy`.
///
/// A command is split into words as a shell would split it, but no shell runs it.
///
/// ```
/// let program: ninefold_solvers::Program = "python3 'my solver.py'".parse()?;
/// assert_eq!(program.arguments(), ["my solver.py"]);
/// # Ok::<(), ninefold_solvers::ParseProgramError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    path: OsString,
    arguments: Vec<OsString>,
    timeout: Option<Duration>,
    pub(super) must_print_trials: bool,
}

impl Program {
    /// How long a program may go without printing a line, unless it is told otherwise.
    pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

    /// The least that the default shrinks to in a short run. Some languages are slow to start.
    const SHORTEST_DEFAULT_TIMEOUT: Duration = Duration::from_secs(1);

    /// The program at this path, or of this name on the `PATH`, with these arguments.
    pub fn new(
        path: impl Into<OsString>,
        arguments: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Self {
        let arguments = arguments.into_iter().map(Into::into).collect();
        Self { path: path.into(), arguments, timeout: None, must_print_trials: false }
    }

    /// Sets how long it may go without printing a line, before it is taken to have hung.
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout), ..self }
    }

    /// Makes it a fault to answer with no trials, so that only a refactoring of `legacy` passes.
    pub fn require_trials(self) -> Self {
        Self { must_print_trials: true, ..self }
    }

    /// Its path, or its name.
    pub fn path(&self) -> &OsStr {
        &self.path
    }

    /// Its arguments.
    pub fn arguments(&self) -> &[OsString] {
        &self.arguments
    }

    /// A command that starts it.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments);
        command
    }

    /// By default a hang takes at most half of a run's time, so that it can still be named.
    pub(super) fn timeout_within(&self, stop: &Stop) -> Duration {
        let half = stop.time().map_or(Duration::MAX, |time| time / 2);
        self.timeout.unwrap_or(half.clamp(Self::SHORTEST_DEFAULT_TIMEOUT, Self::DEFAULT_TIMEOUT))
    }

    /// The run's time limit, if that lowers its timeout.
    pub(super) fn hurried_by(&self, stop: &Stop) -> Option<Duration> {
        let is_lowered =
            self.timeout.is_none() && self.timeout_within(stop) < Self::DEFAULT_TIMEOUT;
        stop.time().filter(|_| is_lowered)
    }
}

/// Why a string is not a [`Program`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseProgramError {
    /// It holds no word.
    #[error("the command is empty")]
    Empty,
    /// A quote is not closed, or it ends in a backslash.
    #[error("the command has a quote that is not closed, or ends in a backslash")]
    Unclosed,
}

impl FromStr for Program {
    type Err = ParseProgramError;

    fn from_str(command: &str) -> Result<Self, ParseProgramError> {
        let mut words = shlex::split(command).ok_or(ParseProgramError::Unclosed)?.into_iter();
        Ok(Self::new(words.next().ok_or(ParseProgramError::Empty)?, words))
    }
}
