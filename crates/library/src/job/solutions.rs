//! Which of the inputs' own solutions were checked, and how many were missing.

use std::sync::Arc;

use itertools::Itertools;

use super::Naming;
use crate::read::{Batch, Column, Layout, Solutions};
use crate::words::count;

/// The solutions in one chunk, or in all of one text or sheet.
#[derive(Clone, Debug)]
struct Source {
    layout: Arc<Layout>,
    late_key: Option<String>,
    present: u64,
    absent: u64,
}

impl Source {
    fn has_solutions(&self) -> bool {
        self.present > 0 || self.layout.solutions.are_expected()
    }
}

/// Where an input has its solutions, in words.
pub fn whereabouts(layout: &Layout, late_key: Option<&str>) -> String {
    match (layout.solutions, late_key) {
        (_, Some(key)) => format!("column {key:?}"),
        (Solutions::Column(at), _) => format!("column {}", Column::at(&layout.names, at)),
        (Solutions::Cells(at), _) => {
            format!("{} columns from {}", layout.side().pow(2), Column::at(&layout.names, at))
        }
        (Solutions::Next, _) => "the full board after each puzzle".to_owned(),
        _ => "the full board beside each puzzle".to_owned(),
    }
}

/// The solutions of a chunk, or of a whole run.
#[derive(Clone, Debug, Default)]
pub(super) struct Sources(Vec<Source>);

impl Sources {
    /// Those of a chunk, in which so many puzzles have a solution, and so many have none.
    pub(super) fn of(batch: &Batch, present: u64, absent: u64) -> Self {
        let (layout, late_key) = (Arc::clone(&batch.layout), batch.late_solution_key.clone());
        Self(vec![Source { layout, late_key, present, absent }])
    }

    /// Adds those of the next chunk.
    pub(super) fn add(&mut self, next: Self) {
        for chunk in next.0 {
            match self.0.last_mut().filter(|last| Arc::ptr_eq(&last.layout, &chunk.layout)) {
                Some(last) => {
                    last.present += chunk.present;
                    last.absent += chunk.absent;
                    last.late_key = last.late_key.take().or(chunk.late_key);
                }
                None => self.0.push(chunk),
            }
        }
    }

    /// How many puzzles have no solution, in inputs that have solutions.
    pub(super) fn missing(&self) -> u64 {
        self.0.iter().filter(|source| source.has_solutions()).map(|source| source.absent).sum()
    }

    /// What the summary says of them, for a job that checks them.
    pub(super) fn clauses(&self, naming: Naming, is_filled: bool) -> impl Iterator<Item = String> {
        let checked = self.0.iter().filter(|source| source.has_solutions());
        let total: u64 = checked.clone().map(|source| source.present).sum();
        let places = checked
            .map(|it| whereabouts(&it.layout, it.late_key.as_deref()))
            .unique()
            .join(" and ");
        let layouts = self.0.iter().map(|source| &source.layout);
        let ignored = layouts
            .flat_map(|it| it.ignored.iter().map(|&at| Column::at(&it.names, at).to_string()));
        let ignored = ignored.unique().join(", ");
        let checked = (!places.is_empty()).then(|| match total {
            0 if is_filled => format!("the solutions go in {places}"),
            _ => format!("{} checked against {places}", count(total)),
        });
        checked.into_iter().chain(
            (!ignored.is_empty()).then(|| {
                format!("column {ignored} not checked (see {})", naming("solution_column"))
            }),
        )
    }
}
