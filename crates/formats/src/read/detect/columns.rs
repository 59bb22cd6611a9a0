//! Choosing the puzzle's column, and the solution's, once for a whole input.
//!
//! Content decides. A name only breaks ties, and stops a solution from standing
//! in for a puzzle that is damaged in every row.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::read::model::{Column, ErrorKind, Fallible, Layout, Options, Solutions, is_most};
use crate::read::spelling::{
    Look, names_label, names_only_solution, names_other_form, names_puzzle, names_solution,
};

/// Sets the layout's columns from these rows. A field is given a `bare` look and,
/// only if no bare field is a puzzle, a look `among_words`.
pub(super) fn choose<Field>(
    layout: &mut Layout,
    rows: &[Vec<Field>],
    [bare, among_words]: [fn(&Field) -> Look; 2],
    options: &Options,
) -> Fallible<()> {
    let looks = |look| rows.iter().map(|row| row.iter().map(look).collect_vec()).collect_vec();
    let mut sample = Sample { names: &layout.names, rows: looks(bare) };
    let width = sample.width();
    let find = |column| find(column, &layout.names, width);
    let stated = options.stated_solutions().map(find).transpose()?;
    if !(0..width).any(|at| Some(at) != stated && sample.count(at, Look::is_partial) > 0) {
        sample.rows = looks(among_words);
    }
    let puzzle = options.column.as_ref().map_or_else(|| sample.puzzle(stated), find)?;
    let solution = match options.solution_column {
        Some(_) => stated,
        None if options.keeps_text => sample.solution_to_fill(puzzle),
        None => sample.solution(puzzle, |_| true),
    };
    layout.ignored = sample.ignored(puzzle, solution);
    layout.puzzle = vec![puzzle];
    layout.solutions = solution.map_or(Solutions::None, Solutions::Column);
    Ok(())
}

/// The first rows of an input, and the names of its columns if it has any.
struct Sample<'a> {
    names: &'a [String],
    rows: Vec<Vec<Look>>,
}

/// How likely a column is to be the puzzle, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    None,
    /// It holds full boards, which may be puzzles that are already solved.
    Full,
    /// It holds no board, but it is where the puzzles should have been.
    Vacant,
    Damaged,
    Partial,
}

/// How many of a column's fields have each [`Look`].
struct Counts {
    partial: usize,
    full: usize,
    damaged: usize,
    other: usize,
}

