//! Finding every attempt at a puzzle in a JSON value, in order.

use itertools::Itertools;

use super::keys::{Keys, get};
use super::value::{Member, Value};
use crate::read::columns::{names_puzzle, names_solution};
use crate::read::lines::LineCounter;
use crate::read::look::Look;
use crate::read::{Batch, Record, Solution};

pub(super) struct Walk<'a> {
    /// The text that every value is a slice of.
    text: &'a str,
    lines: LineCounter<'a>,
    keys: &'a Keys,
    batch: &'a mut Batch,
}

impl<'a> Walk<'a> {
    pub(super) fn new(text: &'a str, line: u64, keys: &'a Keys, batch: &'a mut Batch) -> Self {
        Self { text, lines: LineCounter::new(text.as_bytes(), line), keys, batch }
    }

    /// Adds the records in a value, which may be one of a list.
    pub(super) fn visit(&mut self, value: Value, is_listed: bool) {
        if value.is_object() {
            self.visit_object(value, is_listed);
        } else if value.look().is_possible() {
            self.push(value, Some(value), None, &[]);
        } else if value.is_array() {
            self.visit_array(value, is_listed);
        }
    }

    fn visit_array(&mut self, array: Value, is_listed: bool) {
        let elements = array.elements();
        let boards = elements.iter().filter(|element| element.look().is_attempt());
        let (count, first) = (boards.clone().count(), boards.take(2).copied().collect_vec());
        if is_listed
            && count == 2
            && let Some((puzzle, solution)) = pair(first[0], first[1])
        {
            return self.push(array, Some(puzzle), Some(solution), &[]);
        }
        // In a list of boards, whatever else is there was meant as one. A row
        // in a list is different, since it may have an id and a level.
        let is_of_boards = match count {
            0 => false,
            1 => !is_listed && elements.len() <= 2,
            _ => !is_listed || count * 2 >= elements.len(),
        };
        for element in elements {
            let before = self.batch.records.len();
            self.visit(element, true);
            let is_passed_over = self.batch.records.len() == before;
            if is_passed_over && is_of_boards {
                self.push(element, Some(element), None, &[]);
            } else if is_passed_over && count > 0 && !is_listed {
                self.batch.skipped += 1;
            }
        }
    }

    fn visit_object(&mut self, object: Value, is_listed: bool) {
        let members = object.members();
        let member = |key: &Option<String>| get(&members, key.as_ref()?);
        let (puzzle, solution) = (member(&self.keys.puzzle), member(&self.keys.solution));
        let is_row = match puzzle {
            // Whatever is too short to hold a puzzle was meant to be one.
            Some(puzzle) if is_listed && (puzzle.is_scalar() || puzzle.source().len() < 81) => true,
            Some(puzzle) => puzzle.look().is_possible(),
            None => is_listed && self.has_lost_its_puzzle(&members),
        };
        if is_row {
            self.push(object, puzzle, solution, &members);
        } else {
            self.visit_members(object, &members);
        }
    }

    /// Whether an object has the keys of a row, and no board but the solution.
    fn has_lost_its_puzzle(&self, members: &[Member]) -> bool {
        let is_plain = |(name, value): &Member| {
            Some(name) == self.keys.solution.as_ref()
                || value.is_scalar() && !value.look().is_attempt()
        };
        self.keys.puzzle.is_some()
            && members.iter().any(|(name, _)| self.keys.names.contains(name))
            && members.iter().all(is_plain)
    }

    /// Reads an object that is not a row. Each board in it is a record, but for
    /// the solution.
    fn visit_members(&mut self, object: Value, members: &[Member]) {
        let boards = members.iter().filter(|member| is_board(member)).collect_vec();
        let (puzzle, solution) = match boards[..] {
            [(_, only)] => (Some(*only), None),
            _ => pair_among(&boards).unzip(),
        };
        let is_list = |(name, value): &&Member| {
            let is_partial = |item: Value| matches!(item.look(), Look::Partial(_));
            names_solution(name)
                && !value.is_scalar()
                && !value.look().is_attempt()
                && !value.items().any(is_partial)
        };
        let solutions = members.iter().find(is_list).map(|&(_, list)| list);

        let first = self.batch.records.len();
        for &(_, value) in members {
            let is = |other: Option<Value>| other.is_some_and(|other| other.is(value));
            if is(puzzle) {
                self.push(object, puzzle, solution, members);
            } else if !is(solution) && !is(solutions) {
                self.visit(value, false);
            }
        }
        if let Some(solutions) = solutions {
            self.attach(solutions, first);
        }
    }

    /// Gives a list of solutions to the records from `first` on, as in
    /// `{"puzzles": […], "solutions": […]}`.
    fn attach(&mut self, list: Value, first: usize) {
        let solutions = list.items().collect_vec();
        let records = &mut self.batch.records[first..];
        if records.is_empty() {
            self.visit(list, false);
        } else if records.len() == solutions.len() {
            for (record, solution) in records.iter_mut().zip(solutions) {
                record.solution = solution.solution();
            }
        } else if solutions.iter().any(|solution| solution.look().is_attempt()) {
            self.batch.skipped += solutions.len() as u64;
        }
    }

    /// Adds the record that starts where `whole` does.
    fn push(
        &mut self,
        whole: Value,
        puzzle: Option<Value>,
        solution: Option<Value>,
        members: &[Member],
    ) {
        let line = self.lines.line_at(whole.source().as_ptr().addr() - self.text.as_ptr().addr());
        let mut record =
            puzzle.map_or_else(|| Record::spelled(line, b""), |value| value.record(line));
        record.solution = solution.map_or(Solution::Absent, Value::solution);
        for name in self.keys.kept() {
            record.keep(get(members, name).map(Value::text).unwrap_or_default().as_bytes());
        }
        self.batch.records.push(record);
    }
}

/// Whether a member is an attempt at a board, if only by its name.
fn is_board((name, value): &Member) -> bool {
    value.look().is_attempt()
        || name == "puzzle" && (value.source().starts_with('"') || value.source() == "null")
}

/// The puzzle and its solution among an object's boards, if it has both.
fn pair_among<'a>(boards: &[&Member<'a>]) -> Option<(Value<'a>, Value<'a>)> {
    let named = |is_named: fn(&str) -> bool| boards.iter().find(|(name, _)| is_named(name));
    let puzzle = named(names_puzzle).map(|member| member.1);
    if let Some(&&(_, solution)) = named(names_solution) {
        let other = named(|name| !names_solution(name)).map(|member| member.1);
        return Some((puzzle.or(other)?, solution));
    }
    let [&(_, a), &(_, b)] = *boards else { return None };
    match puzzle.map(|puzzle| (puzzle, if puzzle.is(a) { b } else { a })) {
        Some((puzzle, other)) if matches!(other.look(), Look::Full(_)) => Some((puzzle, other)),
        _ => pair(a, b),
    }
}

/// Two boards with no names to go by as a puzzle and its solution, if they are.
fn pair<'a>(a: Value<'a>, b: Value<'a>) -> Option<(Value<'a>, Value<'a>)> {
    [(a, b), (b, a)].into_iter().find(|(puzzle, solution)| match (puzzle.look(), solution.look()) {
        (Look::Partial(puzzle), Look::Full(solution)) => {
            // A wrong solution still keeps most of the givens.
            let kept = puzzle.filled().filter(|&(spot, given)| solution[spot] == Some(given));
            kept.count() * 2 >= puzzle.filled().count()
        }
        (Look::Damaged, Look::Full(_)) => true,
        _ => false,
    })
}
