//! The one source of records: the inputs, one after another, a piece at a time.

use std::collections::VecDeque;
use std::num::NonZeroU64;

use anyhow::{Result, bail, ensure};
use indicatif::ProgressBar;
use ninefold::RouteEntry;
use ninefold::compare::Stop;
use ninefold::job::{Numbered, Numbering, Piece};
use ninefold::read::{Column, Delimiter, Filler, Options, Reader, SolutionColumn, Solutions};
use ninefold::words::counted;

use super::bytes::{Bytes, Input};
use super::cure::Misfit;
use crate::messages;

/// The records that the iterator reads at once: few, so that little is read past where it stops.
const FEW_RECORDS: usize = 64;

/// What the records are read for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// To be given results.
    Main,
    /// To be checked against. The flags were meant for other inputs, and may not fit these.
    Against,
    /// For a look ahead, or for a caller that gives its own warnings.
    Silent,
}

/// It gives a run its [pieces](Source::cut), and is otherwise an iterator of parsed records.
pub(crate) struct Source {
    pub(crate) inputs: Vec<Input>,
    pub(crate) options: Options,
    /// The one record to take from each input.
    pub(crate) puzzle: Option<NonZeroU64>,
    /// Whether each record is to know its input's name.
    pub(crate) has_names: bool,
    /// Whether rows with no solution are to be listed, so that it must be known
    /// from the start whether an input has any.
    pub(crate) lists_missing: bool,
    /// What ends a wait on a pipe, in a run that can be stopped.
    pub(crate) stop: Option<Stop>,
    /// The player's moves, if the input that was opened last is a saved workbook.
    pub(super) route: Option<Vec<RouteEntry>>,
    /// Counts the bytes that have been read.
    pub(super) meter: ProgressBar,
    /// What writes the input that was opened last again.
    filler: Filler,
    role: Role,
    /// For each input, whether it is a folder's file that has been passed over.
    excused: Vec<bool>,
    /// A place for each input's reader while it is open.
    readers: Vec<Option<Box<Reader<'static>>>>,
    current: usize,
    peeked: VecDeque<Numbered>,
    /// What the iterator has given. It is `None` once that has ended.
    numbering: Option<Numbering>,
}

impl Source {
    pub(crate) fn new(inputs: Vec<Input>, options: Options, role: Role) -> Self {
        Self {
            options,
            puzzle: None,
            has_names: role == Role::Against,
            lists_missing: false,
            stop: None,
            route: None,
            meter: ProgressBar::hidden(),
            filler: Filler::default(),
            role,
            excused: vec![false; inputs.len()],
            readers: inputs.iter().map(|_| None).collect(),
            current: 0,
            peeked: VecDeque::new(),
            numbering: Some(Numbering::default()),
            inputs,
        }
    }

    /// Has each record keep its input's columns, and gives their names, which a header needs first.
    pub(crate) fn keep_columns(&mut self) -> Result<Vec<Vec<String>>> {
        self.options.keep_columns = true;
        let mut columns = Vec::new();
        let last_pipe = self.inputs.iter().rposition(Input::is_pipe);
        for (number, input) in self.inputs.clone().iter().enumerate() {
            // One program may fill the pipes in turn, and so wait until this one is read.
            let is_in_the_way = input.is_pipe() && Some(number) != last_pipe;
            let bytes = if is_in_the_way { Box::new(input.drained()?) } else { input.bytes()? };
            let reader = self.open(number, bytes, self.options.clone());
            let reader = self.excuse(number, reader)?;
            columns.push(reader.as_ref().map(|it| it.columns().to_vec()).unwrap_or_default());
            // There may be thousands of files, and they can be opened again.
            self.readers[number] = reader.filter(|_| number == 0 || input.size().is_none());
        }
        self.meter.reset();
        Ok(columns)
    }

    /// Has each piece of the first input keep its text, and gives what writes that again.
    pub(crate) fn keep_text(&mut self) -> Result<Filler> {
        self.options.keeps_text = true;
        self.readers[0] = Some(self.open_current()?);
        Ok(self.filler)
    }

    /// Looks ahead to tell whether there is exactly one record.
    pub(crate) fn has_one_record(&mut self) -> Result<bool> {
        let (mut numbering, mut records) = (Numbering::default(), 0);
        while records < 2
            && let Some(piece) = self.cut_anew(2)?
        {
            let numbered = piece.parse(|input, records| numbering.take(input, records));
            records += numbered.batch.records.len();
            self.peeked.push_back(numbered);
        }
        Ok(records == 1)
    }

    /// The next piece, of about so many `records`.
    pub(crate) fn cut(&mut self, records: usize) -> Result<Option<Piece>> {
        let peeked = self.peeked.pop_front().map(Piece::Numbered);
        peeked.map_or_else(|| self.cut_anew(records), |piece| Ok(Some(piece)))
    }

    /// Given how many records each input held, fails if one held none, unless it
    /// is one of a folder's files and others did.
    pub(crate) fn check_totals(&mut self, numbering: &Numbering) -> Result<()> {
        for number in 0..self.inputs.len() {
            if numbering.total(number) == 0 && !self.excused[number] {
                self.excuse::<()>(number, Err(self.inputs[number].holds_no_puzzle()))?;
            }
        }
        ensure!(self.excused.contains(&false), "no puzzle found in any of the files");
        Ok(())
    }

