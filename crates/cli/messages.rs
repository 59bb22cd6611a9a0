//! What goes to standard error: errors, warnings, the summary and progress.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use clap::builder::styling::{AnsiColor, Style};
use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use ninefold_formats::write::printable;

/// The one progress line, which must make way for any other message.
static BAR: OnceLock<ProgressBar> = OnceLock::new();

pub(crate) fn error(error: &anyhow::Error) {
    say(AnsiColor::Red.on_default().bold(), "error: ", format_args!("{error:#}"));
}

pub(crate) fn summary(summary: impl Display) {
    say(Style::new(), "", summary);
}

fn say(style: Style, label: &str, message: impl Display) {
    clear_progress();
    let line = format!("{style}{label}{style:#}{}\n", printable(&message.to_string()));
    // If standard error is closed, there is nobody left to tell.
    let _ = anstream::stderr().write_all(line.as_bytes());
}

fn clear_progress() {
    if let Some(bar) = BAR.get() {
        bar.finish_and_clear();
    }
}

/// A count of things, such as `1 puzzle` or `4,000 puzzles`.
pub(crate) fn counted(count: u64, thing: &str) -> String {
    format!("{} {thing}{}", HumanCount(count), if count == 1 { "" } else { "s" })
}

/// A line that shows how far a run has come, at a terminal only.
pub(crate) struct Progress {
    is_shown: bool,
    started: Instant,
}

impl Progress {
    /// Shorter runs show nothing, instead of a flicker.
    const DELAY: Duration = Duration::from_millis(300);

    pub(crate) fn new(is_wanted: bool) -> Self {
        Self { is_shown: is_wanted && io::stderr().is_terminal(), started: Instant::now() }
    }

    /// Shows that this many puzzles are done, and what share of the whole that
    /// is, if it is known.
    pub(crate) fn show(&self, puzzles: u64, share: Option<f64>) {
        if !self.is_shown || self.started.elapsed() < Self::DELAY {
            return;
        }
        let bar = BAR.get_or_init(|| {
            let style = ProgressStyle::with_template("{spinner} {wide_msg}");
            ProgressBar::new_spinner().with_style(style.expect("a valid template"))
        });
        let share = share.map_or_else(String::new, |share| format!(", {:.0}%", share * 100.0));
        let seconds = self.started.elapsed().as_secs();
        bar.set_message(format!("{} in {seconds} s{share}", counted(puzzles, "puzzle")));
        bar.tick();
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        clear_progress();
    }
}
