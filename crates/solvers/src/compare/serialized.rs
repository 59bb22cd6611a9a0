//! A comparison as plain data, with times in seconds and solvers by name.

use ninefold_core::Board;
use serde::{Serialize, Serializer};

use super::{Compared, Contest, Disagreement, Score, Stopped};

#[derive(Serialize)]
struct PlainResult<'a> {
    agree: bool,
    verdict: String,
    records: u64,
    stopped: Option<&'static str>,
    scores: Vec<PlainScore>,
    disputes: Vec<PlainDispute<'a>>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct PlainScore {
    solver: &'static str,
    solved: u64,
    unsolvable: u64,
    gave_up: u64,
    wrong: u64,
    failed: u64,
    trials: Option<u64>,
    backtracks: Option<u64>,
    total_seconds: f64,
    median_seconds: Option<f64>,
    worst_seconds: Option<f64>,
    speed_up: Option<f64>,
}

#[derive(Serialize)]
struct PlainDispute<'a> {
    label: &'a str,
    puzzle: Board,
    faults: Vec<PlainFault>,
}

#[derive(Serialize)]
struct PlainFault {
    solver: &'static str,
    kind: &'static str,
    text: String,
}

impl Serialize for Compared {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stopped = self.stopped().map(|cause| match cause {
            Stopped::OutOfTime(_) => "out-of-time",
            _ => "interrupted",
        });
        let plain = PlainResult {
            agree: self.verdict().is_agreement(),
            verdict: self.verdict().to_string(),
            records: self.scoreboard.records(),
            stopped,
            scores: self.scores().iter().map(score).collect(),
            disputes: self.disputes.listed().iter().map(dispute).collect(),
            notes: self.scoreboard.notes(),
        };
        plain.serialize(serializer)
    }
}

fn score(score: &Score) -> PlainScore {
    PlainScore {
        solver: score.solver.name(),
        solved: score.solved,
        unsolvable: score.unsolvable,
        gave_up: score.gave_up,
        wrong: score.wrong,
        failed: score.failed,
        trials: score.counts_trials().then_some(score.trials),
        backtracks: score.counts_trials().then_some(score.backtracks),
        total_seconds: score.total().as_secs_f64(),
        median_seconds: score.median().map(|time| time.as_secs_f64()),
        worst_seconds: score.worst().map(|time| time.as_secs_f64()),
        speed_up: score.speed_up(),
    }
}

fn dispute((label, contest): &(String, Contest)) -> PlainDispute<'_> {
    let faults = contest.disagreements.iter().map(|it| fault(contest, it)).collect();
    PlainDispute { label, puzzle: contest.board, faults }
}

fn fault(contest: &Contest, disagreement: &Disagreement) -> PlainFault {
    let kind = match disagreement {
        Disagreement::Wrong { .. } => "wrong",
        Disagreement::Missed { .. } => "missed",
        Disagreement::Trials { .. } => "trials",
        _ => "failed",
    };
    PlainFault { solver: disagreement.solver().name(), kind, text: contest.explain(disagreement) }
}
