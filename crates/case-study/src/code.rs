//! Source files as the text shows them. This leans on rustfmt's layout.

use std::fmt;

use anyhow::{Context, Result};
use itertools::Itertools;
use ninefold_stages::Stage;

use crate::{asides, read};

/// Lines of code, less imports, attributes and visibility.
pub(crate) struct Code(Vec<String>);

impl Code {
    /// A source's code, with no doc comments. This is what diffs show and figures count.
    pub(crate) fn of(source: &str) -> Result<Self> {
        let Self(mut lines) = Self::documented(source)?;
        lines.retain(|line| !is_doc(line));
        Ok(Self(lines))
    }

    /// A source's code, with the first paragraph of each doc comment.
    pub(crate) fn documented(source: &str) -> Result<Self> {
        let text: String = files(source).iter().map(|file| read(file)).try_collect()?;
        let Self(mut lines) = Self::bare(&text);
        let mut is_detail = false;
        lines.retain(|line| {
            is_detail = is_doc(line) && (is_detail || line.trim() == "///");
            !is_detail
        });
        Ok(Self(lines))
    }

    fn bare(text: &str) -> Self {
        let mut kept = Vec::new();
        let mut lines = text.lines();
        while let Some(line) = lines.next() {
            let code = line.trim_start();
            let skip_to =
                [("use ", ';'), ("#[", ']')].into_iter().find(|it| code.starts_with(it.0));
            if let Some((_, end)) = skip_to {
                if !line.ends_with(end) {
                    lines.find(|line| line.ends_with(end));
                }
            } else if !code.starts_with("//!") {
                let private = code.trim_start_matches("pub(crate) ").trim_start_matches("pub ");
                kept.push(line.replacen(code, private, 1).replace("(pub(crate) ", "("));
            }
        }
        let lines = kept.into_iter().skip_while(String::is_empty);
        Self(lines.dedup_by(|above, below| above.is_empty() && below.is_empty()).collect())
    }

    /// The first block that opens with these words, moved to the left margin.
    pub(crate) fn block(&self, opening: &str) -> Result<Self> {
        let start = self.0.iter().position(|line| line.trim_start().starts_with(opening));
        let lines = &self.0[start.with_context(|| format!("nothing opens with `{opening}`"))?..];
        let indent = lines[0].len() - lines[0].trim_start().len();
        let lines = lines.iter().map(|line| line.get(indent..).unwrap_or_default().to_owned());
        Ok(Self(lines.take_while_inclusive(|line| line != "}").collect()))
    }

    pub(crate) fn lines(&self) -> &[String] {
        &self.0
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().format("\n").fmt(f)
    }
}

/// The files of the stage or the aside with this name, or else this path.
fn files(source: &str) -> Vec<String> {
    match source {
        "legacy" => vec!["crates/legacy/src/solver.rs".into()],
        "cursor" => vec!["crates/core/src/node.rs".into(), "crates/core/src/cursor.rs".into()],
        "in-legacy" => vec!["crates/case-study/src/change/in_legacy.rs".into()],
        step if Stage::named(step).is_some() => {
            vec![format!("crates/stages/src/steps/{}.rs", step.replace('-', "_"))]
        }
        other => vec![asides::file(other).unwrap_or_else(|| other.into())],
    }
}

pub(crate) fn is_doc(line: &str) -> bool {
    line.trim_start().starts_with("///")
}
