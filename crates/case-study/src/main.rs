//! `cargo case-study`: rewrites the generated parts of the case study, and the kata's trials.
//!
//! Each part lies between a comment that says what it is and `<!-- end -->`:
//!
//! | Comment | Part |
//! |---|---|
//! | `listing SOURCE [ITEM]...` | The source, or only these items of it |
//! | `outline SOURCE ITEM...` | Those items, with no function bodies |
//! | `diff SOURCE SOURCE` | What changes from one to the other |
//! | `scratch ASIDE` | What `cargo scratch` says of it |
//! | `trials PUZZLE COUNT` | The first trials that `legacy` makes on it |
//! | `fault PUZZLE` | Its first row, as solved with and without the first-clue fault |
//! | `figures` | The table, whose measured columns change only under `--measure` |
//! | `bought STAGE` | Its time, beside that of the stage before |
//! | `payoff` | The first stage beside the last |
//!
//! A source is the name of a stage or of an aside, or a path from the repository's root.

mod answers;
mod asides;
mod broken;
mod change;
mod code;
mod diff;
mod excerpt;
mod figures;
mod kata;
mod moves;
mod pictures;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use ninefold_core::{Board, Puzzle};

use crate::code::Code;
use crate::excerpt::Detail;
use crate::figures::Measurements;

const TEXT: &str = "docs/case-study.md";
const PAGES: [&str; 3] = [TEXT, "docs/case-study/net.md", "docs/case-study/answers.md"];
const END: &str = "<!-- end -->";

fn main() -> Result<()> {
    let measurements = match env::args().skip(1).collect_vec().as_slice() {
        [] => Measurements::in_table(&read(TEXT)?)?,
        [flag] if flag == "--measure" => Measurements::take()?,
        _ => bail!("usage: cargo case-study [--measure]"),
    };
    for (path, text) in files(&measurements)? {
        fs::write(in_repository(&path), text).context(path)?;
    }
    Ok(())
}

/// The path of each file that is generated in whole or in part, and what it should hold.
fn files(measurements: &Measurements) -> Result<Vec<(String, String)>> {
    let mut files = kata::cases()?.iter().map(kata::Case::recording).collect_vec();
    for page in PAGES {
        files.push((page.to_owned(), regenerate(&read(page)?, measurements)?));
    }
    Ok(files)
}

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

fn read(path: &str) -> Result<String> {
    fs::read_to_string(in_repository(path)).with_context(|| format!("cannot read {path}"))
}

fn regenerate(text: &str, measurements: &Measurements) -> Result<String> {
    let mut parts = Vec::new();
    let mut lines = text.lines();
    while let Some(line) = lines.next() {
        parts.push(line.to_owned());
        if let Some(request) = line.strip_prefix("<!-- ").and_then(|it| it.strip_suffix(" -->")) {
            let next_comment = lines.find(|line| line.starts_with("<!-- "));
            ensure!(next_comment == Some(END), "{line} has no {END}");
            let part = generate(request, measurements).with_context(|| line.to_owned())?;
            parts.extend([part, END.to_owned()]);
        }
    }
    Ok(parts.join("\n") + "\n")
}

fn generate(request: &str, measurements: &Measurements) -> Result<String> {
    let fenced = |language, text: String| format!("```{language}\n{}\n```", text.trim_end());
    let items = |source, names, detail| excerpt::render(&Code::documented(source)?, names, detail);
    let words = request.split(' ').collect_vec();
    Ok(match words[..] {
        ["listing", source] => fenced("rust", Code::documented(source)?.to_string()),
        ["listing", source, ref names @ ..] => fenced("rust", items(source, names, Detail::Whole)?),
        ["outline", source, ref names @ ..] => {
            fenced("rust", items(source, names, Detail::Outline)?)
        }
        ["diff", old, new] => fenced("diff", diff::render(&Code::of(old)?, &Code::of(new)?)),
        ["scratch", aside] => fenced("console", asides::transcript(aside)?),
        ["trials", puzzle, count] => pictures::trials(&parse(puzzle)?, count.parse()?),
        ["fault", puzzle] => fenced("text", pictures::fault(&parse(puzzle)?)?),
        ["figures"] => figures::table(measurements)?,
        ["bought", stage] => figures::bought(stage, measurements)?,
        ["payoff"] => figures::payoff(measurements)?,
        _ => bail!("there is no such part; crates/case-study/src/main.rs lists them"),
    })
}

fn parse(puzzle: &str) -> Result<Puzzle> {
    Ok(puzzle.parse::<Board>()?.validate()?)
}
