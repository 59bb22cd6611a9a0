use anstyle::{AnsiColor, Style};
use itertools::Itertools;

use crate::compare::Stop;
use crate::job::{Results, Series};
use crate::position::{Checked, CheckedMove, Game};
use crate::write::printable;
use crate::{
    Audited, Improper, JudgedMove, Move, Played, Position, RouteEntry, Technique, Verdict,
};

const WELL: Style = AnsiColor::Green.on_default();
const LUCKY: Style = AnsiColor::Yellow.on_default().bold();
const FAULTY: Style = AnsiColor::Red.on_default().bold();

/// The verdicts on a route or on a position, in the columns that the two share.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Verdicts {
    /// One line, such as `9 moves: 8 justified, 1 wrong; 44 spots left`.
    pub summary: String,
    /// Whether no move is wrong or illegal.
    pub is_sound: bool,
    /// A liberty that was taken with the puzzle.
    pub warning: Option<&'static str>,
    rows: Vec<Row>,
    /// Whether each move has a line of its own to show.
    has_lines: bool,
}

/// Why no audit can be made.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Unaudited {
    /// The puzzle does not have exactly one solution.
    #[error("{status}: {0}; an audit needs exactly one solution", status = .0.status())]
    Puzzle(Improper),
    /// The player's grid is of another puzzle.
    #[error(transparent)]
    Grid(Improper),
    /// The route holds no move, and this is what is wrong with it.
    #[error("no move found{0}")]
    NoMove(String),
}

#[derive(Clone, Debug)]
struct Row {
    line: Option<u64>,
    /// `None` if it could not be read.
    change: Option<Move>,
    verdict: &'static str,
    is_mistake: bool,
    style: Style,
    technique: Option<Technique>,
    note: String,
}

impl Verdicts {
    /// Judges what was `played` in a puzzle, or from a position on.
    ///
    /// # Errors
    ///
    /// If the puzzle is not proper, or what was played is no game of it.
    pub fn of(puzzle: &Position, played: Played) -> Result<Self, Unaudited> {
        Self::until(puzzle, played, &Stop::new())
    }

    /// [`Verdicts::of`], for a caller who may not wait for hard pencil marks to be solved.
    ///
    /// # Errors
    ///
    /// The same. Soon after `stop` is due there is one too, which means nothing.
    pub fn until(puzzle: &Position, played: Played, stop: &Stop) -> Result<Self, Unaudited> {
        let game = Game::until(puzzle, &|| stop.is_due()).map_err(Unaudited::Puzzle)?;
        let entries = match played {
            Played::Grid { position, line, .. } => {
                return Ok(Self::of_grid(
                    &game.at(&position).map_err(Unaudited::Grid)?.audit(),
                    line,
                ));
            }
            Played::Route(entries) => with_a_move(entries)?,
        };
        let proper = crate::prove(&puzzle.board()).map_err(Unaudited::Puzzle)?;
        let warning = puzzle.struck().next().map(|_| {
            "the moves go on from this position's digits, but its struck candidates were put back"
        });
        Ok(Self { warning, ..Self::of_route(&proper.audit(entries)) })
    }

    /// Judges a saved game, which knows its own givens and starts at this `line`.
    ///
    /// # Errors
    ///
    /// If its puzzle is not proper.
    pub fn of_game(position: &Position, line: u64) -> Result<Self, Unaudited> {
        Ok(Self::of_grid(&Game::new(position).map_err(Unaudited::Puzzle)?.audit(), Some(line)))
    }

    fn of_route(audited: &Audited) -> Self {
        let row = |JudgedMove { line, change, judgement }: &JudgedMove| Row {
            line: Some(*line),
            change: *change,
            verdict: judgement.verdict.name(),
            is_mistake: matches!(judgement.verdict, Verdict::Wrong | Verdict::Illegal),
            style: match judgement.verdict {
                Verdict::Justified => WELL,
                Verdict::Guess => LUCKY,
                Verdict::Wrong | Verdict::Illegal => FAULTY,
            },
            technique: judgement.technique,
            note: judgement.note.clone(),
        };
        let (summary, is_sound) = (audited.summary(), audited.is_sound());
        let rows = audited.moves.iter().map(row).collect();
        Self { summary, is_sound, warning: None, rows, has_lines: true }
    }

    fn of_grid(checked: &Checked, line: Option<u64>) -> Self {
        let row = |checked: &CheckedMove| Row {
            line,
            change: Some(checked.change),
            verdict: checked.verdict(),
            is_mistake: !checked.is_correct,
            style: if checked.is_correct { WELL } else { FAULTY },
            technique: None,
            note: checked.note.clone(),
        };
        let (summary, is_sound) = (checked.summary(), checked.is_sound());
        let rows = checked.moves.iter().map(row).collect();
        Self { summary, is_sound, warning: None, rows, has_lines: false }
    }

    /// A row for each move: `line`, `move`, `verdict`, `technique` and `note`.
    pub fn results(&self) -> Results {
        let rows = || self.rows.iter();
        let spelled = |row: &Row| row.change.map(|change| change.to_string());
        let technique = |row: &Row| row.technique.map(Technique::name);
        Results::default()
            .with("line", Series::Integers(rows().map(|row| row.line).collect()))
            .with("move", Series::Texts(rows().map(spelled).collect()))
            .with("verdict", Series::Words(rows().map(|row| Some(row.verdict)).collect()))
            .with("technique", Series::Words(rows().map(technique).collect()))
            .with("note", Series::notes(rows().map(|row| row.note.clone()).collect()))
    }

    /// The same for a person, with the mistakes first, and perhaps in a terminal's colours.
    pub fn text(&self, has_colour: bool) -> String {
        let line = |row: &Row| {
            let place = row.line.filter(|_| self.has_lines).map(|line| format!("line {line:<3} "));
            format!("{}{}\n", place.unwrap_or_default(), row.text(has_colour).trim_end())
        };
        self.rows.iter().sorted_by_key(|row| !row.is_mistake).map(line).collect()
    }
}

impl Row {
    fn text(&self, has_colour: bool) -> String {
        let Self { verdict, technique, note, .. } = self;
        let change = self.change.map(|change| change.to_string()).unwrap_or_default();
        let style = if has_colour { self.style } else { Style::new() };
        let title = technique.map(|it| format!("{}: ", it.title())).unwrap_or_default();
        format!("{change:7}  {style}{verdict:9}{style:#}  {title}{}", printable(note))
    }
}

fn with_a_move(entries: Vec<RouteEntry>) -> Result<Vec<RouteEntry>, Unaudited> {
    Err(Unaudited::NoMove(match &entries[..] {
        _ if entries.iter().any(|entry| entry.read.is_ok()) => return Ok(entries),
        [RouteEntry { line, read: Err(first) }, ..] => {
            format!(", and no grid; on line {line}, {first}")
        }
        _ => "; write one on each line, such as r4c2=7".to_owned(),
    }))
}
