//! What goes to standard error: errors, hints, the summary and progress.

use std::fmt::{self, Display};
use std::io::{self, IsTerminal, Write};
use std::sync::OnceLock;
use std::time::Duration;

use clap::builder::styling::{AnsiColor, Style};
use indicatif::{HumanDuration, ProgressBar, ProgressState, ProgressStyle};
use ninefold::Solver;
use ninefold::words::{count, counted};
use ninefold::write::printable;
use same_file::Handle;

/// The one progress line, which must make way for any other message.
static BAR: OnceLock<ProgressBar> = OnceLock::new();

pub(crate) fn error(error: &anyhow::Error) {
    clear_progress();
    say(AnsiColor::Red.on_default().bold(), "error: ", format_args!("{error:#}"));
}

pub(crate) fn warning(warning: impl Display) {
    say(AnsiColor::Yellow.on_default().bold(), "warning: ", warning);
}

/// Warns that `--max-trials` was given for a solver that cannot obey it.
pub(crate) fn budget_ignored(solver: Solver) {
    let reason =
        if solver.program().is_some() { "prints no trials" } else { "never gives up on 9 × 9" };
    warning(format!("--max-trials does not apply to {solver}, which {reason}"));
}

pub(crate) fn hint(hint: impl Display) {
    say(Style::new().bold(), "hint: ", hint);
}

pub(crate) fn summary(summary: impl Display) {
    say(Style::new(), "", summary);
}

fn say(style: Style, label: &str, message: impl Display) {
    let line = format!("{style}{label}{style:#}{}\n", printable(&message.to_string()));
    // If standard error is closed, there is nobody left to tell.
    let write = || drop(anstream::stderr().write_all(line.as_bytes()));
    BAR.get().filter(|bar| !bar.is_finished()).map_or_else(write, |bar| bar.suspend(write));
}

fn clear_progress() {
    if let Some(bar) = BAR.get().filter(|bar| !bar.is_finished()) {
        bar.finish_and_clear();
    }
}

/// A line that shows how far a run has come, at a terminal only.
pub(crate) struct Progress(Option<&'static ProgressBar>);

impl Progress {
    /// Shorter runs show nothing, instead of a flicker.
    const DELAY: Duration = Duration::from_millis(300);

    pub(crate) fn new(is_wanted: bool) -> Self {
        Self((is_wanted && io::stderr().is_terminal()).then(|| BAR.get_or_init(Self::start)))
    }

    fn start() -> ProgressBar {
        let line = |state: &ProgressState, line: &mut dyn fmt::Write| {
            if state.elapsed() >= Self::DELAY {
                let (puzzles, seconds) =
                    (counted(state.pos(), "puzzle"), state.elapsed().as_secs());
                let _ = write!(line, "{puzzles} in {seconds} s");
            }
        };
        let style = ProgressStyle::with_template("{line}{msg}").expect("a valid template");
        let bar = ProgressBar::no_length().with_style(style.with_key("line", line));
        // A single puzzle may take a minute, so the line has a clock of its own.
        // Not if the output is a pipe: the ticks would draw over a pager.
        let is_file = |stdout: Handle| stdout.as_file().metadata().is_ok_and(|file| file.is_file());
        if io::stdout().is_terminal() || Handle::stdout().is_ok_and(is_file) {
            bar.enable_steady_tick(Duration::from_millis(100));
        }
        bar
    }

    /// Whether the line is to be seen yet.
    pub(crate) fn is_due(&self) -> bool {
        self.0.is_some_and(|bar| bar.elapsed() >= Self::DELAY)
    }

    /// Shows that this many puzzles are done, and what share of the whole that
    /// is, if it is known.
    pub(crate) fn show(&self, puzzles: u64, share: Option<f64>) {
        self.show_with_time_left(puzzles, share, None);
    }

    /// The same, and how long the rest will take, if that is known.
    pub(crate) fn show_with_time_left(
        &self,
        puzzles: u64,
        share: Option<f64>,
        left: Option<Duration>,
    ) {
        let Some(bar) = self.0 else { return };
        bar.set_position(puzzles);
        if self.is_due() {
            let percent = share.map(|share| format!(", {:.0}%", (share * 100.0).floor()));
            let left = left.map(|left| format!(", about {} left", HumanDuration(left)));
            bar.set_message(percent.into_iter().chain(left).collect::<String>());
        }
    }

    /// Shows that this many puzzles of those wanted have been found, and in how many tries.
    pub(crate) fn show_search(&self, found: u64, wanted: u64, tried: u64) {
        let Some(bar) = self.0 else { return };
        bar.set_position(found);
        if self.is_due() {
            bar.set_message(format!(", {} to go, {} tried", count(wanted - found), count(tried)));
        }
    }

    /// Takes the line away while `write` uses the same terminal.
    pub(crate) fn hide_for<T>(&self, write: impl FnOnce() -> T) -> T {
        match self.0 {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        clear_progress();
    }
}
