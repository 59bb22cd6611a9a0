//! The comments that `cargo case-study` leaves round each generated part. They tell the site
//! which file a diff leads to, which stage a step ends in, and which puzzle the text follows.

use std::collections::BTreeSet;

use anyhow::{Context, Result};

use crate::files::in_repository;

pub(super) const END: &str = "<!-- end -->";

/// Where the stages and the asides are, each in a file of its own name.
const FOLDERS: [&str; 5] = [
    "crates/stages/src/steps",
    "crates/case-study/src",
    "crates/case-study/src/answers",
    "crates/case-study/src/change",
    "crates/case-study/src/moves",
];

/// What goes before the part that this `comment` opens, and what goes after.
pub(super) fn tags(
    comment: &str,
    sources: &mut BTreeSet<String>,
) -> Result<(String, &'static str)> {
    let attribute = match comment.split_whitespace().collect::<Vec<_>>()[..] {
        [_, "diff", _, new, _] => {
            let files = files(new)?;
            let attribute = format!(r#"data-files="{}""#, files.join(" "));
            sources.extend(files);
            attribute
        }
        [_, "bought", stage, _] => format!(r#"data-stage="{stage}""#),
        [_, "trials", puzzle, ..] => format!(r#"data-puzzle="{puzzle}""#),
        _ => return Ok((String::new(), "")),
    };
    Ok((format!("<div {attribute}>"), "</div>"))
}

fn files(source: &str) -> Result<Vec<String>> {
    if source == "cursor" {
        return Ok(vec!["crates/core/src/cursor.rs".into(), "crates/core/src/node.rs".into()]);
    }
    let paths = FOLDERS.map(|folder| format!("{folder}/{}.rs", source.replace('-', "_")));
    let path = paths.into_iter().find(|path| in_repository(path).is_file());
    Ok(vec![path.with_context(|| format!("no file holds {source}"))?])
}
