//! Whether a sample holds puzzles of another size, and how.
//!
//! Any id has 16 digits, and any table may have 4 columns, so counting only suggests a plan. The
//! sample is then read by each, and one is taken only if its boards look like Sudoku.

use std::cmp::Reverse;

use itertools::Itertools;
use ninefold_sizes::{Board, Size};

use super::grids::Grids;
use super::json::{self, Object};
use super::plan::{self, Plan};
use super::table;
use crate::read::model::{
    Batch, Column, Delimiter, ErrorKind, Fallible, Kind, Layout, Options, SAMPLE, Shape, Sizing,
    Solutions, Symbols, is_most,
};
use crate::read::spelling::{names_puzzle, names_solution};
use crate::read::split::{Piece, Row};

/// The sides that are read unasked.
const USUAL_SIDES: [usize; 4] = [4, 6, 16, 25];
/// The rows that are looked at.
pub(crate) const MOST_ROWS: usize = 4 * SAMPLE;
/// The titles that even a short input may have.
const TITLES: usize = 8;

impl Sizing {
    /// The side that it states, if any.
    fn stated_side(&self) -> Fallible<Option<usize>> {
        let sides =
            [self.side, self.boxes.map(Size::side), self.symbols.as_ref().map(Symbols::side)];
        let first = sides.into_iter().flatten().next();
        match sides.into_iter().flatten().find(|&side| Some(side) != first) {
            Some(other) => Err(ErrorKind::TwoSizes(first.unwrap_or(other), other)),
            None => Ok(first),
        }
    }
}

/// The sizes to look for, given whether the input has a 9 × 9 board. There may be none.
pub(crate) fn wanted(has_nine: bool, options: &Options) -> Fallible<Vec<Size>> {
    let none = Sizing::default();
    let sizing = options.sizing.as_ref().unwrap_or(&none);
    let has_own_symbols =
        sizing.symbols.as_ref().is_some_and(|it| *it != Symbols::run(1, 9, false));
    let usual = |side| Size::of_side(side).ok();
    Ok(match sizing.stated_side()? {
        Some(9) if !has_own_symbols => Vec::new(),
        Some(side) => vec![sizing.boxes.or(usual(side)).ok_or(ErrorKind::NoneOfSize(side))?],
        None if has_nine || options.is_live => Vec::new(),
        None => (0..=Size::LONGEST).filter(|&side| side != 9).filter_map(usual).collect(),
    })
}

/// The layout of lines or of a sheet, if they hold one of these `sizes`. They may be `cut` short.
pub(crate) fn of_rows(
    piece: &Piece,
    is_cut: bool,
    sizes: &[Size],
    options: &Options,
) -> Fallible<Option<Layout>> {
    let rows = piece.rows().take(MOST_ROWS).collect_vec();
    let is_cut = is_cut || rows.len() == MOST_ROWS;
    Sample { rows: &rows, names: None, is_cut, options }.layout(sizes)
}

/// The same for the rows of JSON, whose values are parted by this `delimiter`.
pub(crate) fn of_objects(
    objects: &[Object],
    delimiter: Delimiter,
    sizes: &[Size],
    options: &Options,
) -> Fallible<Option<Layout>> {
    let objects = &objects[..objects.len().min(MOST_ROWS)];
    let names = json::names(objects);
    let rows = objects.iter().map(|object| object.row(&names, 0)).collect_vec();
    let layout =
        Sample { rows: &rows, names: Some(&names), is_cut: false, options }.layout(sizes)?;
    Ok(layout.map(|layout| Layout { delimiter, ..layout }))
}

struct Sample<'a> {
    rows: &'a [Row<'a>],
    /// The keys, if it is JSON.
    names: Option<&'a [String]>,
    is_cut: bool,
    options: &'a Options,
}

/// What came of reading the sample by one plan.
struct Trial {
    plan: Plan,
    layout: Layout,
    kind: Kind,
    rival: Option<Symbols>,
    records: usize,
    boards: Vec<Board>,
    /// How many of those look like Sudoku.
    convincing: usize,
}

