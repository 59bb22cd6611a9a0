//! Working out a table's delimiter, header and columns from its first lines.

use std::cmp::Reverse;

use itertools::Itertools;

use super::header::{Header, numbers_columns};
use super::titles::is_numeric;
use super::{Place, Table, row_names, spread, surplus};

use crate::read::cell::Cell;
use crate::read::columns::{Sample, names_puzzle};
use crate::read::error::Fault;
use crate::read::fields::{Split, WIDE, usual_width};
use crate::read::layout::Sampled;
use crate::read::look::{Look, is_comment};
use crate::read::spelling::{bare, is_destroyed, trim, without_comment};
use crate::read::{Options, limits};

impl Table {
    /// Whether a header promises puzzles, though no row below it holds one.
    pub(in crate::read) fn is_headed(lines: &[Sampled], options: &Options) -> bool {
        let is_alone = |line: &Sampled| matches!(trim(&line.text), b"puzzle" | b"quizzes");
        named_split(lines, options).is_some() || lines.first().is_some_and(is_alone)
    }

    pub(in crate::read) fn detect(lines: &[Sampled], options: &Options) -> Result<Self, Fault> {
        let (split, holds_cells) = choose_split(lines, options);
        let is_row = |line: &Sampled| {
            line.holds_puzzle && !(holds_cells && numbers_columns(&fields_of(line, split)))
        };
        let (preamble, body) = lines.split_at(lines.iter().position(is_row).unwrap_or(lines.len()));
        let rows = body.iter().filter(|line| is_row(line)).map(|line| fields_of(line, split));
        let rows = rows.collect_vec();

        let width = usual_width(&rows).unwrap_or(1);
        let is_mostly_numeric = |&column: &usize| {
            let numbers = rows.iter().filter(|row| row.get(column).is_some_and(|f| is_numeric(f)));
            numbers.count() * 2 > rows.len()
        };
        let numeric = (0..width).filter(is_mostly_numeric).collect_vec();
        let mut header = Header::find(preamble, split, width, &numeric, options);
        if let Some(Header { names, .. }) = &mut header
            && names.len() + 1 == width
        {
            let has_row_names = if holds_cells {
                let found = row_names::precede_cells(names, &rows);
                if options.column.is_some() { found.unwrap_or(false) } else { found? }
            } else {
                let usual = rows.iter().filter(|row| row.len() == width).collect_vec();
                row_names::precede_columns(names, &usual)
            };
            if has_row_names {
                names.insert(0, String::new());
            }
        }
        let names = header.as_ref().map_or(&[][..], |header| &header.names);

        let (place, choice, width) = if holds_cells {
            let width = spread::width(names, &rows);
            (Place::Cells, spread::choose(names, &rows, width, options.column.as_ref())?, width)
        } else {
            let looks = rows.iter().map(|row| row.iter().map(|f| Look::of(f)).collect());
            let sample = Sample { names, rows: &looks.collect_vec() };
            let place = match options.column {
                Some(_) => Place::Named,
                None if split.is_delimited() => Place::Found,
                None => Place::Usual,
            };
            (place, sample.choose(options.column.as_ref())?, width)
        };
        let first = body.first().map_or(u64::MAX, |line| line.number);
        let order = holds_cells.then(|| spread::order(names, choice)).flatten();
        let spelled_solution =
            holds_cells.then(|| spread::spelled_solution(&rows, width)).flatten();
        let usual = surplus::columns(&rows).unwrap_or(names.len());
        let is_headed = place == Place::Found && !names.is_empty();
        let columns = if is_headed { usual.min(names.len()) } else { usual };
        let mut table = Self {
            split,
            place,
            choice,
            width,
            columns,
            numeric,
            header,
            body: first,
            order,
            spelled_solution,
            kept: Vec::new(),
        };
        if options.keep_columns {
            table.kept = table.names_to_keep(body);
        }
        Ok(table)
    }
}

fn fields_of<'a>(line: &'a Sampled, split: Split) -> Vec<&'a [u8]> {
    let text = if split.is_delimited() { &line.text } else { without_comment(&line.text) };
    split.fields(text).take(limits::COLUMNS).collect()
}

