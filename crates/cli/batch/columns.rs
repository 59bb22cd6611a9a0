//! The columns of a run: where each record is, the job's own, and those kept.

use std::collections::{HashMap, HashSet};

use ninefold_formats::write::Value;

/// The names of all columns, and where each input's own are among them.
pub(super) struct Columns {
    pub(super) names: Vec<String>,
    kept: usize,
    /// For each input and each of its columns, the place among those kept.
    places: Vec<Vec<usize>>,
}

impl Columns {
    /// Columns that several `inputs` name alike are kept as one.
    pub(super) fn new(has_file: bool, own: &[&str], inputs: &[Vec<String>]) -> Self {
        let leading = &["file", "index", "line"][usize::from(!has_file)..];
        let mut names: Vec<String> = leading.iter().chain(own).map(|&name| name.into()).collect();
        let ours: HashSet<String> = names.iter().cloned().collect();
        let mut kept = HashMap::new();
        let mut place_of = |name: String| {
            let next = kept.len();
            *kept.entry(name).or_insert_with_key(|name| {
                names.push(name.clone());
                next
            })
        };
        let places = inputs
            .iter()
            .map(|columns| renamed(columns, &ours).into_iter().map(&mut place_of).collect())
            .collect();
        Self { names, kept: kept.len(), places }
    }

    /// Spreads a record's own `cells` over the kept columns.
    #[inline]
    pub(super) fn keep<'a>(&self, input: usize, cells: &'a [String], kept: &mut Vec<Value<'a>>) {
        let Some(places) = self.places.get(input) else { return };
        kept.clear();
        kept.resize(self.kept, Value::Empty);
        for (&place, cell) in places.iter().zip(cells) {
            kept[place] = Value::Text(cell);
        }
    }
}

/// An input's column names, made distinct from ours and from each other.
fn renamed(columns: &[String], ours: &HashSet<String>) -> Vec<String> {
    let mut taken = ours.clone();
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