    /// How many of a folder's files held no puzzle.
    pub(crate) fn passed_over(&self) -> u64 {
        self.excused.iter().filter(|&&is_excused| is_excused).count() as u64
    }

    fn cut_anew(&mut self, records: usize) -> Result<Option<Piece>> {
        while self.current < self.inputs.len() {
            let piece = match self.puzzle {
                _ if self.excused[self.current] => Ok(None),
                Some(index) => self.pick(index.get()),
                None => self.read(records),
            };
            let piece = self.excuse(self.current, piece)?.flatten();
            if piece.is_none() || self.puzzle.is_some() {
                self.readers[self.current] = None;
                self.current += 1;
            }
            if piece.is_some() {
                return Ok(piece);
            }
        }
        Ok(None)
    }

    /// The next piece of the current input.
    fn read(&mut self, records: usize) -> Result<Option<Piece>> {
        let number = self.current;
        let reader = self.readers[number].take().map_or_else(|| self.open_current(), Ok)?;
        let (input, reader) = (&self.inputs[number], self.readers[number].insert(reader));
        let file = self.has_names.then(|| input.argument().into());
        Piece::cut(reader, records, number, file).map_err(|error| input.blame(&error))
    }

    /// The current input's record with this `index`, counting from 1.
    fn pick(&mut self, index: u64) -> Result<Option<Piece>> {
        let (number, mut numbering) = (self.current, Numbering::default());
        while let Some(piece) = self.read(FEW_RECORDS)? {
            let mut numbered = piece.parse(|input, records| numbering.take(input, records));
            if numbering.total(number) >= index {
                return Ok(numbered
                    .split()
                    .into_iter()
                    .find(|it| it.first == index)
                    .map(Piece::Numbered));
            }
        }
        match (&self.inputs[number], numbering.total(number)) {
            (input, 0) => Err(input.holds_no_puzzle()),
            (input, all) => {
                bail!("{input}: there is no puzzle {index}; it holds {}", counted(all, "puzzle"))
            }
        }
    }

    fn open_current(&mut self) -> Result<Box<Reader<'static>>> {
        let (number, input, flags) =
            (self.current, self.inputs[self.current].clone(), self.options.clone());
        let has_flags = flags.layout.is_some()
            || flags.column.is_some()
            || flags.solution_column.is_some()
            || flags.sheet.is_some();
        if self.role != Role::Against || !has_flags {
            return self.open(number, input.bytes()?, flags);
        }
        let again = input.repeatable()?;
        self.open(number, again()?, flags).or_else(|error| {
            messages::warning(format!(
                "{}; so this input is read as it lies, without the flags that choose a layout or a column",
                error.downcast::<Misfit>()?.0
            ));
            self.open(number, again()?, Options::default())
        })
    }

    fn open(
        &mut self,
        number: usize,
        bytes: Bytes,
        mut options: Options,
    ) -> Result<Box<Reader<'static>>> {
        let input = &self.inputs[number];
        if self.lists_missing && options.solution_column.is_none() && input.size().is_some() {
            options.solution_column = late_solution_key(input, &options);
        }
        let bytes = match &self.stop {
            Some(stop) if input.is_pipe() => Box::new(stop.watch(bytes)),
            _ => bytes,
        };
        let (decoded, route) = input.decode(Box::new(self.meter.wrap_read(bytes)), &options)?;
        if !options.resumes_workbook && self.role != Role::Silent {
            input.warn_of_moves(route.as_deref());
        }
        (self.route, self.filler) = (route, decoded.filler());
        input.reader(decoded.content, &options).map(Box::new)
    }

    fn excuse<T>(&mut self, number: usize, result: Result<T>) -> Result<Option<T>> {
        let result = self.inputs[number].excuse(result, self.role == Role::Silent)?;
        self.excused[number] |= result.is_none();
        Ok(result)
    }
}

impl Iterator for Source {
    type Item = Result<Numbered>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut numbering = self.numbering.take()?;
        let Some(piece) = self.cut(FEW_RECORDS).transpose() else {
            return self.check_totals(&numbering).err().map(Err);
        };
        let numbered = piece.map(|it| it.parse(|input, records| numbering.take(input, records)));
        self.numbering = numbered.is_ok().then_some(numbering);
        Some(numbered)
    }
}

/// The key of the solutions, if this is a file of JSON Lines that has it only after the
/// layout's sample. That takes a reading of its own.
fn late_solution_key(input: &Input, options: &Options) -> Option<SolutionColumn> {
    let may_come = |it: &Numbered| {
        (it.batch.layout.delimiter, it.batch.layout.solutions) == (Delimiter::Line, Solutions::None)
    };
    // The run itself will tell of any error.
    let all = Source::new(vec![input.clone()], options.clone(), Role::Silent).map_while(Result::ok);
    let key = all.take_while(may_come).find_map(|it| it.batch.late_solution_key);
    key.map(Column::Name).map(SolutionColumn::At)
}