/// The split that finds the most boards, and whether it finds them as cells.
fn choose_split<'a>(lines: &'a [Sampled], options: &Options) -> (Split, bool) {
    // Trying every split on every line would delay a small run for nothing.
    let voters = lines.iter().filter(|line| line.holds_puzzle).collect_vec();
    let voters = voters.iter().step_by(voters.len() / 16 + 1);
    let splits = Split::ALL.map(|split| {
        let fields = |line: &&'a Sampled| {
            split.fields(without_comment(&line.text)).take(limits::COLUMNS).collect()
        };
        (split, voters.clone().map(fields).collect_vec())
    });
    let (by_boards, columns) = first_best(&splits, worth_as_columns);
    let has_column = columns
        .iter()
        .any(|row| row.len() > 1 && row.iter().any(|field| Look::of(field).is_attempt()));

    let count_wide = |rows: &[Vec<&[u8]>]| rows.iter().filter(|row| row.len() >= WIDE).count();
    let (by_cells, rows) =
        first_best(&splits, |split, rows| if split == Split::Words { 0 } else { count_wide(rows) });
    let is_column_a_solution = by_boards == by_cells
        && rows.iter().filter(|row| has_puzzle_only_as_cells(row)).count() * 2 > rows.len();
    let is_outdone = has_column
        && !is_column_a_solution
        && (by_boards.is_delimited() || !by_cells.is_delimited());
    if count_wide(rows) * 2 > rows.len() && !is_outdone {
        return (*by_cells, true);
    }
    // With no board in any field, every split is as bad as the next.
    let fallback =
        if worth_as_columns(*by_boards, columns) == 0 { Split::Words } else { *by_boards };
    (stated_split(lines).or_else(|| named_split(lines, options)).unwrap_or(fallback), false)
}

/// Whether a row's cells have givens and blanks, and no one field has both.
fn has_puzzle_only_as_cells(row: &[&[u8]]) -> bool {
    let spots = row.iter().filter_map(|field| Cell::of(field).spot()).collect_vec();
    spots.len() >= WIDE
        && (9..81).contains(&spots.iter().flatten().count())
        && !row.iter().any(|field| matches!(Look::of(field), Look::Partial(_)))
}

/// A split, and the fields that it makes of each line.
type Trial<'a> = (Split, Vec<Vec<&'a [u8]>>);

fn first_best<'a, 'b>(
    [first, others @ ..]: &'a [Trial<'b>; 6],
    worth: impl Fn(Split, &[Vec<&[u8]>]) -> usize,
) -> &'a Trial<'b> {
    let trials = std::iter::once(first).chain(others);
    trials.min_by_key(|(split, rows)| Reverse(worth(*split, rows))).unwrap_or(first)
}

/// How well a split leaves each board in a field of its own.
fn worth_as_columns(split: Split, rows: &[Vec<&[u8]>]) -> usize {
    let worth = |field: &&[u8]| match Look::of(field) {
        Look::Full(_) | Look::Partial(_) => 4,
        Look::Damaged if is_destroyed(bare(field)) => 4,
        Look::Damaged if Split::Words.fields(field).nth(1).is_none() => 3,
        Look::Damaged | Look::Faint => 1,
        Look::Empty | Look::Other | Look::Lost => 0,
    };
    // Looser splits find whatever a delimiter does, and so must find far more.
    let weight = match split {
        Split::Words => 2,
        _ if rows.iter().all(|row| row.len() <= 1) => 0,
        Split::Spaces => 2,
        Split::At(_) => 3,
    };
    weight * rows.iter().filter_map(|row| row.iter().map(worth).max()).sum::<usize>()
}

/// The delimiter in a first line such as `sep=;`.
fn stated_split(lines: &[Sampled]) -> Option<Split> {
    match *lines.first()?.text {
        [b's', b'e', b'p', b'=', delimiter] => Some(Split::At(delimiter)),
        _ => None,
    }
}

/// The delimiter of a header that names the puzzle among other columns.
fn named_split(lines: &[Sampled], options: &Options) -> Option<Split> {
    let count = lines.iter().take_while(|line| !line.holds_puzzle).count();
    let headers = lines[..count].iter().filter(|line| !is_comment(&line.text));
    headers.cartesian_product(&Split::ALL[..4]).find_map(|(line, &split)| {
        let header = Header::new(line, split);
        let is_split = lines.get(count).is_none_or(|row| split.fields(&row.text).nth(1).is_some());
        let names_it = header.names.iter().any(|name| names_puzzle(name))
            || options.column.is_some() && header.is_known(options);
        (header.filled() >= 2 && is_split && names_it).then_some(split)
    })
}
