//! `ninefold explain`

mod prompt;
mod stepper;
mod wrap;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use itertools::Itertools;
use ninefold::jobs::{ExplainForm, ExplainJob};
use ninefold::report::StepsPage;
use ninefold::{Candidates, Explanation, Notation, Played, Puzzle, Status, Techniques};

use crate::batch::{Batch, flag, offer};
use crate::exit::Ending;
use crate::input::Input;
use crate::messages;
use crate::output::{Format, Output};

pub(super) const EXAMPLES: &str = "\
Examples:
  ninefold explain puzzle.txt
  ninefold explain puzzles.csv --puzzle 3 --hint
  ninefold explain puzzle.txt --from so-far.txt --hint
  ninefold explain puzzle.txt --from so-far.txt --nudge
  ninefold explain puzzle.txt --step
  ninefold explain puzzle.txt --techniques singles,locked-candidates,x-wing
  ninefold explain puzzle.txt -o steps.html";

const FORMATS: &[Format] = &[
    Format::Text,
    Format::Jsonl,
    Format::Csv,
    Format::Tsv,
    Format::Json,
    Format::Route,
    Format::Html,
];

#[derive(Args, Debug)]
#[command(mut_args = offer(ExplainJob::TERMS, FORMATS))]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(crate) struct Explain {
    /// Give only the next step; from a position, the steps as far as the next digit
    #[arg(long)]
    hint: bool,

    /// Say only where to look and by what technique, without the digit
    #[arg(long, conflicts_with_all = ["hint", "step", "eureka"])]
    nudge: bool,

    /// Go on from a player's grid, pencil marks, saved game or moves, naming any mistake first
    #[arg(long, value_name = "POSITION", value_hint = clap::ValueHint::FilePath)]
    from: Option<Input>,

    /// Show each step of one puzzle on its pencil marks, and ask where to go next
    #[arg(long, conflicts_with_all = ["output", "format"])]
    step: bool,

    /// Write the steps in Eureka, the notation of the players' forums
    #[arg(long)]
    eureka: bool,

    #[arg(long, value_name = "NAME,...", value_hint = clap::ValueHint::Other, help = format!(
        "Use only these techniques, and say where they get stuck. Each is {}",
        Techniques::names()
    ))]
    techniques: Vec<Techniques>,

    #[command(flatten)]
    batch: Batch,
}

impl Explain {
    pub(super) fn run(&self) -> Result<Ending> {
        let mut job = self.job()?;
        let asked = self.batch.asked_format(FORMATS)?;
        if let (true, Some(format @ (Format::Route | Format::Html))) = (self.nudge, asked) {
            bail!("the {format} format would show the digit; drop --nudge, or use --hint");
        }
        let is_page = asked == Some(Format::Html);
        if is_page || self.step {
            return self.show_one(&job, is_page);
        }
        let mut opened = self.batch.open(FORMATS, self.from.as_slice())?;
        opened.source.options.resumes_workbook = self.resumes_workbook();
        job.form = match opened.format {
            Format::Text if self.nudge => ExplainForm::NudgeText(self.batch.blank),
            _ if self.nudge => ExplainForm::Nudges,
            Format::Text => ExplainForm::Text(self.batch.blank),
            Format::Route => ExplainForm::Route,
            _ => ExplainForm::Steps,
        };
        opened.run(&job)
    }

    fn job(&self) -> Result<ExplainJob> {
        let techniques = match self.techniques.as_slice() {
            [] => Techniques::all(),
            named => named.iter().flat_map(Techniques::iter).collect(),
        };
        let mut job = ExplainJob::new(techniques, ExplainForm::Steps);
        job.is_hint = self.hint;
        job.notation = if self.eureka { Notation::Eureka } else { Notation::Words };
        job.from = self.from.as_ref().map(|from| self.played(from)).transpose()?;
        Ok(job)
    }

    /// Reads what `--from` names.
    fn played(&self, from: &Input) -> Result<Played> {
        Input::check_stdin(&self.all_inputs())?;
        let played = from.played()?;
        if let Played::Route(entries) = &played {
            for entry in entries {
                let place =
                    || format!("{from}, line {}: this is no position, nor a route", entry.line);
                entry.read.clone().with_context(place)?;
            }
        }
        Ok(played)
    }

    fn all_inputs(&self) -> Vec<Input> {
        [&self.batch.inputs, self.from.as_slice()].concat()
    }

    const fn resumes_workbook(&self) -> bool {
        self.hint || self.nudge || self.from.is_some()
    }

    /// The page, or else the stepper. Both show one puzzle.
    fn show_one(&self, job: &ExplainJob, is_page: bool) -> Result<Ending> {
        let Batch { inputs, keep_columns, only, select, output, quiet, .. } = &self.batch;
        let [input] = inputs.as_slice() else {
            bail!("--step and the page show one puzzle; give one input");
        };
        ensure!(
            !keep_columns && only.is_empty() && select.is_empty(),
            "--step and the page show one puzzle; drop --keep-columns, --select and --only"
        );
        let output = Output::open(output.as_deref(), &self.all_inputs())?;
        let (puzzle, explanation, closing) = self.explain_one(job, input)?;
        let explanation = explanation.as_ref();
        if is_page {
            output.save(self.page(job, &puzzle, explanation, &closing).as_bytes())?;
            if !quiet && !closing.is_empty() {
                messages::summary(&closing);
            }
        } else {
            stepper::run(puzzle.givens(), explanation, job.notation, &closing, input, output)?;
        }
        Ok(Ending::well_if(explanation.is_some_and(|it| it.status() == Status::Unique)))
    }

    /// An input's one puzzle, its steps if it has any, and a last word on them.
    fn explain_one(
        &self,
        job: &ExplainJob,
        input: &Input,
    ) -> Result<(Puzzle, Option<Explanation>, String)> {
        let mut options = self.batch.input.options();
        options.resumes_workbook = self.resumes_workbook();
        let only = input.only(options, self.batch.input.puzzle)?;
        if !self.resumes_workbook() {
            input.warn_of_moves(only.route.as_deref());
        }
        let (position, place) = (only.position()?, &only.place);
        let givens = position.givens();
        let puzzle =
            givens.validate().with_context(|| format!("{place}: the puzzle is invalid"))?;
        let explained = if only.record.position.is_some() {
            job.of_position(&position)
        } else {
            job.of_board(givens)
        };
        explained.iter().flat_map(Explanation::corrections).for_each(messages::warning);
        let closing = match &explained {
            Ok(explanation) => ExplainJob::closing(explanation, flag).unwrap_or_default(),
            Err(why) => {
                let reason = why.in_full(givens);
                format!("This puzzle is {}: {}.", why.status(), reason.trim_end_matches('.'))
            }
        };
        Ok((puzzle, explained.ok(), closing))
    }

    fn page(
        &self,
        job: &ExplainJob,
        puzzle: &Puzzle,
        explanation: Option<&Explanation>,
        closing: &str,
    ) -> String {
        let index = self.batch.input.puzzle.map(|index| format!(", puzzle {index}"));
        let title = format!("{}{}", self.batch.inputs[0], index.unwrap_or_default());
        let mistakes = explanation.into_iter().flat_map(Explanation::corrections).collect_vec();
        let unstarted = Candidates::new(puzzle);
        let (start, steps) = explanation.map_or((&unstarted, &[][..]), |it| (&it.start, &it.steps));
        let page = StepsPage::new(&title, start, steps, closing).corrections(&mistakes);
        page.givens(puzzle.givens()).notation(job.notation).to_string()
    }
}
