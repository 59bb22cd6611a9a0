//! Counts and times as people read them.

use std::time::Duration;

use itertools::Itertools;

/// A count, with its thousands marked.
///
/// ```
/// # use ninefold_solvers::words::count;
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
/// # use ninefold_solvers::words::time;
/// let times = [850, 12_340, 999_900, 1_234_000_000_000].map(Duration::from_nanos);
/// assert_eq!(times.map(time), ["850 ns", "12.3 µs", "1.00 ms", "1,234 s"]);
/// ```
pub fn time(time: Duration) -> String {
    let seconds = time.as_secs_f64();
    let units = [(seconds * 1e9, "ns"), (seconds * 1e6, "µs"), (seconds * 1e3, "ms")];
    let (amount, unit) = units.into_iter().find(|&(it, _)| it < 999.5).unwrap_or((seconds, "s"));
    format!("{} {unit}", three_figures(amount))
}

/// A time limit as it would be typed, such as `10 s` or `0.5 s`.
pub(crate) fn seconds(time: Duration) -> String {
    format!("{} s", time.as_secs_f64())
}

/// A ratio of 1 or more as a headline gives it, such as `2.5×` or `56×`.
#[expect(clippy::cast_sign_loss, reason = "the ratio is at least 9.95 there")]
pub(crate) fn rough_ratio(ratio: f64) -> String {
    if ratio < 9.95 { format!("{ratio:.1}×") } else { count(ratio.round() as u64) + "×" }
}

/// Names as a sentence lists them.
///
/// ```
/// # use ninefold_solvers::words::listed;
/// assert_eq!([listed(&["a"]), listed(&["a", "b", "c"])], ["a", "a, b and c"]);
/// ```
pub fn listed(names: &[&str]) -> String {
    match names {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}

#[expect(clippy::cast_sign_loss, reason = "the number is at least 99.95 there")]
pub(crate) fn three_figures(number: f64) -> String {
    match number {
        99.95.. => count(number.round() as u64),
        9.995.. => format!("{number:.1}"),
        _ => format!("{number:.2}"),
    }
}
