//! The verdicts on a route or on a position, in the columns that the two share.

use std::io::Write;

use anyhow::{Context, Result};
use clap::builder::styling::{AnsiColor, Style};
use ninefold::position::{Checked, CheckedMove};
use ninefold::write::{Table, Value, Writer, printable};
use ninefold::{Audited, JudgedMove, Technique, Verdict};

use crate::output::{Format, Output};

const COLUMNS: [&str; 5] = ["line", "move", "verdict", "technique", "note"];

const WELL: Style = AnsiColor::Green.on_default();
const LUCKY: Style = AnsiColor::Yellow.on_default().bold();
const FAULTY: Style = AnsiColor::Red.on_default().bold();

pub(super) struct Report {
    rows: Vec<Row>,
    /// Whether each move has a line of its own to show.
    has_lines: bool,
    pub(super) summary: String,
    pub(super) is_sound: bool,
}

struct Row {
    line: u64,
    /// The move as it is written, or nothing if it could not be read.
    change: String,
    verdict: &'static str,
    style: Style,
    technique: Option<Technique>,
    note: String,
}

impl Report {
    pub(super) fn of_route(audited: &Audited) -> Self {
        let row = |JudgedMove { line, change, judgement, .. }: &JudgedMove| Row {
            line: *line,
            change: change.map(|change| change.to_string()).unwrap_or_default(),
            verdict: judgement.verdict.name(),
            style: match judgement.verdict {
                Verdict::Justified => WELL,
                Verdict::Guess => LUCKY,
                Verdict::Wrong | Verdict::Illegal => FAULTY,
            },
            technique: judgement.technique,
            note: judgement.note.clone(),
        };
        let rows = audited.moves.iter().map(row).collect();
        Self { rows, has_lines: true, summary: audited.summary(), is_sound: audited.is_sound() }
    }

    /// The report on a position that starts at this `line`.
    pub(super) fn of_position(checked: &Checked, line: u64) -> Self {
        let row = |checked: &CheckedMove| Row {
            line,
            change: checked.change.to_string(),
            verdict: checked.verdict(),
            style: if checked.is_correct { WELL } else { FAULTY },
            technique: None,
            note: checked.note.clone(),
        };
        let rows = checked.moves.iter().map(row).collect();
        Self { rows, has_lines: false, summary: checked.summary(), is_sound: checked.is_sound() }
    }

    pub(super) fn write(&self, format: Format, output: Output) -> Result<()> {
        let mut bytes = Vec::new();
        let Some(format) = format.of_rows() else {
            for row in &self.rows {
                if self.has_lines {
                    write!(bytes, "line {:<3} ", row.line)?;
                }
                writeln!(bytes, "{}", row.text(output.has_colour()).trim_end())?;
            }
            return output.save(&bytes);
        };
        let (table, failure) = (Table::new(format, COLUMNS), output.failure());
        for row in &self.rows {
            row.encode(&table, &mut bytes);
        }
        let written = Writer::new(&table, output).and_then(|mut writer| {
            writer.write(&bytes)?;
            writer.finish()
        });
        written.context(failure)?.finish()
    }
}

impl Row {
    fn encode(&self, table: &Table, bytes: &mut Vec<u8>) {
        let row = [
            Value::Integer(self.line),
            Value::Text(&self.change),
            Value::Word(self.verdict),
            self.technique.map_or(Value::Empty, |technique| Value::Word(technique.name())),
            Value::Text(&self.note),
        ];
        table.encode(bytes, &[&row]);
    }

    fn text(&self, has_colour: bool) -> String {
        let Self { change, verdict, technique, note, .. } = self;
        let style = if has_colour { self.style } else { Style::new() };
        let title = technique.map(|it| format!("{}: ", it.title())).unwrap_or_default();
        format!("{change:7}  {style}{verdict:9}{style:#}  {title}{}", printable(note))
    }
}
