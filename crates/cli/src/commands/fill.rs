//! `ninefold solve --fill`

use anyhow::{Result, bail, ensure};
use ninefold::job::{Filling, Numbered};
use ninefold::jobs::SolveJob;
use ninefold::read::Filler;
use ninefold::write::printable;

use crate::batch::{Running, SizedBatch, flag};
use crate::exit;
use crate::input::is_folder;
use crate::output::Format;

pub(super) fn run<'a>(
    batch: &'a SizedBatch,
    job: &SolveJob,
    takes_first: bool,
) -> Result<Running<'a>> {
    let input = match batch.shared.inputs.as_slice() {
        [input] if !is_folder(input) => input,
        _ => bail!("--fill gives one file back; name just one"),
    };
    if let Some(path) = &batch.shared.output {
        ensure!(
            Format::suits_any_text(path),
            "{}: --fill keeps the input's format; change the extension, or give --keep-columns",
            path.display()
        );
    }
    let mut opened = batch.open_as_text()?;
    let (filler, is_shown) = (opened.source.keep_text()?, opened.output.is_terminal());
    let filler = if is_shown { Filler::default() } else { filler };
    let filling = Filling::new(filler).takes_first(takes_first).naming(flag);
    let fill = |numbered: &Numbered, results| {
        let text = filling.print(numbered, &results);
        let mut text = text.unwrap_or_else(|error| exit::fail(&input.blame(&error)));
        if is_shown {
            text.bytes = for_a_terminal(&text.bytes).into();
        }
        text
    };
    opened.start(job)?.work_with(job, &fill)
}

/// A terminal would obey the control characters that a file must keep.
fn for_a_terminal(text: &[u8]) -> String {
    let text = String::from_utf8_lossy(text).replace("\r\n", "\n").replace('\r', "\n");
    let shown = |piece: &str| {
        let words = piece.trim_end_matches(['\t', '\n']);
        printable(words).into_owned() + &piece[words.len()..]
    };
    text.split_inclusive(['\t', '\n']).map(shown).collect()
}
