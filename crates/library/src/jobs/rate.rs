use itertools::Itertools;

use super::validate::repeats;
use crate::job::{Case, Cases, Job, Series, Standing, Tables, Terms};
use crate::position::Game;
use crate::{Details, Improper, Level, Proper, Rating, Technique, Threads, position, prove_many};

/// Rates how hard each record is for a person.
#[derive(Clone, Copy, Debug, Default)]
pub struct RateJob {
    has_details: bool,
}

type Rated = Result<(Rating, Option<Details>), Improper>;

impl RateJob {
    /// Its terms.
    pub const TERMS: Terms = Terms { levels: &Level::ALL, ..Terms::PROOF };

    /// Whether to add each puzzle's [`Details`]. They are facts about the givens alone, so
    /// the rest of a position is then left out.
    pub const fn details(self, has_details: bool) -> Self {
        Self { has_details }
    }

    fn rate(self, proper: &Proper) -> (Rating, Option<Details>) {
        let details = self.has_details.then(|| proper.details());
        (details.as_ref().map_or_else(|| proper.rate(), |it| it.rating), details)
    }
}

impl Job for RateJob {
    fn terms(&self) -> Terms {
        Self::TERMS
    }

    fn run<'a>(&'a self, cases: &'a Cases) -> Tables<'a> {
        let found = cases.examine_with_positions(
            |boards| {
                let proofs = prove_many(boards, Threads::ONE).into_iter();
                cases.until_stopped(proofs.map_ok(|proper| self.rate(&proper)))
            },
            |it| {
                let rate = || Ok((Game::until(it, &|| cases.is_stopped())?.rate()?, None));
                (!self.has_details).then(rate)
            },
        );
        found
            .table(|_, it| Standing { level: rating(it).map(|it| it.level), ..it.into() })
            .puzzle()
            .status()
            .column("level", Series::Words, |_, it| Some(rating(it)?.level.name()))
            .column("rating", Series::Decimals, |_, it| Some(rating(it)?.score))
            .column("hardest", Series::Words, |_, it| rating(it)?.hardest.map(Technique::name))
            .column("steps", Series::Integers, |_, it| Some(rating(it)?.steps.into()))
            .column("guesses", Series::Integers, |_, it| Some(rating(it)?.guesses.into()))
            .note(|case, it| Some(reason(case, it.as_ref().err()?)))
            .only_if(self.has_details, |table| {
                let clues = |case: Case, _: &_| Some(case.board().filled().count() as u64);
                table
                    .column("clues", Series::Integers, clues)
                    .column("minimal", Series::Flags, |_, it| Some(details(it)?.minimal))
                    .column("techniques", Series::Lists, |_, it| Some(details(it)?.uses()))
            })
            .alone()
    }
}

fn rating(rated: &Rated) -> Option<&Rating> {
    rated.as_ref().ok().map(|(rating, _)| rating)
}

fn details(rated: &Rated) -> Option<&Details> {
    rated.as_ref().ok()?.1.as_ref()
}

/// Why there is no rating. If a player's mistake repeats a digit, it is told as in any other job.
fn reason(case: Case, why: &Improper) -> String {
    let mistaken = case.position.filter(|_| matches!(why, Improper::Mistaken { .. }));
    let repeats = mistaken.and_then(|it| repeats(&position::validate(it)));
    repeats.into_iter().chain([why.to_string()]).join("; ")
}
