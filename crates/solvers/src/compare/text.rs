//! A comparison as text: the table, any disagreements, then the verdict.

use std::{fmt, iter};

use anstyle::{AnsiColor, Style};
use itertools::Itertools;

use super::{Compared, Cure, Score, Wording, figures};
use crate::words::{count, counted, listed};

/// More solvers than this are counted in a clause, not named.
const MOST_NAMES: usize = 3;

impl Compared {
    /// All that it prints as, with your own words for each cure, and the verdict in colour if asked.
    pub fn text(&self, cure: Wording, has_colour: bool) -> String {
        let verdict = self.verdict();
        let colour = if verdict.is_agreement() { AnsiColor::Green } else { AnsiColor::Red };
        let style = if has_colour { colour.on_default().bold() } else { Style::new() };
        let notes = self.scoreboard.notes_with(cure);
        let ending = iter::once(format!("{style}{verdict}{style:#}")).chain(notes).join("\n");
        format!("{}\n\n{}{ending}", self.table(), self.disputes_text(cure))
    }

    /// A paragraph for each disputed puzzle, each followed by an empty line.
    pub fn disputes_text(&self, cure: Wording) -> String {
        let paragraphs = self.disputes.listed().iter().map(|(label, contest)| {
            let faults = contest.disagreements.iter().map(|it| contest.explain(it)).join("\n");
            let faults = faults.replace('\n', "\n  ");
            format!("{label}: {}\n  {faults}", contest.board)
        });
        paragraphs.chain(self.disputes.cut_with(cure)).map(|text| text + "\n\n").collect()
    }

    /// Which solvers fell short and how often, as clauses such as `legacy gave up on 20`.
    pub fn shortfalls(&self) -> Vec<String> {
        [
            self.clauses("gave up on", |score| score.gave_up),
            self.clauses("went wrong on", |score| score.wrong),
            self.clauses("failed on", |score| score.failed),
        ]
        .concat()
    }

    /// A clause for each number of `puzzles` but 0, naming the solvers that have it.
    fn clauses(&self, verb: &str, puzzles: fn(&Score) -> u64) -> Vec<String> {
        let clause = |number| {
            let scores = self.scores().iter().filter(|score| puzzles(score) == number);
            let who = match scores.map(|score| score.solver.name()).collect_vec() {
                names if names.len() > MOST_NAMES => counted(names.len() as u64, "solver"),
                names => listed(&names),
            };
            format!("{who} {verb} {}", count(number))
        };
        self.scores()
            .iter()
            .map(puzzles)
            .filter(|&number| number > 0)
            .unique()
            .map(clause)
            .collect()
    }

    fn table(&self) -> String {
        let rows = figures::table(&self.scoreboard);
        let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
        let widths = (0..rows[0].len()).filter_map(width).collect_vec();
        let line = |row: &Vec<String>| {
            let figures =
                row.iter().zip(&widths).skip(1).map(|(it, width)| format!("{it:>width$}"));
            format!("{:width$}  {}", row[0], figures.format("  "), width = widths[0])
        };
        rows.iter().map(line).join("\n")
    }
}

impl fmt::Display for Compared {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Cure::plain, false))
    }
}
