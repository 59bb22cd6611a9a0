//! Choosing the puzzle's column, and the solution's, once for a whole input.
//!
//! Content decides. A name only breaks ties, and stops a solution from standing
//! in for a puzzle that is damaged in every row.

use std::cmp::Reverse;
use std::num::NonZeroUsize;

use itertools::Itertools;

use super::Column;
use super::error::Fault;
use super::look::Look;

/// Whether a column or key with this name would hold a puzzle.
pub(super) fn names_puzzle(name: &str) -> bool {
    const NAMES: [&str; 8] =
        ["puzzle", "quiz", "quizze", "question", "problem", "board", "grid", "sudoku"];
    let name = name.trim().trim_start_matches(['#', ' ']).to_ascii_lowercase();
    NAMES.contains(&name.strip_suffix('s').unwrap_or(&name))
}

/// Whether a column or key with this name would hold a solution.
pub(super) fn names_solution(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    ["solution", "answer", "solved"].iter().any(|word| name.contains(word))
        && !name.contains("unsolved")
}

/// Whether a column or key with this name would say something about a puzzle.
pub(super) fn names_label(name: &str) -> bool {
    const IDS: [&str; 9] = ["", "#", "id", "index", "key", "n", "name", "no", "number"];
    const REMARKS: [&str; 7] =
        ["comment", "difficulty", "level", "note", "rating", "score", "source"];
    let word = name.rsplit([' ', '_']).next().unwrap_or_default().to_ascii_lowercase();
    let word = word.strip_suffix('s').filter(|stem| !stem.is_empty()).unwrap_or(&word);
    IDS.contains(&word) || REMARKS.contains(&word)
}

/// The columns to read, counting from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Choice {
    pub(super) puzzle: usize,
    pub(super) solution: Option<usize>,
}

/// The first rows of an input, and the names of its columns if it has any.
pub(super) struct Sample<'a> {
    pub(super) names: &'a [String],
    pub(super) rows: &'a [Vec<Look>],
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
    pub(super) fn choose(&self, wanted: Option<&Column>) -> Result<Choice, Fault> {
        let puzzle = match wanted {
            Some(column) => find(column, self.names, self.width())?,
            None => self.puzzle()?,
        };
        Ok(Choice { puzzle, solution: self.solution(puzzle) })
    }

    fn puzzle(&self) -> Result<usize, Fault> {
        let rank = |column| {
            let name = self.name(column);
            let attempts = self.count(column, Look::is_attempt);
            (self.claim(column), !names_solution(name), names_puzzle(name), attempts)
        };
        let ranked = (0..self.width()).sorted_by_cached_key(|&column| Reverse(rank(column)));
        let ranked = ranked.collect_vec();
        let Some((&best, others)) = ranked.split_first() else { return Ok(0) };
        match others.iter().find(|&&other| self.are_rivals(best, other)) {
            Some(&rival) => {
                Err(Fault::TwoColumns(self.label(best.min(rival)), self.label(best.max(rival))))
            }
            None => Ok(best),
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
            (names_solution(self.name(column + 1)) || self.is_wiped(column))
                && !names_label(name)
                && !self.names.iter().any(|name| names_puzzle(name))
        }
    }

    /// Whether a column has lost its values, and left only solutions. One that is
    /// merely empty must be next to them.
    fn is_wiped(&self, column: usize) -> bool {
        let is_solved =
            |column| matches!(self.counts(column), Counts { partial: 0, full: 1.., .. });
        if self.count(column, |look| look == Look::Lost) * 2 > self.rows.len() {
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
        // Our own results hold the puzzle beside the input's copy of it.
        let is_copy = self.name(other).starts_with("input_") && self.name(best) == "puzzle";
        self.rows.iter().filter(differ).count() * 2 > self.count(best, Look::is_attempt)
            && !names_solution(self.name(other))
            && !is_copy
    }

    fn solution(&self, puzzle: usize) -> Option<usize> {
        let rank = |column| {
            let Counts { partial, full, damaged, other } = self.counts(column);
            let name = self.name(column);
            let is_like_one =
                full > partial || self.names.is_empty() && damaged * 2 > self.rows.len();
            // `solutions` may be a count, and `solved` a flag.
            let is_named = name.eq_ignore_ascii_case("solution")
                || names_solution(name) && (other == 0 || partial + full + damaged > 0);
            (is_like_one || is_named).then_some((!is_like_one, !is_named, column))
        };
        let others = (0..self.width()).filter(|&column| column != puzzle);
        others.filter_map(rank).min().map(|(.., column)| column)
    }

    fn counts(&self, column: usize) -> Counts {
        Counts {
            partial: self.count(column, |look| matches!(look, Look::Partial(_))),
            full: self.count(column, |look| matches!(look, Look::Full(_))),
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

    /// What to give `--column` to get this column.
    fn label(&self, column: usize) -> Column {
        match self.name(column) {
            name if name.is_empty() || name.parse::<usize>().is_ok() => {
                Column::Number(NonZeroUsize::MIN.saturating_add(column))
            }
            name => Column::Name(name.to_owned()),
        }
    }
}

/// The place of the column that the user named, counting from 0.
pub(super) fn find(column: &Column, names: &[String], width: usize) -> Result<usize, Fault> {
    let found = match column {
        Column::Number(number) => Some(number.get() - 1).filter(|&place| place < width),
        Column::Name(wanted) => {
            let is_alike = |name: &String| name.to_lowercase() == wanted.trim().to_lowercase();
            names.iter().position(|name| name == wanted).or_else(|| names.iter().position(is_alike))
        }
    };
    found.ok_or_else(|| {
        let hint = if names.is_empty() {
            format!("there is no header, so give a number from 1 to {width}")
        } else {
            let shown = names.iter().take(20).map(|name| format!("{name:?}")).join(", ");
            format!("the columns are {shown}{}", if names.len() > 20 { ", …" } else { "" })
        };
        Fault::NoColumn(column.clone(), hint)
    })
}
