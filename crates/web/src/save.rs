//! Solving a file for a download. The bytes are those that the command writes.

use std::io::Write;

use anyhow::{Result, bail};
use ninefold::job::{Filling, Job, Numbered, Printed, Printer, Results, Run, Selection, Summary};
use ninefold::write::{Blank, Format, Writer};
use serde_json::json;
use web_time::Instant;

use crate::host::{self, Ticker};
use crate::input::{Input, Opened, blame};
use crate::label;
use crate::solve::job;

/// As `ninefold solve --format FORMAT`, with or without `--keep-columns`.
pub(crate) fn results(input: &Input, format: &str, keeps_columns: bool) -> Result<()> {
    // A workbook needs a scratch file, which a browser does not have.
    let format = match format {
        "csv" => Format::Csv,
        "tsv" => Format::Tsv,
        "json" => Format::Json,
        "jsonl" => Format::Jsonl,
        _ => bail!("there is no format {format:?}"),
    };
    let mut options = input.options()?;
    options.keep_columns = keeps_columns;
    let opened = Opened::new(&options)?;
    let mut selection = Selection::default();
    selection.kept.extend(keeps_columns.then(|| opened.reader.columns().to_vec()));
    let heading = Run::new(&job()).heading();
    let printer =
        Printer::new(job().terms(), &heading, &selection, Some(format), Blank::default())?;
    let writer = Writer::new(printer.table().expect("it was given a format"), host::output())?;
    write(opened, writer, &|numbered, results| Ok(printer.print(numbered, &results)))
}

/// As `ninefold solve --fill`.
pub(crate) fn filled(input: &Input) -> Result<()> {
    let mut options = input.options()?;
    options.keeps_text = true;
    let opened = Opened::new(&options)?;
    let filling = Filling::new(opened.filler).naming(label);
    write(opened, Writer::plain(host::output()), &|numbered, results| {
        filling.print(numbered, &results).map_err(|error| blame(&error))
    })
}

fn write(
    mut opened: Opened,
    mut writer: Writer<impl Write + Send>,
    print: &(dyn Fn(&Numbered, Results) -> Result<Printed> + Sync),
) -> Result<()> {
    let (started, mut ticker, mut summary) =
        (Instant::now(), Ticker::default(), Summary::default());
    let tell = |summary: &Summary| {
        host::tell(&json!({
            "records": summary.records(),
            "summary": summary.line(job().terms(), started.elapsed(), label),
            "warnings": summary.warnings(),
        }));
    };
    opened.run(&job(), print, &mut |printed| {
        let printed = printed?;
        summary += printed.summary;
        if ticker.is_due() {
            tell(&summary);
        }
        Ok(writer.write(&printed.bytes)?)
    })?;
    writer.finish()?.flush()?;
    tell(&summary);
    Ok(())
}
