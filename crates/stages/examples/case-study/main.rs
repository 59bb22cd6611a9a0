//! `cargo case-study`: rewrites the generated parts of `docs/case-study.md`.
//!
//! Each part lies between a comment that says what it is and `<!-- end -->`:
//!
//! - `<!-- listing SOURCE -->`, or `<!-- listing SOURCE FUNCTION -->`
//! - `<!-- diff SOURCE SOURCE -->`
//! - `<!-- figures -->`, whose measured columns change only under `--measure`
//!
//! A source is the name of a stage, or a path from the repository's root.

mod code;
mod diff;
mod figures;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

use crate::code::Code;
use crate::figures::Measurements;

const TEXT: &str = "docs/case-study.md";
const END: &str = "<!-- end -->";

fn main() -> Result<()> {
    let measurements = match env::args().skip(1).collect_vec().as_slice() {
        [] => Measurements::in_table(&read(TEXT)?),
        [flag] if flag == "--measure" => Measurements::take()?,
        _ => bail!("usage: cargo case-study [--measure]"),
    };
    fs::write(in_repository(TEXT), regenerate(&read(TEXT)?, &measurements)?).context(TEXT)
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
    Ok(match request.split(' ').collect_vec()[..] {
        ["listing", source] => format!("```rust\n{}\n```", Code::of(source)?),
        ["listing", source, function] => {
            format!("```rust\n{}\n```", Code::of(source)?.block(&format!("fn {function}("))?)
        }
        ["diff", old, new] => {
            format!("```diff\n{}\n```", diff::render(&Code::of(old)?, &Code::of(new)?))
        }
        ["figures"] => figures::table(measurements)?,
        _ => bail!("this is not a listing, a diff or the figures"),
    })
}

#[cfg(test)]
mod tests {
    use ninefold_stages::LADDER;
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn the_text_shows_the_code_as_it_is() -> Result<()> {
        let text = read(TEXT)?.replace("\r\n", "\n");
        let fresh = regenerate(&text, &Measurements::in_table(&text))?;
        assert_eq!(text, fresh, "{TEXT} has drifted from the code; run `cargo case-study`");
        Ok(())
    }

    #[test]
    fn the_text_shows_every_step() -> Result<()> {
        let text = read(TEXT)?;
        for (old, new) in LADDER.iter().tuple_windows() {
            assert!(text.contains(&format!("<!-- diff {old:?} {new:?} -->")), "{new:?}");
        }
        Ok(())
    }

    #[test]
    fn the_last_step_is_no_bigger_a_leap_than_the_others() -> Result<()> {
        let code: Vec<_> = LADDER.iter().map(|stage| Code::of(stage.name())).try_collect()?;
        let mut leaps = code.windows(2).map(|pair| diff::size(&pair[0], &pair[1]));
        let last = leaps.next_back().unwrap();
        assert!(Some(last) <= leaps.max());
        Ok(())
    }
}
