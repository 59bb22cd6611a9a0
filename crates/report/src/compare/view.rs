//! What the template asks for.

use askama::Template;
use ninefold_solvers::compare::{
    Contest, Cure, Disagreement, Entry, Listing, Score, Scoreboard, Verdict, figures,
};
use ninefold_solvers::{Outcome, Solver};

use super::{ComparePage, Row};

const STYLE: &str = include_str!("../../assets/compare.css");
const SCRIPT: &str = include_str!("../../assets/replay.js");

#[derive(Template)]
#[template(path = "compare.html")]
pub(super) struct View<'a> {
    pub(super) page: &'a ComparePage,
    pub(super) scoreboard: &'a Scoreboard,
}

struct Chart {
    id: &'static str,
    title: &'static str,
    bars: Vec<Bar>,
}

struct Bar {
    solver: Solver,
    /// Its length against the longest bar.
    percent: f64,
    figure: String,
}

impl View<'_> {
    fn tone(&self) -> &'static str {
        match self.scoreboard.verdict() {
            Verdict::NothingCompared => "warn",
            verdict if verdict.is_agreement() => "good",
            _ => "bad",
        }
    }

    fn other_replays(&self) -> &'static str {
        (self.page.cure)(Cure::PickPuzzle)
    }

    fn notes(&self) -> Vec<String> {
        self.scoreboard.notes_with(self.page.cure)
    }

    /// The trial of the replay at which this fault is seen, if it is that of the replay.
    fn trial_of(&self, label: &str, contest: &Contest, fault: &Disagreement) -> Option<u64> {
        let replay = self.page.replay.as_ref()?;
        let is_replayed = (&*replay.label, replay.givens, replay.solver)
            == (label, contest.board, fault.solver());
        replay.trial_at_fault.filter(|_| is_replayed)
    }

    fn cut_disputes(&self) -> Option<String> {
        self.page.disputes.cut_with(self.page.cure)
    }

    fn cut_rows(&self) -> Option<String> {
        Listing::cut_of(self.page.rows.len() as u64, self.page.records, self.page.cure)
    }

    /// The terminal's table, but with the speed-up beside the name, where a phone shows it.
    fn table(&self) -> Vec<Vec<String>> {
        let mut table = figures::table(self.scoreboard);
        for row in &mut table {
            row[1..].rotate_right(1);
        }
        table
    }

    fn charts(&self) -> [Chart; 2] {
        let time = self.bars(|score| (score.total().as_secs_f64(), figures::time(score.total())));
        let trials = self.bars(|score| {
            let figure = score.counts_trials().then(|| figures::count(score.trials));
            (score.trials as f64, figure.unwrap_or_else(|| "not counted".into()))
        });
        [
            Chart { id: "time-chart", title: "Total time", bars: time },
            Chart { id: "trials-chart", title: "Trials", bars: trials },
        ]
    }

    fn bars(&self, measure: fn(&Score) -> (f64, String)) -> Vec<Bar> {
        let scores = self.scoreboard.scores();
        // A solver that skips its work would have the shortest bar.
        let measure = |score: &Score| match (score.failed, score.wrong) {
            (0, 0) => measure(score),
            (0, wrong) => (0.0, format!("wrong on {}", figures::count(wrong))),
            (failed, _) => (0.0, format!("failed on {}", figures::count(failed))),
        };
        let longest = scores.iter().map(|score| measure(score).0).fold(f64::MIN_POSITIVE, f64::max);
        let bar = |score: &Score| {
            let (length, figure) = measure(score);
            Bar { solver: score.solver, percent: length / longest * 100.0, figure }
        };
        scores.iter().map(bar).collect()
    }
}

/// A contest's tone, and its verdict in a word or two.
fn verdict(contest: &Contest) -> (&'static str, &'static str) {
    let is_failure = |fault: &Disagreement| matches!(fault, Disagreement::Failed { .. });
    match &contest.disagreements[..] {
        [] if contest.is_compared() => ("good", "agree"),
        [] => ("warn", "not compared"),
        faults if faults.iter().all(is_failure) => ("bad", "failed"),
        _ if contest.has_two_sides() => ("bad", "disagree"),
        _ => ("bad", "wrong"),
    }
}

/// The sentence may wrap on a narrow screen, but the boards under it must stay aligned.
fn sentence_and_details(contest: &Contest, disagreement: &Disagreement) -> (String, String) {
    let text = contest.explain(disagreement);
    let (sentence, details) = text.split_once('\n').unwrap_or((&text, ""));
    (sentence.into(), details.into())
}

/// An entry's trials if they were counted, after its status unless it solved the puzzle.
fn work(entry: &Entry) -> String {
    let trials = entry.counts_trials().then(|| figures::count(entry.run.trials));
    let status = match entry.run.outcome {
        _ if entry.has_failed => return "failed".into(),
        Outcome::Invalid(_) => return "invalid".into(),
        Outcome::GaveUp => "gave up",
        _ if entry.is_wrong() => "wrong",
        Outcome::Unsolvable => "unsolvable",
        _ => return trials.unwrap_or_else(|| "solved".into()),
    };
    trials.map_or_else(|| status.into(), |trials| format!("{status}: {trials}"))
}

fn time(entry: &Entry) -> String {
    if entry.time.is_zero() { String::new() } else { figures::time(entry.time) }
}
