//! The columns of a file of results: where each record is, the job's own, and the input's.

use std::collections::HashSet;

use itertools::Itertools;
use ninefold_formats::Merged;

use super::Only;

/// Which columns and records a [`Printer`](super::Printer) writes.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Selection {
    /// Whether a row starts with its input's name.
    pub has_file: bool,
    /// The names of each input's own columns, if they are kept. Alike ones are kept as one.
    pub kept: Vec<Vec<String>>,
    /// The columns to write, in this order. With none, all are written.
    pub columns: Vec<String>,
    /// The records to write. With none, all are written that the job does not drop.
    pub only: Vec<Only>,
}

/// A column was selected that there is not.
#[derive(Clone, Debug, thiserror::Error)]
#[error("there is no column {name:?}; there are {}", all.join(", "))]
pub struct NoSuchColumn {
    name: String,
    all: Vec<String>,
}

/// Where a column's values come from.
#[derive(Clone, Debug)]
pub(super) enum Origin {
    File,
    Index,
    Line,
    /// The job's column at this place.
    Job(usize),
    /// For each input, the place among its own columns, if it has this one.
    Kept(Vec<Option<usize>>),
}

const LEADING: [(&str, Origin); 3] =
    [("file", Origin::File), ("index", Origin::Index), ("line", Origin::Line)];

impl Selection {
    /// Whether any selected column can only be an input's, beside a job with these.
    pub fn needs_kept(&self, own: &[&str]) -> bool {
        !self.columns.iter().all(|name| is_ours(name, own))
    }

    /// The selected columns of ours, but for those whose namesake in the input is selected too.
    pub(super) fn ambiguous(&self, own: &[&str]) -> Vec<String> {
        let has_both = |name: &str| self.columns.contains(&format!("input_{name}"));
        self.columns.iter().filter(|name| is_ours(name, own) && !has_both(name)).cloned().collect()
    }

    /// Each column to write, for a job with these.
    pub(super) fn resolve(&self, own: &[&str]) -> Result<Vec<(String, Origin)>, NoSuchColumn> {
        let all = self.all(own);
        if self.columns.is_empty() {
            return Ok(all);
        }
        let find = |name: &String| {
            let names = || all.iter().map(|(name, _)| name.clone()).collect();
            let found = all.iter().find(|(own, _)| own == name).cloned();
            found.ok_or_else(|| NoSuchColumn { name: name.clone(), all: names() })
        };
        self.columns.iter().unique().map(find).collect()
    }

    fn all(&self, own: &[&str]) -> Vec<(String, Origin)> {
        let has_file = self.has_file || self.columns.iter().any(|name| name == "file");
        let own = own.iter().enumerate().map(|(at, &name)| (name, Origin::Job(at)));
        let ours = LEADING.into_iter().skip(usize::from(!has_file)).chain(own);
        let mut all = ours.map(|(name, origin)| (name.to_owned(), origin)).collect_vec();

        let ours: HashSet<String> = all.iter().map(|(name, _)| name.clone()).collect();
        let Merged { names, places, .. } =
            Merged::of(self.kept.iter().map(|columns| renamed(columns, ours.clone())));
        let mut origins = vec![vec![None; places.len()]; names.len()];
        for (input, places) in places.iter().enumerate() {
            places.iter().enumerate().for_each(|(own, &kept)| origins[kept][input] = Some(own));
        }
        all.extend(names.into_iter().zip(origins.into_iter().map(Origin::Kept)));
        all
    }
}

fn is_ours(name: &str, own: &[&str]) -> bool {
    own.contains(&name) || LEADING.iter().any(|it| it.0 == name)
}

/// An input's column names, made distinct from those that are `taken` and from each other.
fn renamed(columns: &[String], mut taken: HashSet<String>) -> Vec<String> {
    let rename = |(number, name): (usize, &String)| {
        let mut name = if name.is_empty() { format!("column_{number}") } else { name.clone() };
        if taken.contains(&name) {
            name.insert_str(0, "input_");
        }
        while !taken.insert(name.clone()) {
            name = format!("{name}_{number}");
        }
        name
    };
    (1..).zip(columns).map(rename).collect()
}