impl Sample<'_> {
    /// A doubt is an error only for a caller that takes other sizes. To others, it is just no 9 × 9.
    fn layout(&self, sizes: &[Size]) -> Fallible<Option<Layout>> {
        let stated = self.options.sizing.as_ref().map(Sizing::stated_side).transpose()?.flatten();
        let trials =
            self.plans(sizes, stated.is_some()).filter_map(|it| self.try_out(it)).collect_vec();
        let best = trials.iter().rev().max_by_key(|it| it.evidence());
        match (best.filter(|it| stated.is_some() || it.is_convincing()), stated) {
            (Some(best), _) => match self.settle(best, &trials) {
                Err(_) if self.options.sizing.is_none() => Ok(None),
                settled => settled.map(Some),
            },
            (None, Some(side)) => Err(ErrorKind::NoneOfSize(side)),
            (None, None) => Ok(None),
        }
    }

    /// The plans that fit about half of the rows, or any of them if the size is stated.
    fn plans(&self, sizes: &[Size], is_stated: bool) -> impl Iterator<Item = Plan> {
        let is_json = self.names.is_some();
        let (mut tally, mut rows) = (Vec::<(Plan, usize)>::new(), 0);
        let content = self.rows.iter().filter(|it| is_json || !it.is_silent() && !it.is_comment());
        for row in content.take(SAMPLE) {
            rows += 1;
            for plan in Plan::all_for(row, sizes, is_json) {
                match tally.iter_mut().find(|(known, _)| *known == plan) {
                    Some((_, count)) => *count += 1,
                    None => tally.push((plan, 1)),
                }
            }
        }
        tally.retain(|&(plan, count)| {
            (is_stated || 2 * count + TITLES >= rows)
                && self.options.layout.is_none_or(|shape| shape == plan.shape)
        });
        // Between two that read the same boards, one with columns is better.
        tally.sort_by_key(|&(plan, count)| (plan.delimiter == Delimiter::None, Reverse(count)));
        tally.into_iter().map(|(plan, _)| plan).take(SAMPLE)
    }

    /// `None` if the user has said that the puzzles are elsewhere.
    fn try_out(&self, plan: Plan) -> Option<Trial> {
        let (layout, rival) = plan.layout(self.rows, self.names.unwrap_or_default(), self.options);
        let is_at = |column: &Column| plan::place(&layout, column) == Some(plan.column);
        let is_for_solutions = self.options.stated_solutions().is_some_and(is_at);
        self.options.column.as_ref().map_or(!is_for_solutions, is_at).then_some(())?;
        let (kind, mut batch) = (layout.kind.clone()?, Batch::default());
        if plan.shape == Shape::Grids {
            let mut grids = Grids::default();
            self.rows.iter().for_each(|row| grids.read(&layout, &kind, row, &mut batch));
            grids.finish(&layout, &kind, self.is_cut, &mut batch);
        } else {
            self.rows.iter().for_each(|row| table::read_row(&layout, &kind, row, &mut batch));
        }
        let records = batch.sized.len();
        let boards = batch.sized.into_iter().flatten().map(|it| it.puzzle).collect_vec();
        let convincing = boards.iter().filter(|board| looks_like_sudoku(board)).count();
        (records > 0).then_some(Trial { plan, layout, kind, rival, records, boards, convincing })
    }

    /// The whole layout, now that the `best` of the `trials` has shown the size and the shape.
    fn settle(&self, best: &Trial, trials: &[Trial]) -> Fallible<Layout> {
        let Trial { layout, kind, rival, boards, .. } = choose_column(best, trials)?;
        let sizing = self.options.sizing.clone().unwrap_or_default();
        let (side, mut layout) = (kind.size.side(), layout.clone());
        if let Some(other) = other_box(kind.size, boards).filter(|_| sizing.boxes.is_none()) {
            return Err(ErrorKind::OtherBox(kind.size, other));
        } else if let Some(rival) = rival {
            return Err(ErrorKind::Zero(kind.symbols.to_string(), rival.to_string()));
        } else if sizing.stated_side()?.is_none() && !USUAL_SIDES.contains(&side) {
            return Err(ErrorKind::UnusualSize(side));
        }
        if layout.shape != Shape::Grids {
            plan::find_solutions(&mut layout, kind, self.rows, self.options)?;
        } else if self.options.solution_column.is_none() && are_paired(boards) {
            layout.solutions = Solutions::Next;
        }
        Ok(layout)
    }
}

