//! The table of scores, so that the terminal and the page show the same.

use super::{Score, Scoreboard};
use crate::words::three_figures;
pub use crate::words::{count, counted, time};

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

/// Where the column of failures goes in a table that needs one: after `wrong`.
const FAILED_COLUMN: usize = 5;

/// The headings, and then a row for each solver. A column `failed` is added if any did.
pub fn table(scoreboard: &Scoreboard) -> Vec<Vec<String>> {
    let scores = scoreboard.scores();
    let has_failures = scores.iter().any(|score| score.failed > 0);
    let with_failures = |(row, failed): ([String; 11], String)| {
        let mut row = Vec::from(row);
        if has_failures {
            row.insert(FAILED_COLUMN, failed);
        }
        row
    };
    let rows = scores.iter().map(|score| (row(score), count(score.failed)));
    [(HEADINGS.map(String::from), "failed".into())]
        .into_iter()
        .chain(rows)
        .map(with_failures)
        .collect()
}

/// One row under the [`HEADINGS`]. A figure that does not exist is a dash.
pub fn row(score: &Score) -> [String; 11] {
    let or_dash = |figure: Option<String>| figure.unwrap_or_else(|| "-".into());
    [
        score.solver.to_string(),
        count(score.solved),
        count(score.unsolvable),
        count(score.gave_up),
        count(score.wrong),
        or_dash(score.counts_trials().then(|| count(score.trials))),
        or_dash(score.counts_trials().then(|| count(score.backtracks))),
        or_dash(Some(score.total()).filter(|total| !total.is_zero()).map(time)),
        or_dash(score.median().map(time)),
        or_dash(score.worst().map(time)),
        or_dash(score.speed_up().map(speed_up)),
    ]
}

/// A tiny fraction is hard to read, so it is turned over.
fn speed_up(ratio: f64) -> String {
    if 0.0 < ratio && ratio < 0.1 {
        three_figures(ratio.recip()) + "× slower"
    } else {
        three_figures(ratio) + "×"
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_speed_up_of_any_size_is_easy_to_read() {
        let shown = [1234.5, 1.0, 0.25, 0.05, 0.000_018].map(super::speed_up);
        assert_eq!(shown, ["1,235×", "1.00×", "0.25×", "20.0× slower", "55,556× slower"]);
    }
}
