//! The columns of a run: where each record is, the job's own, and those kept.

use std::collections::HashSet;

use anyhow::{Context, Result};
use itertools::Itertools;
use ninefold::write::Value;
use ninefold_formats::Merged;

const LEADING: [&str; 3] = ["file", "index", "line"];

/// The columns that are written, and where each input's own are among those kept.
pub(super) struct Columns {
    pub(super) names: Vec<String>,
    /// The places of those that `--select` names, among all that a row has.
    pub(super) selected: Option<Vec<usize>>,
    kept: Merged,
}

impl Columns {
    /// Whether any of the `selected` names can only be an input's own.
    pub(super) fn selects_kept(own: &[&str], selected: &[String]) -> bool {
        selected.iter().any(|name| !LEADING.iter().chain(own).contains(&name.as_str()))
    }

    /// Columns that several `inputs` name alike are kept as one.
    pub(super) fn new(
        has_file: bool,
        own: &[&str],
        inputs: &[Vec<String>],
        selected: &[String],
    ) -> Result<Self> {
        let ours = LEADING[usize::from(!has_file)..]
            .iter()
            .chain(own)
            .map(ToString::to_string)
            .collect_vec();
        let kept = Merged::of(inputs.iter().map(|columns| renamed(columns, &ours)));
        let all = [ours, kept.names.clone()].concat();
        if selected.is_empty() {
            return Ok(Self { names: all, selected: None, kept });
        }
        let place = |name: &String| {
            let missing =
                || format!("--select: there is no column {name:?}; there are {}", all.join(", "));
            all.iter().position(|own| own == name).with_context(missing)
        };
        let places: Vec<_> = selected.iter().unique().map(place).try_collect()?;
        Ok(Self {
            names: places.iter().map(|&at| all[at].clone()).collect(),
            selected: Some(places),
            kept,
        })
    }

    /// Spreads a record's own `cells` over the kept columns.
    #[inline]
    pub(super) fn keep<'a>(&self, input: usize, cells: &'a [String], kept: &mut Vec<Value<'a>>) {
        let Some(places) = self.kept.places.get(input) else { return };
        kept.clear();
        kept.resize(self.kept.names.len(), Value::Empty);
        for (&place, cell) in places.iter().zip(cells) {
            kept[place] = Value::Text(cell);
        }
    }
}

/// An input's column names, made distinct from ours and from each other.
fn renamed(columns: &[String], ours: &[String]) -> Vec<String> {
    let mut taken: HashSet<_> = ours.iter().cloned().collect();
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
