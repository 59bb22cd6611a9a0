//! Finding every attempt at a puzzle in a JSON value, in order.

use itertools::Itertools;

use super::pairs::keeps_givens;
use super::{answer, field};
use crate::read::model::{
    Answer, Batch, Layout, Record, Solution, Solutions, WHOLE_RECORDS, is_most,
};
use crate::read::spelling::{Look, names_puzzle, names_solution};
use crate::read::split::{LineCounter, Member, Value, get};

pub(crate) struct Walk<'a> {
    /// The text that every value is a slice of.
    text: &'a str,
    lines: LineCounter<'a>,
    layout: &'a Layout,
    batch: &'a mut Batch,
}

impl<'a> Walk<'a> {
    pub(crate) fn new(text: &'a str, line: u64, layout: &'a Layout, batch: &'a mut Batch) -> Self {
        Self { text, lines: LineCounter::new(text.as_bytes(), line), layout, batch }
    }

    /// Adds the records in a value, which may be one of a list.
    pub(crate) fn visit(&mut self, value: Value, is_listed: bool) {
        let is_prompt = || is_listed && value.is_scalar() && value.look_among_words().is_partial();
        if value.source().starts_with('{') {
            self.visit_object(value, is_listed);
        } else if value.look().is_possible() || is_prompt() {
            self.push(value, [Some(value), None], &[]);
        } else if !value.is_scalar() {
            self.visit_array(value, is_listed);
        }
    }

    fn visit_array(&mut self, array: Value, is_listed: bool) {
        let (mut length, mut count, mut boards) = (0, 0, Vec::new());
        for element in array.elements() {
            length += 1;
            if element.look().is_attempt() {
                count += 1;
                boards.extend((count <= 3).then_some(element));
            }
        }
        if let [a, b] = boards[..]
            && let Some((puzzle, solution)) = pair(a, b).filter(|_| is_listed)
        {
            return self.push(array, [Some(puzzle), Some(solution)], &[]);
        }
        // In a list of boards, whatever else is there was meant as one. A row
        // in a list is different, since it may have an id and a level.
        let is_of_boards = match count {
            0 => false,
            1 => !is_listed && length <= 2,
            _ => !is_listed || !is_most(length - count, length),
        };
        for element in array.elements() {
            let before = self.batch.records.len();
            self.visit(element, true);
            let is_passed_over = self.batch.records.len() == before;
            if is_passed_over && is_of_boards {
                self.push(element, [Some(element), None], &[]);
            } else if is_passed_over && count > 0 && !is_listed {
                self.skip(element);
            }
        }
    }

    fn visit_object(&mut self, object: Value, is_listed: bool) {
        let (members, names) = (object.members(), &self.layout.names);
        let puzzle_key = self.layout.puzzle.first().and_then(|&at| names.get(at));
        let is_solution =
            |it: &&Member| names_solution(&it.0) && Some(&it.0) != puzzle_key && is_board(it);
        let solution_key = match self.layout.solutions {
            Solutions::Column(at) => names.get(at),
            Solutions::Ignored => None,
            _ => members.iter().find(is_solution).map(|member| &member.0),
        };
        let [puzzle, solution] = [puzzle_key, solution_key].map(|key| get(&members, key?));
        let is_plain = |value: Value| value.is_scalar() && !value.look().is_attempt();
        let is_row = match puzzle {
            // Whatever has no puzzles inside was meant to be one.
            Some(it) if is_listed && it.is_scalar() || it.look().is_possible() => true,
            Some(it) => !it.has_bare_puzzle() && (is_listed || it.look_among_words().is_attempt()),
            // It has the keys of a row, and no board but the solution.
            None if !is_listed || puzzle_key.is_none() => false,
            None if !members.iter().any(|member| names.contains(&member.0)) => false,
            None => members.iter().all(|&(_, value)| Some(value) == solution || is_plain(value)),
        };
        if !is_row {
            return self.visit_members(object, &members);
        } else if solution.is_some() && !matches!(self.layout.solutions, Solutions::Column(_)) {
            self.batch.late_solution_key = solution_key.cloned();
        }
        self.push(object, [puzzle, solution], &members);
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
            names_solution(name)
                && !value.is_scalar()
                && !value.look().is_attempt()
                && !value.items().any(|item| item.look().is_partial())
        };
        let solutions = members.iter().find(is_list).map(|&(_, list)| list);

        let first = self.batch.records.len();
        for &(_, value) in members {
            if Some(value) == puzzle {
                self.push(object, [puzzle, solution], members);
            } else if ![solution, solutions].contains(&Some(value)) {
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
        let solutions = || list.items();
        let records = &mut self.batch.records[first..];
        if records.is_empty() {
            self.visit(list, false);
        } else if records.len() == solutions().count() {
            for (record, solution) in records.iter_mut().zip(solutions()) {
                record.solution = read_solution(solution);
            }
        } else if solutions().any(|solution| solution.look().is_attempt()) {
            for solution in solutions() {
                self.skip(solution);
            }
        }
    }

    /// Adds the record that starts where `whole` does. Past the limit, the input will be refused.
    fn push(&mut self, whole: Value, [puzzle, solution]: [Option<Value>; 2], members: &[Member]) {
        if self.batch.records.len() > WHOLE_RECORDS {
            return;
        }
        let line = self.line_of(whole);
        let words = || puzzle.map(Value::words).unwrap_or_default();
        let mut record = match puzzle.and_then(Value::array_board) {
            Some(board) => Record::new(line, board),
            None => field::puzzle(line, words().as_bytes(), solution.is_none()),
        };
        if self.layout.has_answers {
            record.set_answer(solution.map_or(Answer::Missing, answer::of_json));
        } else {
            record.solution = solution.map_or(record.solution, read_solution);
        }
        let text = |name: &String| get(members, name).map(Value::text).unwrap_or_default();
        self.layout.kept.iter().for_each(|name| field::keep(&mut record, text(name).as_bytes()));
        if let Some(variant) = self.layout.variant {
            field::note_variant(&mut record, text(&self.layout.names[variant]).as_bytes());
        }
        self.batch.records.push(record);
    }

    fn skip(&mut self, value: Value) {
        let line = self.line_of(value);
        self.batch.skip(line, value.source().as_bytes(), false);
    }

    fn line_of(&mut self, value: Value) -> u64 {
        self.lines.line_at(value.source().as_ptr().addr() - self.text.as_ptr().addr())
    }
}

fn read_solution(value: Value) -> Solution {
    match value.array_board() {
        Some(board) => board.map_or(Solution::Unreadable, Solution::Board),
        None => field::solution(value.words().as_bytes()),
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
    match puzzle.map(|puzzle| (puzzle, if puzzle == a { b } else { a })) {
        Some((puzzle, other)) if other.look().is_full() => Some((puzzle, other)),
        _ => pair(a, b),
    }
}

/// Two boards with no names to go by as a puzzle and its solution, if they are.
fn pair<'a>(a: Value<'a>, b: Value<'a>) -> Option<(Value<'a>, Value<'a>)> {
    [(a, b), (b, a)].into_iter().find(|(puzzle, solution)| match (puzzle.look(), solution.look()) {
        (Look::Partial(puzzle), Look::Full(solution)) => keeps_givens(&puzzle, &solution),
        (Look::Damaged, Look::Full(_)) => true,
        _ => false,
    })
}
