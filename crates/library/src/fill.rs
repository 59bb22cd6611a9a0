//! Giving a file back with its solutions in it.

use std::io::Read;

use crate::job::{Filling, Numbered, Piece, Printed, Run};
use crate::jobs::SolveJob;
use crate::read::{Decoded, Error, Options, ReadError, Reader};
use crate::{Settings, Solver, Threads};

/// Writes a text of puzzles again with the solutions in it, and changes no other byte.
///
/// Rows get theirs in an empty solution column, or else in a new last one. In a grid or a row of
/// cells, each blank becomes its digit. A record is left alone unless it has exactly one solution
/// and the reader has no doubt about it; the summary's [warnings](crate::job::Summary::warnings)
/// say why. To stream a large file, give a [`Filling`] to a [`Run`].
///
/// ```
/// # let puzzle = ".8.27..3.6...8..4.7....6..9....62....2.3.9.5....85....8..6....5.7..9...1.5..34.7.";
/// # let solution = "489275136615983742732416589594762813128349657367851924841627395273598461956134278";
/// let file = format!("id;puzzle\r\n007;{puzzle}\r\n");
/// let filled = ninefold::fill(file.as_bytes(), &Default::default(), ninefold::Threads::ONE)?;
/// assert_eq!(filled.bytes, format!("id;puzzle;solution\r\n007;{puzzle};{solution}\r\n").as_bytes());
/// # Ok::<(), ninefold::ReadError>(())
/// ```
///
/// # Errors
///
/// If the input cannot be read, holds no puzzle, or is JSON, XML or a workbook.
pub fn fill(
    input: impl Read + Send,
    options: &Options,
    threads: Threads,
) -> Result<Printed, ReadError> {
    let mut options = options.clone();
    options.keeps_text = true;
    let decoded = Decoded::open(input, &options)?;
    let filling = Filling::new(decoded.filler());
    let all = fill_all(Reader::of(decoded.content, &options)?, filling, threads)?;
    if all.summary.records() == 0 { Err(ReadError::NoPuzzle) } else { Ok(all) }
}

fn fill_all(mut reader: Reader, filling: Filling, threads: Threads) -> Result<Printed, Error> {
    let mut all = Printed::default();
    Run::new(&SolveJob::new(Solver::FAST, Settings::proof())).threads(threads).over(
        &mut |records| Piece::cut(&mut reader, records, 0, None),
        &|numbered: &Numbered, results| filling.print(numbered, &results),
        &mut |part| {
            let Printed { bytes, summary } = part?;
            all.bytes.extend(bytes);
            all.summary += summary;
            Ok(())
        },
    )?;
    Ok(all)
}
