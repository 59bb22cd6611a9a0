//! Numbers as people read them, so that the terminal and the page show the same.

use std::time::Duration;

use itertools::Itertools;

use super::Score;

/// The headings of a table of scores.
pub const HEADINGS: [&str; 11] = [
    "solver",
    "solved",
    "unsolvable",
    "gave up",
    "wrong",
    "trials",
    "backtracks",
    "total",
    "median",
    "worst",
    "speed-up",
];

/// One row of that table. A figure that does not exist is a dash.
pub fn row(score: &Score) -> [String; 11] {
    let or_dash = |figure: Option<String>| figure.unwrap_or_else(|| "-".into());
    [
        score.solver.to_string(),
        count(score.solved),
        count(score.unsolvable),
        count(score.gave_up),
        count(score.wrong),
        count(score.trials),
        count(score.backtracks),
        time(score.total()),
        or_dash(score.median().map(time)),
        or_dash(score.worst().map(time)),
        or_dash(score.speed_up().map(|ratio| three_figures(ratio) + "×")),
    ]
}

/// A count, with its thousands marked.
///
/// ```
/// # use ninefold_solvers::compare::figures::count;
/// assert_eq!([0, 999, 1_000, 12_345_678].map(count), ["0", "999", "1,000", "12,345,678"]);
/// ```
pub fn count(number: u64) -> String {
    let digits = number.to_string();
    digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(",")
}

/// A count and its noun, such as `1 puzzle` or `1,000 puzzles`.
pub fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", count(number), if number == 1 { "" } else { "s" })
}

/// A time to three figures, in the unit that suits it.
///
/// ```
/// # use std::time::Duration;
/// # use ninefold_solvers::compare::figures::time;
/// let times = [850, 12_340, 999_900, 1_234_000_000_000].map(Duration::from_nanos);
/// assert_eq!(times.map(time), ["850 ns", "12.3 µs", "1.00 ms", "1,234 s"]);
/// ```
pub fn time(time: Duration) -> String {
    let seconds = time.as_secs_f64();
    let units = [(seconds * 1e9, "ns"), (seconds * 1e6, "µs"), (seconds * 1e3, "ms")];
    let (amount, unit) = units.into_iter().find(|&(it, _)| it < 999.5).unwrap_or((seconds, "s"));
    format!("{} {unit}", three_figures(amount))
}

#[expect(clippy::cast_sign_loss, reason = "the number is at least 99.95 there")]
fn three_figures(number: f64) -> String {
    match number {
        99.95.. => count(number.round() as u64),
        9.995.. => format!("{number:.1}"),
        0.0 | 0.1.. => format!("{number:.2}"),
        0.001.. => format!("{number:.4}"),
        _ => format!("{number:.1e}"),
    }
}