impl Trial {
    /// How many rows it makes sense of. Between two that look alike, one with no repeats is better.
    fn evidence(&self) -> (usize, usize, usize) {
        let rows = if self.plan.shape == Shape::Grids { self.plan.size.side() } else { 1 };
        let valid = self.boards.iter().filter(|board| board.is_valid());
        (rows * self.convincing, rows * self.boards.len(), rows * valid.count())
    }

    fn is_named(&self, names_such: fn(&str) -> bool) -> bool {
        self.layout.names.get(self.plan.column).is_some_and(|name| names_such(name))
    }

    fn is_convincing(&self) -> bool {
        let has_header = self.layout.names.iter().any(|name| names_puzzle(name));
        is_most(self.convincing, self.records) || has_header && self.convincing > 0
    }

    /// Among the columns that hold boards, the one with the greatest claim has the puzzles.
    fn claim(&self) -> (bool, bool, bool, bool) {
        let has_blanks = self.boards.iter().any(|board| board.blanks() > 0);
        (
            self.is_named(names_puzzle),
            !self.is_named(names_solution),
            has_blanks,
            self.rival.is_none(),
        )
    }
}

/// Solutions look more like Sudoku than their puzzles do, so the best trial may be of those.
fn choose_column<'a>(best: &'a Trial, trials: &'a [Trial]) -> Fallible<&'a Trial> {
    let is_in_one_field = matches!(best.plan.shape, Shape::Rows | Shape::Json);
    let is_rival = |it: &&Trial| {
        let has_boards = 4 * it.boards.len() >= it.records || it.is_named(names_puzzle);
        let is_as_good = it.evidence() == best.evidence();
        Plan { column: best.plan.column, ..it.plan } == best.plan
            && (is_as_good || is_in_one_field && has_boards)
    };
    let rivals = || trials.iter().filter(is_rival);
    let chosen = rivals().rev().max_by_key(|it| it.claim()).unwrap_or(best);
    let is_tied = |it: &&Trial| it.plan != chosen.plan && it.claim() == chosen.claim();
    let name = |it: &Trial| Column::at(&it.layout.names, it.plan.column);
    match rivals().find(is_tied) {
        Some(other) => Err(ErrorKind::TwoColumns(name(chosen), name(other))),
        None => Ok(chosen),
    }
}

/// The same digits, in each shape of box.
fn in_each_box(board: &Board) -> impl Iterator<Item = Board> {
    Size::all_of_side(board.size().side()).filter_map(|it| Board::new(it, board.digits().to_vec()))
}

/// Whether it has givens enough, of many digits and in both halves, with few repeats. A small
/// board may have none, as ids and tables of numbers would come near it by chance.
fn looks_like_sudoku(board: &Board) -> bool {
    let (side, spots, digits) = (board.size().side(), board.size().spots(), board.digits());
    let givens = spots - board.blanks();
    let distinct = (1..=side as u8).filter(|digit| digits.contains(digit)).count();
    let most_repeats = if side < 9 { 0 } else { givens / 8 };
    (5 * givens >= spots || givens >= 2 * side)
        && is_most(distinct, side)
        && digits.chunks(spots.div_ceil(2)).all(|half| half.iter().any(|&digit| digit != 0))
        && in_each_box(board).any(|it| it.repeats().len() <= most_repeats)
}

/// The box that most of the boards fit, if they do not fit the `usual` one.
fn other_box(usual: Size, boards: &[Board]) -> Option<Size> {
    let fits = |&size: &Size| {
        let valid =
            boards.iter().flat_map(in_each_box).filter(|it| it.size() == size && it.is_valid());
        is_most(valid.count(), boards.len())
    };
    Size::all_of_side(usual.side()).find(fits).filter(|_| !fits(&usual))
}

/// Whether most puzzles are followed by their solution.
fn are_paired(boards: &[Board]) -> bool {
    let puzzles = boards.iter().filter(|board| board.blanks() > 0).count();
    let pairs = boards.windows(2).filter(|it| it[0].blanks() > 0 && it[1].solves(&it[0]));
    is_most(pairs.count(), puzzles)
}
