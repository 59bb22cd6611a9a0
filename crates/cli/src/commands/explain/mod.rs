//! `ninefold explain`

mod prompt;
mod stepper;
mod stuck;
mod wrap;

use anyhow::{Result, bail, ensure};
use clap::Args;
use itertools::Itertools;
use ninefold::read::Options;
use ninefold::report::StepsPage;
use ninefold::write::Value;
use ninefold::{
    Board, Candidate, Candidates, End, Explanation, Improper, Move, Notation, Position, Proper,
    Puzzle, Status, Technique, Techniques, Threads,
};

use crate::batch::{Batch, Case, Examine, Job, Rows, Standing, Text};
use crate::exit::Ending;
use crate::input::Input;
use crate::messages;
use crate::output::{Format, Output};

pub(super) const EXAMPLES: &str = "\
Examples:
  ninefold explain puzzle.txt
  ninefold explain puzzles.csv --puzzle 3 --hint
  ninefold explain puzzle.txt --from so-far.txt --hint
  ninefold explain puzzle.txt --step
  ninefold explain puzzle.txt --techniques singles,locked-candidates,x-wing
  ninefold explain puzzle.txt -o steps.html";

#[derive(Args, Debug)]
pub(crate) struct Explain {
    /// Give only the next step; from a position, the steps as far as the next digit
    #[arg(long)]
    hint: bool,

    #[command(flatten)]
    start: stuck::Start,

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
}

impl Explain {
    fn chosen(&self) -> Techniques {
        match self.techniques.as_slice() {
            [] => Techniques::all(),
            named => named.iter().flat_map(Techniques::iter).collect(),
        }
    }

    const fn notation(&self) -> Notation {
        if self.eureka { Notation::Eureka } else { Notation::Words }
    }
}

/// An explanation's last word, with the flag that would get it unstuck.
fn closing(explanation: &Explanation) -> Option<String> {
    let closing = explanation.closing()?;
    Some(match explanation.end {
        End::Stuck { next, .. } => format!("{closing} Add {next} to --techniques to go on."),
        _ => closing,
    })
}

impl Examine for Explain {
    fn examine(&self, boards: &[Board]) -> Vec<Self::Finding> {
        if self.start.from.is_some() {
            return boards.iter().map(|&board| self.resume(&board.into())).collect();
        }
        let chosen = self.chosen();
        let walk = if self.hint { Proper::hint } else { Proper::explain };
        let proofs = ninefold::prove_many(boards, Threads::ONE).into_iter();
        proofs.map(|proof| Ok(walk(&proof?, &chosen))).collect()
    }
}

impl Job for Explain {
    type Finding = Result<Explanation, Improper>;

    const FORMATS: &[Format] = &[
        Format::Text,
        Format::Jsonl,
        Format::Csv,
        Format::Tsv,
        Format::Json,
        Format::Route,
        Format::Html,
    ];
    const STATUSES: &[Status] = Standing::OF_PROOFS;
    const WELL: &[Status] = &[Status::Unique];

    fn columns(&self) -> &[&str] {
        &["technique", "placements", "eliminations", "text", "status"]
    }

    fn adjust(&self, options: &mut Options) {
        options.resumes_workbook = self.hint || self.start.from.is_some();
    }

    fn examine_position(&self, position: &Position) -> Option<Self::Finding> {
        Some(self.resume(position))
    }

    fn standing(&self, case: &Case<Self::Finding>) -> Standing {
        stuck::status(case.finding).into()
    }

    fn rows(&self, case: &Case<Self::Finding>, standing: Standing, rows: &mut Rows) {
        let mut push = |technique, placements: &[String], eliminations: &[String], text: &str| {
            let [placements, eliminations] = [placements, eliminations].map(Value::List);
            rows.push(&[
                technique,
                placements,
                eliminations,
                Value::Text(text),
                standing.status.into(),
            ]);
        };
        let explanation = match case.finding {
            Ok(explanation) => explanation,
            Err(improper) => return push(Value::Empty, &[], &[], &stuck::reason(case, improper)),
        };
        explanation.corrections().for_each(|mistake| push(Value::Empty, &[], &[], &mistake));
        let spell = |candidates: &[Candidate], kind: fn(Candidate) -> Move| {
            candidates.iter().map(|&candidate| kind(candidate).to_string()).collect_vec()
        };
        for step in &explanation.steps {
            let placements = spell(step.placements(), Move::Place);
            let eliminations = spell(step.eliminations(), Move::Eliminate);
            push(
                Value::Word(step.technique().name()),
                &placements,
                &eliminations,
                &step.text(self.notation()),
            );
        }
        // The closing gets a row only if the steps alone would mislead.
        if explanation.steps.is_empty() || matches!(explanation.end, End::Stuck { .. }) {
            push(Value::Empty, &[], &[], &closing(explanation).unwrap_or_default());
        }
    }

