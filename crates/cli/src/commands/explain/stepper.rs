//! `explain --step`: show a step, ask, and go where the answer says.

use std::io::{self, Write};

use anyhow::{Context, Result};
use ninefold::draw::{Grid, PencilGrid};
use ninefold::{Board, Explanation, Level, Notation, Told};

use super::prompt::{Answer, Prompt};
use super::wrap::wrap;
use crate::input::Input;
use crate::output::Output;

/// Steps through the explanation. Without one, it shows just the givens and the `closing`.
pub(super) fn run(
    givens: &Board,
    explanation: Option<&Explanation>,
    notation: Notation,
    closing: &str,
    input: &Input,
    mut output: Output,
) -> Result<()> {
    let mut prompt = Prompt::open(input)?;
    let told = explanation.map(|it| it.told(notation)).unwrap_or_default();
    let mut end = *explanation.map_or(givens, |it| it.start.board());
    for placed in told.iter().flat_map(|told| told.step.placements()) {
        end[placed.spot] = Some(placed.digit);
    }
    let mut stepper = Stepper { givens, told: &told, output: &mut output };
    stepper.run(&mut prompt, &end, closing).with_context(|| output.failure())?;
    output.finish()
}

struct Stepper<'a> {
    givens: &'a Board,
    told: &'a [Told<'a>],
    output: &'a mut Output,
}

impl Stepper<'_> {
    fn run(&mut self, prompt: &mut Prompt, end: &Board, closing: &str) -> io::Result<()> {
        let mut index = 0;
        while let Some(told) = self.told.get(index) {
            self.show(told)?;
            index = match prompt.ask(told.number, self.told.len()) {
                Answer::Next => index + 1,
                Answer::Back => index.saturating_sub(1),
                Answer::Jump(number) => number - 1,
                Answer::Hardest => Told::hardest(self.told).map_or(index, |it| it.number - 1),
                Answer::SkipSingles => self.list(index + 1, Level::Easy)?,
                Answer::All => self.list(index + 1, Level::Extreme)?,
                Answer::Quit => return Ok(()),
            };
        }
        let grid = Grid::new(end).givens(self.givens).colour(self.output.has_colour());
        writeln!(self.output, "{grid}{}", wrap(closing, 0))
    }

    fn show(&mut self, told: &Told) -> io::Result<()> {
        let grid = PencilGrid::new(&told.before).givens(self.givens).step(told.step);
        let (grid, text) = (grid.colour(self.output.has_colour()), told.to_string());
        writeln!(self.output, "\n{grid}\n{}\n", wrap(&text, Told::INDENT))?;
        self.output.flush()
    }

    /// Lists steps without their grids while they are no harder than `most`, and
    /// gives the index of the next.
    fn list(&mut self, mut index: usize, most: Level) -> io::Result<usize> {
        while let Some(told) = self.told.get(index)
            && told.step.technique().level() <= most
        {
            writeln!(self.output, "{}", wrap(&told.to_string(), Told::INDENT))?;
            index += 1;
        }
        Ok(index)
    }
}
