//! Breaking lines between words. A terminal would break them anywhere, even inside `r2c8`.

use std::env;
use std::io::{self, IsTerminal};

use itertools::Itertools;
use terminal_size::{Width, terminal_size};

/// The width of a terminal that does not tell its own.
const USUAL_WIDTH: usize = 80;

/// Fits each line to the terminal. What is carried over is indented.
pub(super) fn wrap(text: &str, indent: usize) -> String {
    text.lines().map(|line| fill(line.split(' '), " ", indent)).join("\n")
}

/// Joins pieces of ASCII with a `gap`, or with a new line where the next would not fit.
pub(super) fn fill<'a>(
    mut pieces: impl Iterator<Item = &'a str>,
    gap: &str,
    indent: usize,
) -> String {
    let width = width().unwrap_or(usize::MAX);
    let (mut lines, mut line) = (Vec::new(), pieces.next().unwrap_or_default().to_owned());
    for piece in pieces {
        // Some terminals start a line of their own once the last column is filled.
        if line.len() + gap.len() + piece.len() < width || line.trim().is_empty() {
            line += gap;
        } else {
            lines.push(std::mem::replace(&mut line, " ".repeat(indent)));
        }
        line += piece;
    }
    lines.into_iter().chain([line]).join("\n")
}

/// `COLUMNS`, or else the terminal's width at this moment, if there is one.
fn width() -> Option<usize> {
    let asked = env::var("COLUMNS").ok().and_then(|it| it.parse().ok()).filter(|&it| it > 0);
    let measured = || terminal_size().map(|(Width(columns), _)| columns.into());
    asked.or_else(measured).or_else(|| io::stdout().is_terminal().then_some(USUAL_WIDTH))
}