    fn text(&self, case: &Case<Self::Finding>, _: Standing, text: &mut Text) {
        match (case.finding, text.look.format) {
            (Err(why), Format::Route) => {
                writeln!(text, "# {}: {}: {}", case.place, why.status(), stuck::reason(case, why));
            }
            (Err(why), _) => {
                writeln!(text, "{}: {}: {}\n", case.place, why.status(), stuck::reason(case, why));
            }
            (Ok(explanation), Format::Route) => write_route(case, explanation, text),
            (Ok(explanation), _) => {
                let puzzle = match case.puzzle() {
                    Value::Marks(marks) => text.look.blank.spell_marks(marks),
                    _ => text.look.blank.spell(case.board).to_vec(),
                };
                writeln!(text, "{}: {}", case.place, String::from_utf8_lossy(&puzzle));
                case.record.note.inspect(|note| writeln!(text, "Note: {note}."));
                explanation.corrections().for_each(|mistake| writeln!(text, "{mistake}"));
                writeln!(
                    text,
                    "{}\n",
                    explanation.lines(self.notation()).chain(closing(explanation)).format("\n")
                );
            }
        }
    }
}

fn write_route<T>(case: &Case<T>, explanation: &Explanation, text: &mut Text) {
    if case.place.index > 1 || case.place.file.is_some() {
        writeln!(text, "# {}", case.place);
    }
    explanation.corrections().for_each(|mistake| writeln!(text, "# {mistake}"));
    for step in &explanation.steps {
        let label = if step.technique() == Technique::Guess { "  # guess" } else { "" };
        step.moves().for_each(|change| writeln!(text, "{change}{label}"));
    }
    if let (End::Stuck { .. }, Some(closing)) = (&explanation.end, closing(explanation)) {
        writeln!(text, "# {closing}");
    }
}

/// Runs the batch, unless the stepper or the page is asked for. Those show one puzzle.
pub(super) fn run(batch: &Batch<Explain>) -> Result<Ending> {
    stuck::load(batch)?;
    let is_page = batch.asked_format()? == Some(Format::Html);
    if !is_page && !batch.job.step {
        return batch.run();
    }
    let [input] = batch.inputs.as_slice() else {
        bail!("--step and the page show one puzzle; give one input");
    };
    ensure!(
        !batch.keep_columns && batch.only.is_empty() && batch.select.is_empty(),
        "--step and the page show one puzzle; drop --keep-columns, --select and --only"
    );
    let output = Output::open(batch.output.as_deref(), &batch.inputs)?;
    let (puzzle, finding) = stuck::single(batch, input)?;
    let closing = match &finding {
        Ok(explanation) => closing(explanation).unwrap_or_default(),
        Err(why) => {
            let reason = why.in_full(puzzle.givens());
            format!("This puzzle is {}: {}.", why.status(), reason.trim_end_matches('.'))
        }
    };
    let explanation = finding.as_ref().ok();
    if is_page {
        output.save(page(batch, input, &puzzle, explanation, &closing).as_bytes())?;
        if !batch.quiet && !closing.is_empty() {
            messages::summary(&closing);
        }
    } else {
        stepper::run(puzzle.givens(), explanation, batch.job.notation(), &closing, input, output)?;
    }
    Ok(Ending::well_if(stuck::status(&finding) == Status::Unique))
}

fn page(
    batch: &Batch<Explain>,
    input: &Input,
    puzzle: &Puzzle,
    explanation: Option<&Explanation>,
    closing: &str,
) -> String {
    let title = match batch.input.puzzle {
        Some(index) => format!("{input}, puzzle {index}"),
        None => input.to_string(),
    };
    let title = [title]
        .into_iter()
        .chain(explanation.into_iter().flat_map(Explanation::corrections))
        .join(". ");
    let unstarted = Candidates::new(puzzle);
    let (start, steps) = explanation.map_or((&unstarted, &[][..]), |it| (&it.start, &it.steps));
    let page = StepsPage::new(&title, start, steps, closing);
    page.givens(puzzle.givens()).notation(batch.job.notation()).to_string()
}