impl Sample<'_> {
    fn puzzle(&self, solution: Option<usize>) -> Fallible<usize> {
        let rank = |&column: &usize| {
            let (name, attempts) = (self.name(column), self.count(column, Look::is_attempt));
            Reverse((self.claim(column), !names_solution(name), names_puzzle(name), attempts))
        };
        let columns = (0..self.width()).filter(|&at| Some(at) != solution);
        let best = columns.clone().min_by_key(rank).unwrap_or(0);
        match columns.filter(|&at| at == best || self.are_rivals(best, at)).collect_vec()[..] {
            [a, b, ..] if self.names.is_empty() => Err(ErrorKind::CrowdedLine(a + 1, b + 1)),
            [a, b, ..] => {
                Err(ErrorKind::TwoColumns(Column::at(self.names, a), Column::at(self.names, b)))
            }
            _ => Ok(best),
        }
    }

    fn claim(&self, column: usize) -> Claim {
        let Counts { partial, full, damaged, other } = self.counts(column);
        let name = self.name(column);
        if names_solution(name) {
            // Blanks show that the names are the wrong way round, but only if
            // the other column is sound.
            let is_misnamed = partial > full && !self.has_ruined_puzzle_column();
            return match (is_misnamed, partial + full + damaged) {
                (true, _) => Claim::Partial,
                (false, 0) => Claim::None,
                (false, _) => Claim::Full,
            };
        }
        if partial > 0 && partial >= full {
            Claim::Partial
        } else if damaged > full && damaged >= other {
            Claim::Damaged
        } else if names_puzzle(name) && full > 0 || self.is_vacant(column) {
            Claim::Vacant
        } else if full + damaged > 0 || names_puzzle(name) {
            Claim::Full
        } else {
            Claim::None
        }
    }

    /// Whether a column with no boards stands where the puzzles should.
    fn is_vacant(&self, column: usize) -> bool {
        let name = self.name(column);
        if self.names.is_empty() {
            self.is_wiped(column)
                || self.count(column, |look| look == Look::Empty) == self.rows.len()
                    && self.count(column + 1, Look::is_attempt) > 0
        } else if names_puzzle(name) {
            self.names.iter().any(|name| names_solution(name)) || self.is_wiped(column)
        } else {
            self.is_wiped(column)
                && !names_label(name)
                && !self.names.iter().any(|name| names_puzzle(name))
        }
    }

    /// Whether a column has lost its values, and left only solutions. One that is
    /// merely empty must be next to them.
    fn is_wiped(&self, column: usize) -> bool {
        let is_solved =
            |column| matches!(self.counts(column), Counts { partial: 0, full: 1.., .. });
        if is_most(self.count(column, |look| look == Look::Lost), self.rows.len()) {
            return (0..self.width()).any(is_solved);
        }
        self.count(column, |look| matches!(look, Look::Empty | Look::Lost)) == self.rows.len()
            && (is_solved(column + 1) || column.checked_sub(1).is_some_and(is_solved))
    }

    fn has_ruined_puzzle_column(&self) -> bool {
        let mut named = self.names.iter().positions(|name| names_puzzle(name));
        named.any(|column| matches!(self.counts(column), Counts { partial: 0, full: 0, .. }))
    }

    /// Whether most rows have a different puzzle in each of these columns.
    fn are_rivals(&self, best: usize, other: usize) -> bool {
        let differ = |row: &&Vec<Look>| match (row.get(best), row.get(other)) {
            (Some(Look::Partial(a)), Some(Look::Partial(b))) => a != b,
            (Some(Look::Full(a)), Some(Look::Full(b))) => a != b && !names_puzzle(self.name(best)),
            _ => false,
        };
        is_most(self.rows.iter().filter(differ).count(), self.count(best, Look::is_attempt))
            && !names_solution(self.name(other))
            && !(self.name(best) == "puzzle" && names_other_form(self.name(other)))
    }

    /// Writing into a column needs more than reading from it: `solution_time` is not one to fill.
    fn solution_to_fill(&self, puzzle: usize) -> Option<usize> {
        let is_plain = |column| self.name(column).eq_ignore_ascii_case("solution");
        let is_fit =
            |at| self.count(at, Look::is_attempt) > 0 || names_only_solution(self.name(at));
        self.solution(puzzle, is_plain).or_else(|| self.solution(puzzle, is_fit))
    }

    fn solution(&self, puzzle: usize, is_allowed: impl Fn(usize) -> bool) -> Option<usize> {
        let rank = |column| {
            let Counts { partial, full, damaged, other } = self.counts(column);
            let name = self.name(column);
            let is_like_one =
                full > partial || self.names.is_empty() && is_most(damaged, self.rows.len());
            // `solutions` may be a count, and `solved` a flag.
            let is_named = name.eq_ignore_ascii_case("solution")
                || names_solution(name) && (other == 0 || partial + full + damaged > 0);
            (is_like_one || is_named).then_some((!is_like_one, !is_named, column))
        };
        let others = (0..self.width()).filter(|&column| column != puzzle && is_allowed(column));
        others.filter_map(rank).min().map(|(.., column)| column)
    }

    /// The columns that hold other boards than those that are read.
    fn ignored(&self, puzzle: usize, solution: Option<usize>) -> Vec<usize> {
        let has_another = |row: &Vec<Look>, at: usize| {
            let look = |column: usize| row.get(column).filter(|look| look.is_attempt());
            look(puzzle).is_some()
                && ![None, look(puzzle), solution.and_then(look)].contains(&look(at))
        };
        (0..self.width()).filter(|&at| self.rows.iter().any(|row| has_another(row, at))).collect()
    }

    fn counts(&self, column: usize) -> Counts {
        Counts {
            partial: self.count(column, Look::is_partial),
            full: self.count(column, Look::is_full),
            damaged: self.count(column, |look| matches!(look, Look::Damaged | Look::Faint)),
            other: self.count(column, |look| matches!(look, Look::Other | Look::Lost)),
        }
    }

    fn count(&self, column: usize, is_counted: impl Fn(Look) -> bool) -> usize {
        self.rows.iter().filter(|row| row.get(column).is_some_and(|&look| is_counted(look))).count()
    }

    fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).fold(self.names.len(), usize::max)
    }

    fn name(&self, column: usize) -> &str {
        self.names.get(column).map_or("", String::as_str)
    }
}

/// The place of the column that the user named, counting from 0.
pub(super) fn find(column: &Column, names: &[String], width: usize) -> Fallible<usize> {
    const SHOWN: usize = 20;
    let found = match column {
        Column::Number(number) => Some(number.get() - 1).filter(|&place| place < width),
        Column::Name(wanted) => {
            let is_alike = |name: &String| name.to_lowercase() == wanted.trim().to_lowercase();
            names.iter().position(|name| name == wanted).or_else(|| names.iter().position(is_alike))
        }
    };
    found.ok_or_else(|| {
        let hint = if width == 0 {
            "the puzzles are not in rows or objects, so there are no columns".to_owned()
        } else if names.is_empty() {
            format!("there is no header, so give a number from 1 to {width}")
        } else {
            let shown = names.iter().take(SHOWN).map(|name| format!("{name:?}")).join(", ");
            format!("the columns are {shown}{}", if names.len() > SHOWN { ", …" } else { "" })
        };
        ErrorKind::NoColumn(column.clone(), hint)
    })
}
